/* The order of a table's rows, and of its rows in an index. */
#include "backends/target/table_reader.h"

/* ---- Intrinsics ---- */

typedef struct intrinsic_use {
    const char *target, *name; /* "amdgcn" and "llvm.amdgcn.ballot" */
    table_cell *cell;
} intrinsic_use;

typedef ARRAY(intrinsic_use) intrinsic_use_list;

static const char *intrinsic_name(pool *memory, const td_record *def)
{
    const char *given = table_optional_string(def, "LLVMName");
    if (given)
        return given;
    const char *stem = td_record_name(def);
    char *name = pool_printf(memory, "llvm.%s", strncmp(stem, "int_", 4) ? stem : stem + 4);
    for (char *c = name; (c = strchr(c, '_'));)
        *c = '.';
    return name;
}

static void find_intrinsics(pool *memory, const table *in, size_t column, intrinsic_use_list *uses)
{
    for (size_t i = 0; i < in->rows.count; i++) {
        table_cell *cell = &in->rows.items[i].cells[column];
        const td_record *def = td_value_def(cell->value);
        const char *target = table_optional_string(def, "TargetPrefix");
        ARRAY_PUSH(memory, uses,
                   (intrinsic_use){ target ? target : "", intrinsic_name(memory, def), cell });
    }
}

static int compare_intrinsics(const void *left, const void *right, const void *context)
{
    (void)context;
    const intrinsic_use *a = left, *b = right;
    int order = strcmp(a->target, b->target);
    if (!order)
        order = strcmp(a->name, b->name);
    return order ? order : strcmp(a->cell->text, b->cell->text);
}

static void number_intrinsics(pool *memory, table_set *set)
{
    intrinsic_use_list uses = { 0 };
    for (size_t i = 0; i < set->tables.count; i++)
        for (size_t column = 0; column < set->tables.items[i]->columns.count; column++)
            if (set->tables.items[i]->columns.items[column].kind == TABLE_INTRINSIC)
                find_intrinsics(memory, set->tables.items[i], column, &uses);
    ARRAY_SORT(&uses, compare_intrinsics, NULL);

    for (size_t i = 0; i < uses.count; i++) {
        table_cell *cell = uses.items[i].cell;
        if (!i || cell->value != uses.items[i - 1].cell->value)
            ARRAY_PUSH(memory, &set->intrinsics, td_value_def(cell->value));
        cell->number = (int64_t)set->intrinsics.count;
    }
}

/* ---- Sorting ---- */

/* A rank orders most pairs of rows without a look at their cells, which lie far apart in memory.
 * Only rows of equal rank need to be compared. */
typedef struct ranked_row {
    uint64_t rank;
    const table_row *row;
} ranked_row;

typedef struct row_order {
    const table *of;
    const index_list *key; /* its first column gives the rank */
    uint64_t (*rank)(const table_column *column, const table_cell *cell);
    int (*compare)(const table *of, const index_list *key, const table_row *left,
                   const table_row *right);
} row_order;

static int compare_ranked(const void *left, const void *right, const void *context)
{
    const ranked_row *a = left, *b = right;
    const row_order *order = context;
    return a->rank != b->rank ? COMPARE_NUMBERS(a->rank, b->rank)
                              : order->compare(order->of, order->key, a->row, b->row);
}

static const ranked_row *sorted_rows(pool *memory, const row_order *order)
{
    const table *of = order->of;
    budget_focus(of->record);
    budget_spend(of->rows.count * order->key->count);
    ranked_row *rows = POOL_ARRAY(memory, ranked_row, of->rows.count);
    for (size_t i = 0; i < of->rows.count; i++) {
        rows[i].row = &of->rows.items[i];
        if (order->key->count) {
            size_t first = order->key->items[0];
            rows[i].rank = order->rank(&of->columns.items[first], &rows[i].row->cells[first]);
        }
    }
    stable_sort(rows, of->rows.count, sizeof *rows, compare_ranked, order);
    return rows;
}

/* ---- Indexes ---- */

static int upper_case(char c)
{
    return c >= 'a' && c <= 'z' ? c - 'a' + 'A' : (unsigned char)c;
}

static int compare_key_texts(const char *left, const char *right)
{
    while (*left && upper_case(*left) == upper_case(*right)) {
        left++;
        right++;
    }
    return upper_case(*left) - upper_case(*right);
}

static int compare_keys(const table *of, const index_list *key, const table_row *left,
                        const table_row *right)
{
    /* Equal ranks have settled a first column of numbers. */
    size_t first = key->count && of->columns.items[key->items[0]].kind != TABLE_STRING;
    int order = 0;
    for (size_t i = first; !order && i < key->count; i++) {
        const table_cell *a = &left->cells[key->items[i]], *b = &right->cells[key->items[i]];
        if (of->columns.items[key->items[i]].kind == TABLE_STRING)
            order = compare_key_texts(a->text, b->text);
        else
            order = COMPARE_NUMBERS((uint64_t)a->number, (uint64_t)b->number);
    }
    return order;
}

static uint64_t key_rank(const table_column *column, const table_cell *cell)
{
    if (column->kind != TABLE_STRING)
        return (uint64_t)cell->number;
    uint64_t rank = 0;
    const char *text = cell->text;
    for (size_t i = 0; i < sizeof rank; i++)
        rank = rank << 8 | (uint64_t)(*text ? upper_case(*text++) : 0);
    return rank;
}

const table_match *table_rows_by_key(pool *memory, const table *of, const index_list *key)
{
    const row_order order = { of, key, key_rank, compare_keys };
    const ranked_row *sorted = sorted_rows(memory, &order);
    table_match *matches = POOL_ARRAY(memory, table_match, of->rows.count);
    for (size_t i = 0; i < of->rows.count; i++) {
        matches[i].row = (size_t)(sorted[i].row - of->rows.items);
        matches[i].repeats_key = i && !compare_ranked(&sorted[i - 1], &sorted[i], &order);
    }
    return matches;
}

/* ---- Tables ---- */

/* LLVM orders rows by how C++ spells their strings: in quotes, unless they are code. */
static bool has_quotes(const table_column *column, const table_cell *cell)
{
    return !column->is_code && !td_value_is_code(cell->value);
}

/* A character of that spelling, in upper case; -1 past its end. */
static int spelling_at(const table_cell *cell, bool is_quoted, size_t at)
{
    if (is_quoted && (at == 0 || at == cell->size + 1))
        return '"';
    at -= is_quoted;
    return at < cell->size ? upper_case(cell->text[at]) : -1;
}

static int compare_spellings(const table_column *column, const table_cell *a, const table_cell *b)
{
    if (a->value == b->value)
        return 0;
    bool a_is_quoted = has_quotes(column, a), b_is_quoted = has_quotes(column, b);
    for (size_t at = 0;; at++) {
        int left = spelling_at(a, a_is_quoted, at), right = spelling_at(b, b_is_quoted, at);
        if (left != right || left < 0)
            return left - right;
    }
}

static int compare_cells(const table *of, size_t position, const table_row *left,
                         const table_row *right)
{
    const table_column *column = &of->columns.items[position];
    const table_cell *a = &left->cells[position], *b = &right->cells[position];
    return column->kind == TABLE_STRING ? compare_spellings(column, a, b)
                                        : COMPARE_NUMBERS(a->number, b->number);
}

static int compare_rows(const table *of, const index_list *key, const table_row *left,
                        const table_row *right)
{
    for (size_t i = 0; i < key->count; i++) {
        int order = compare_cells(of, key->items[i], left, right);
        if (order)
            return order;
    }
    return td_compare_numbered(td_record_name(left->record), td_record_name(right->record));
}

static uint64_t row_rank(const table_column *column, const table_cell *cell)
{
    if (column->kind != TABLE_STRING)
        return (uint64_t)cell->number - (uint64_t)INT64_MIN;
    uint64_t rank = 0;
    for (size_t i = 0; i < sizeof rank; i++) {
        int c = spelling_at(cell, has_quotes(column, cell), i);
        rank = rank << 8 | (uint64_t)(c < 0 ? 0 : c);
    }
    return rank;
}

/* By the primary key, then by every column in turn. */
static void sort_table(pool *memory, table *of)
{
    index_list key = { 0 };
    if (of->indexes.count && of->indexes.items[0].is_primary)
        for (size_t i = 0; i < of->indexes.items[0].key.count; i++)
            ARRAY_PUSH(memory, &key, of->indexes.items[0].key.items[i]);
    for (size_t i = 0; i < of->columns.count; i++)
        ARRAY_PUSH(memory, &key, i);

    const ranked_row *sorted =
        sorted_rows(memory, &(row_order){ of, &key, row_rank, compare_rows });
    table_row *rows = POOL_ARRAY(memory, table_row, of->rows.count);
    /* The cells move too, so that each later pass reads memory in order. */
    size_t row_size = of->columns.count * sizeof(table_cell);
    table_cell *cells = pool_alloc(memory, of->rows.count, row_size);
    for (size_t i = 0; i < of->rows.count; i++, cells += of->columns.count)
        rows[i] =
            (table_row){ sorted[i].row->record, memcpy(cells, sorted[i].row->cells, row_size) };
    of->rows.items = rows;
    of->rows.capacity = of->rows.count;
}

void table_sort_rows(const table_reader *in)
{
    number_intrinsics(in->memory, in->set);
    for (size_t i = 0; i < in->set->tables.count; i++)
        sort_table(in->memory, in->set->tables.items[i]);
}
