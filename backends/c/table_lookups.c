/* A look-up finds the first row of a key: by subtraction if the keys are single numbers that lie
 * close together, else by a binary search. A chain leads from each row to the next of its key. */
#include "backends/c/table_lookups.h"

#include "backends/c/data.h"

/* A direct look-up may have this many slots for each key. */
enum { MAX_SLOTS_PER_KEY = 4 };

typedef struct lookup {
    const c_table *table;
    const c_index *index;
    const index_list *key;
    string_list parameters;
    index_list firsts; /* the first row of each distinct key, in the order of keys */
    c_numbers gaps;    /* from each row to the next with its key, or 0 */
} lookup;

static const table_column *key_column(const lookup *search, size_t i)
{
    return &search->table->model->columns.items[search->key->items[i]];
}

static lookup start_lookup(const c_unit *unit, const c_table *of, const c_index *index)
{
    static const char *const locals[] = { "high", "low", "middle", "order", "row", "rows", "slot" };
    lookup search = { .table = of, .index = index, .key = &index->model->key };
    c_scope scope = c_inner_scope(unit);
    for (size_t i = 0; i < COUNT_OF(locals); i++)
        c_reserve(&scope, locals[i], strlen(locals[i]));
    for (size_t i = 0; i < search.key->count; i++)
        ARRAY_PUSH(unit->memory, &search.parameters,
                   c_claim_quietly(&scope, "", key_column(&search, i)->name));
    return search;
}

/* ---- Signatures ---- */

/* Wider than the member, so that a key out of range misses rather than wraps. */
static const char *parameter_type(const table_column *column)
{
    switch (column->kind) {
    case TABLE_BIT:
        return "bool ";
    case TABLE_STRING:
        return "const char *";
    case TABLE_ENUM:
        return column->enumeration->type.is_signed ? "int64_t " : "uint64_t ";
    case TABLE_INSTRUCTION:
        return "prefix_opcode ";
    case TABLE_INTRINSIC:
        return "uint32_t ";
    case TABLE_BITS:
        break;
    }
    return "uint64_t ";
}

static void put_find_signature(c_writer *w, const lookup *search)
{
    c_printf(w, "const %s *%s(", search->table->row_type->name, search->index->find);
    for (size_t i = 0; i < search->key->count; i++)
        c_printf(w, "%s%s%s", i ? ", " : "",
                 c_expand(w->unit, parameter_type(key_column(search, i))),
                 search->parameters.items[i]);
    c_printf(w, search->key->count ? ")" : "void)");
}

static void put_next_signature(c_writer *w, const lookup *search)
{
    const char *type = search->table->row_type->name;
    c_printf(w, "const %s *%s(const %s *row)", type, search->index->next, type);
}

void c_declare_lookups(c_writer *w, const c_table *of)
{
    for (size_t i = 0; i < of->indexes.count; i++) {
        lookup search = start_lookup(w->unit, of, &of->indexes.items[i]);
        c_printf(w, "\n/* The first row of %s with this key, and the next with a row's key. */\n",
                 of->array);
        put_find_signature(w, &search);
        c_printf(w, ";\n");
        put_next_signature(w, &search);
        c_printf(w, ";\n");
    }
}

/* ---- Planning ---- */

static void group_rows(pool *memory, lookup *search)
{
    const table *model = search->table->model;
    const table_match *matches = table_rows_by_key(memory, model, search->key);
    search->gaps.memory = memory;
    for (size_t i = 0; i < model->rows.count; i++)
        c_numbers_add(&search->gaps, 0);
    for (size_t i = 0; i < model->rows.count; i++) {
        if (i && matches[i].repeats_key)
            search->gaps.values.items[matches[i - 1].row] = matches[i].row - matches[i - 1].row;
        else
            ARRAY_PUSH(memory, &search->firsts, matches[i].row);
    }
}

/* The number in the first column of the nth distinct key. */
static uint64_t nth_key(const lookup *search, size_t n)
{
    const table_row *row = &search->table->model->rows.items[search->firsts.items[n]];
    return (uint64_t)row->cells[search->key->items[0]].number;
}

/* From the lowest key to the highest. */
static uint64_t key_spread(const lookup *search)
{
    return nth_key(search, search->firsts.count - 1) - nth_key(search, 0);
}

static bool is_direct(const lookup *search)
{
    return search->key->count == 1 && key_column(search, 0)->kind != TABLE_STRING &&
           key_spread(search) / MAX_SLOTS_PER_KEY < search->firsts.count;
}

/* Whether the nth distinct key is in the nth row. */
static bool follows_table(const lookup *search)
{
    for (size_t i = 0; i < search->firsts.count; i++)
        if (search->firsts.items[i] != i)
            return false;
    return true;
}

/* ---- Bodies ---- */

static void put_direct_body(c_writer *w, const lookup *search)
{
    uint64_t lowest = nth_key(search, 0), slots = key_spread(search) + 1;
    bool is_dense = slots == search->firsts.count && follows_table(search);
    if (!is_dense) {
        c_numbers rows = { .memory = w->unit->memory };
        for (size_t i = 0; i < search->firsts.count; i++) {
            while (rows.values.count < nth_key(search, i) - lowest)
                c_numbers_add(&rows, 0);
            c_numbers_add(&rows, search->firsts.items[i] + 1);
        }
        c_define_local_numbers(w, "rows", &rows);
    }
    c_printf(w, "    uint64_t slot = (uint64_t)%s - ", search->parameters.items[0]);
    c_unsigned(w, lowest);
    if (is_dense)
        c_printf(w, ";\n    return slot < %zu ? &%s[slot] : NULL;\n", (size_t)slots,
                 search->table->array);
    else
        c_printf(w, ";\n    return slot < %zu && rows[slot] ? &%s[rows[slot] - 1] : NULL;\n",
                 (size_t)slots, search->table->array);
}

static void put_comparisons(c_writer *w, const lookup *search)
{
    const c_table *of = search->table;
    for (size_t i = 0; i < search->key->count; i++) {
        const table_column *column = key_column(search, i);
        const char *member =
            of->row_type->members.items[of->members.items[search->key->items[i]]].name;
        const char *cast = column->kind == TABLE_ENUM ? "(uint64_t)" : "";
        c_printf(w, i ? "        if (order == 0)\n            order = " : "        int order = ");
        c_printf(w, "prefix_compare_%s(%s%s, %srow->%s);\n",
                 column->kind == TABLE_STRING ? "texts" : "numbers", cast,
                 search->parameters.items[i], cast, member);
    }
}

static void put_search_body(c_writer *w, const lookup *search)
{
    bool is_in_order = follows_table(search);
    if (!is_in_order) {
        c_numbers rows = { .memory = w->unit->memory };
        for (size_t i = 0; i < search->firsts.count; i++)
            c_numbers_add(&rows, search->firsts.items[i]);
        c_define_local_numbers(w, "rows", &rows);
    }
    c_printf(w,
             "    size_t low = 0, high = %zu;\n"
             "    while (low < high) {\n"
             "        size_t middle = low + (high - low) / 2;\n"
             "        const %s *row = &%s[%s];\n",
             search->firsts.count, search->table->row_type->name, search->table->array,
             is_in_order ? "middle" : "rows[middle]");
    put_comparisons(w, search);
    c_printf(w, "        if (order == 0)\n"
                "            return row;\n"
                "        if (order < 0)\n"
                "            high = middle;\n"
                "        else\n"
                "            low = middle + 1;\n"
                "    }\n"
                "    return NULL;\n");
}

static void put_next_body(c_writer *w, const lookup *search)
{
    if (search->firsts.count == search->table->model->rows.count) {
        c_printf(w, "    (void)row; /* no two rows share a key */\n    return NULL;\n");
        return;
    }
    c_define_local_numbers(w, "gaps", &search->gaps);
    c_printf(w,
             "    size_t gap = row ? gaps[row - %s] : 0;\n"
             "    return gap ? row + gap : NULL;\n",
             search->table->array);
}

static void define_lookup(c_writer *w, const lookup *search)
{
    c_printf(w, "\n");
    put_find_signature(w, search);
    c_printf(w, "\n{\n");
    if (!search->key->count)
        c_printf(w, "    return %s;\n", search->table->array);
    else if (is_direct(search))
        put_direct_body(w, search);
    else
        put_search_body(w, search);
    c_printf(w, "}\n\n");
    put_next_signature(w, search);
    c_printf(w, "\n{\n");
    put_next_body(w, search);
    c_printf(w, "}\n");
}

typedef ARRAY(lookup) lookup_list;

/* Only those that are called, since compilers warn of the others. */
static void define_comparisons(c_writer *w, const lookup_list *lookups)
{
    bool compares_texts = false, compares_numbers = false;
    for (size_t i = 0; i < lookups->count; i++) {
        const lookup *each = &lookups->items[i];
        for (size_t j = 0; j < each->key->count && !is_direct(each); j++) {
            compares_texts |= key_column(each, j)->kind == TABLE_STRING;
            compares_numbers |= key_column(each, j)->kind != TABLE_STRING;
        }
    }
    if (compares_numbers)
        c_template(w, "tables.compare_numbers");
    if (compares_texts)
        c_template(w, "tables.compare_texts");
}

void c_define_lookups(c_writer *w, const c_tables *names)
{
    lookup_list lookups = { 0 };
    for (size_t i = 0; i < names->tables.count; i++) {
        const c_table *of = &names->tables.items[i];
        for (size_t j = 0; !of->model->relation && j < of->indexes.count; j++) {
            lookup search = start_lookup(w->unit, of, &of->indexes.items[j]);
            group_rows(w->unit->memory, &search);
            ARRAY_PUSH(w->unit->memory, &lookups, search);
        }
    }
    define_comparisons(w, &lookups);
    for (size_t i = 0; i < lookups.count; i++)
        define_lookup(w, &lookups.items[i]);
}
