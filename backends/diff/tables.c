/* Enums and tables are both compared as grids of text: rows by key, and cells by column name. */
#include "backends/diff/comparison.h"
#include "base/decimal.h"

#include <inttypes.h>

typedef struct grid_row {
    const td_record *record;
    const char **cells; /* one for each column */
    digest content;     /* of them all, in order */
} grid_row;

/* A fact about a grid as a whole: its type, a column's type, an index's key. */
typedef struct property {
    const char *name, *value;
} property;

/* Where each name first stands in a list. */
typedef struct name_positions {
    key_index names;
    index_list positions;
} name_positions;

typedef struct grid {
    const td_record *record;
    const char *noun, *row_noun, *name;
    ARRAY(property) properties;
    string_list columns;
    string_list key; /* columns; if there are none, a row is known by its record */
    ARRAY(grid_row) rows;
    name_positions of_columns, of_properties;
} grid;

typedef struct grid_list {
    grid *items;
    size_t count, capacity;
} grid_list;

/* ---- Making grids ---- */

static void append_row(pool *memory, grid *to, const td_record *record, const char **cells)
{
    digest content = 0;
    for (size_t i = 0; i < to->columns.count; i++)
        content = digest_add(content, digest_of_name(cells[i]));
    ARRAY_PUSH(memory, &to->rows, (grid_row){ record, cells, content });
}

static grid enum_grid(pool *memory, const table_enum *of)
{
    grid made = { of->record, "enum", "enumerator", of->name, .rows = { 0 } };
    const char *type =
        pool_printf(memory, "%sint%u_t", of->type.is_signed ? "" : "u", of->type.width);
    ARRAY_PUSH(memory, &made.properties, (property){ "type", type });
    ARRAY_PUSH(memory, &made.columns, "name");
    ARRAY_PUSH(memory, &made.columns, "value");
    ARRAY_PUSH(memory, &made.key, "name");
    for (size_t i = 0; i < of->entries.count; i++) {
        const table_entry *entry = &of->entries.items[i];
        const char **cells = POOL_ARRAY(memory, const char *, made.columns.count);
        cells[0] = entry->name;
        cells[1] = of->type.is_signed ? pool_printf(memory, "%" PRId64, entry->value)
                                      : pool_printf(memory, "%" PRIu64, (uint64_t)entry->value);
        append_row(memory, &made, entry->record, cells);
    }
    return made;
}

static const char *column_type(pool *memory, const table_column *column)
{
    switch (column->kind) {
    case TABLE_BIT:
        return "bit";
    case TABLE_BITS:
        return pool_printf(memory, "bits<%zu>", column->width);
    case TABLE_STRING:
        return column->is_code ? "code" : "string";
    case TABLE_ENUM:
        return column->enumeration->name;
    case TABLE_INSTRUCTION:
        return "Instruction";
    case TABLE_INTRINSIC:
        break;
    }
    return "Intrinsic";
}

static const char *number_text(pool *memory, int64_t bits)
{
    if (bits < 0)
        return pool_printf(memory, "%" PRIu64, (uint64_t)bits);
    char room[TD_DECIMAL_SIZE];
    const char *first = td_decimal_before(room + sizeof room, bits);
    return pool_bytes(memory, first, (size_t)(room + sizeof room - first));
}

/* Entries, instructions and intrinsics go by name, so that a new opcode changes no other row. */
static const char *cell_text(pool *memory, const table_column *column, const table_cell *cell)
{
    bool is_number = column->kind == TABLE_BIT || column->kind == TABLE_BITS;
    if (is_number && (cell->number == 0 || cell->number == 1)) /* most are */
        return cell->number ? "1" : "0";
    if (is_number)
        return number_text(memory, cell->number);
    if (column->kind != TABLE_STRING)
        return cell->text ? cell->text : "?";
    buffer text = { 0 };
    buffer_quoted(&text, cell->text, cell->size);
    return buffer_finish(&text, memory);
}

static const char *joined(pool *memory, const string_list *texts)
{
    buffer text = { 0 };
    for (size_t i = 0; i < texts->count; i++)
        buffer_printf(&text, "%s%s", i > 0 ? ", " : "", texts->items[i]);
    return buffer_finish(&text, memory);
}

static void add_index(pool *memory, grid *to, const table_index *index)
{
    string_list key = { 0 };
    for (size_t i = 0; i < index->key.count; i++)
        ARRAY_PUSH(memory, &key, to->columns.items[index->key.items[i]]);
    const char *name = pool_printf(memory, "index %s", index->name);
    ARRAY_PUSH(memory, &to->properties, (property){ name, joined(memory, &key) });
    if (to->key.count == 0)
        to->key = key;
}

static grid table_grid(pool *memory, const table *of)
{
    grid made = { of->record, "table", "row", of->name, .rows = { 0 } };
    ARRAY_PUSH(memory, &made.properties, (property){ "type", of->type_name });
    for (size_t i = 0; i < of->columns.count; i++) {
        const table_column *column = &of->columns.items[i];
        const char *name = pool_printf(memory, "column %s", column->name);
        ARRAY_PUSH(memory, &made.properties, (property){ name, column_type(memory, column) });
        ARRAY_PUSH(memory, &made.columns, column->name);
    }
    ARRAY_PUSH(memory, &made.properties, (property){ "columns", joined(memory, &made.columns) });
    for (size_t i = 0; i < of->indexes.count; i++)
        add_index(memory, &made, &of->indexes.items[i]);
    for (size_t i = 0; i < of->rows.count; i++) {
        const table_row *row = &of->rows.items[i];
        const char **cells = POOL_ARRAY(memory, const char *, of->columns.count);
        for (size_t j = 0; j < of->columns.count; j++)
            cells[j] = cell_text(memory, &of->columns.items[j], &row->cells[j]);
        append_row(memory, &made, row->record, cells);
    }
    return made;
}

static void note_position(pool *memory, name_positions *to, const char *name, size_t position)
{
    if (key_index_add_name(memory, &to->names, name) == to->positions.count)
        ARRAY_PUSH(memory, &to->positions, position);
}

static size_t position_of(const name_positions *in, const char *name)
{
    size_t number = key_index_find_name(&in->names, name);
    return number < in->positions.count ? in->positions.items[number] : UNMATCHED;
}

static void note_positions(pool *memory, grid *of)
{
    for (size_t i = 0; i < of->columns.count; i++)
        note_position(memory, &of->of_columns, of->columns.items[i], i);
    for (size_t i = 0; i < of->properties.count; i++)
        note_position(memory, &of->of_properties, of->properties.items[i].name, i);
}

const grid_list *grids_of(pool *memory, const table_set *set)
{
    grid_list *grids = POOL_NEW(memory, grid_list);
    for (size_t i = 0; i < set->enums.count; i++)
        ARRAY_PUSH(memory, grids, enum_grid(memory, set->enums.items[i]));
    for (size_t i = 0; i < set->tables.count; i++)
        ARRAY_PUSH(memory, grids, table_grid(memory, set->tables.items[i]));
    for (size_t i = 0; i < grids->count; i++)
        note_positions(memory, &grids->items[i]);
    return grids;
}

/* ---- Matching rows ---- */

/* The positions of some columns in each of two grids. */
typedef struct column_pairs {
    index_list position[SIDES];
} column_pairs;

static size_t find_column(const grid *in, const char *name)
{
    return position_of(&in->of_columns, name);
}

static column_pairs shared_columns(pool *memory, const grid *const grids[SIDES],
                                   const string_list *names)
{
    column_pairs shared = { 0 };
    for (size_t i = 0; i < names->count; i++) {
        size_t old = find_column(grids[OLD], names->items[i]);
        size_t new = find_column(grids[NEW], names->items[i]);
        if (old != UNMATCHED && new != UNMATCHED) {
            ARRAY_PUSH(memory, &shared.position[OLD], old);
            ARRAY_PUSH(memory, &shared.position[NEW], new);
        }
    }
    return shared;
}

/* The same for a record and its partner, and for no other record of either side. */
static digest identity_of(const comparer *c, side_id side, const td_record *record)
{
    const td_record *partner = partner_of(c, side, record);
    return side == NEW && partner ? digest_add(OLD, td_record_serial(partner))
                                  : digest_add(side, td_record_serial(record));
}

static bool lists_all_columns(const grid *of, const index_list *positions)
{
    size_t in_place = 0;
    while (in_place < positions->count && positions->items[in_place] == in_place)
        in_place++;
    return in_place == positions->count && in_place == of->columns.count;
}

static digest add_cells(digest so_far, const grid_row *row, const index_list *positions)
{
    for (size_t i = 0; i < positions->count; i++)
        so_far = digest_add(so_far, digest_of_name(row->cells[positions->items[i]]));
    return so_far;
}

/* Pairs the free rows that agree in these columns, and in their records if `by_record`. */
static void pair_rows(comparer *c, matching *pairs, const grid *const grids[SIDES],
                      const column_pairs *columns, bool by_record)
{
    if (matching_is_full(pairs))
        return;
    digest_list digests[SIDES] = { 0 };
    for (side_id s = OLD; s < SIDES; s++) {
        ARRAY_RESERVE(c->memory, &digests[s], grids[s]->rows.count);
        digests[s].count = grids[s]->rows.count;
        bool is_whole = !by_record && lists_all_columns(grids[s], &columns->position[s]);
        for (size_t i = 0; i < grids[s]->rows.count; i++) {
            if (pairs->partner[s][i] != UNMATCHED)
                continue;
            const grid_row *row = &grids[s]->rows.items[i];
            digest key = by_record ? identity_of(c, s, row->record) : 0;
            digests[s].items[i] =
                is_whole ? row->content : add_cells(key, row, &columns->position[s]);
        }
    }
    matching_pair_equals(pairs, digests);
}

/* Real tables repeat keys, so rows that are equal go first, then those of the same record. */
static matching match_rows(comparer *c, const grid *const grids[SIDES], const column_pairs *shared)
{
    matching pairs = matching_new(c->memory, grids[OLD]->rows.count, grids[NEW]->rows.count);
    column_pairs key = shared_columns(c->memory, grids, &grids[NEW]->key);
    pair_rows(c, &pairs, grids, shared, false);
    pair_rows(c, &pairs, grids, &key, true);
    if (key.position[NEW].count > 0)
        pair_rows(c, &pairs, grids, &key, false);
    return pairs;
}

/* ---- Comparing ---- */

static const char *row_name(pool *memory, const grid *in, const grid_row *row)
{
    if (in->key.count == 0)
        return td_record_name(row->record);
    string_list cells = { 0 };
    for (size_t i = 0; i < in->key.count; i++) {
        const char *cell = row->cells[find_column(in, in->key.items[i])];
        bool needs_name = cell[0] >= '0' && cell[0] <= '9';
        ARRAY_PUSH(memory, &cells,
                   needs_name ? pool_printf(memory, "%s = %s", in->key.items[i], cell) : cell);
    }
    return joined(memory, &cells);
}

static edit_list cell_edits(pool *memory, const grid *const grids[SIDES],
                            const column_pairs *shared, const size_t row[SIDES])
{
    edit_list edits = { 0 };
    for (size_t i = 0; i < shared->position[NEW].count; i++) {
        size_t old = shared->position[OLD].items[i], new = shared->position[NEW].items[i];
        edit_if_different(memory, &edits, grids[NEW]->columns.items[new],
                          grids[OLD]->rows.items[row[OLD]].cells[old],
                          grids[NEW]->rows.items[row[NEW]].cells[new]);
    }
    return edits;
}

static edit move_edit(pool *memory, const size_t row[SIDES])
{
    return make_edit(NULL, "order", pool_printf(memory, "position %zu", row[OLD]),
                     pool_printf(memory, "position %zu", row[NEW]));
}

/* Either position may be UNMATCHED. */
static void add_row(comparer *c, section *to, const grid *const grids[SIDES],
                    const size_t row[SIDES], edit_list edits)
{
    side_id side = row[NEW] == UNMATCHED ? OLD : NEW;
    const grid *in = grids[side];
    finding found = { .noun = in->row_noun, .edits = edits, .is_known_by_key = true };
    for (side_id s = OLD; s < SIDES; s++)
        found.record[s] = row[s] == UNMATCHED ? NULL : grids[s]->rows.items[row[s]].record;
    if (edits.count > 0 || !found.record[!side]) {
        found.name = row_name(c->memory, in, &in->rows.items[row[side]]);
        found.scope = pool_printf(c->memory, "%s %s", in->noun, in->name);
    }
    section_add(c->memory, to, c->filter, found);
}

static void compare_rows(comparer *c, section *to, const grid *const grids[SIDES])
{
    column_pairs shared = shared_columns(c->memory, grids, &grids[NEW]->columns);
    matching pairs = match_rows(c, grids, &shared);
    const bool *in_order = matching_in_order(c->memory, &pairs, OLD);
    bool has_same_columns = lists_all_columns(grids[OLD], &shared.position[OLD]) &&
                            lists_all_columns(grids[NEW], &shared.position[NEW]);
    for (size_t i = 0; i < pairs.count[OLD]; i++)
        if (pairs.partner[OLD][i] == UNMATCHED)
            add_row(c, to, grids, (size_t[]){ i, UNMATCHED }, (edit_list){ 0 });
    for (size_t i = 0; i < pairs.count[NEW]; i++) {
        size_t row[SIDES] = { pairs.partner[NEW][i], i };
        edit_list edits = { 0 };
        if (row[OLD] != UNMATCHED &&
            !(has_same_columns &&
              grids[OLD]->rows.items[row[OLD]].content == grids[NEW]->rows.items[i].content))
            edits = cell_edits(c->memory, grids, &shared, row);
        if (row[OLD] != UNMATCHED && !in_order[row[OLD]])
            ARRAY_PUSH(c->memory, &edits, move_edit(c->memory, row));
        add_row(c, to, grids, row, edits);
    }
}

static const char *find_property(const grid *in, const char *name)
{
    size_t position = position_of(&in->of_properties, name);
    return position == UNMATCHED ? NULL : in->properties.items[position].value;
}

static edit_list property_edits(pool *memory, const grid *const grids[SIDES])
{
    edit_list edits = { 0 };
    for (side_id s = OLD; s < SIDES; s++) {
        for (size_t i = 0; i < grids[s]->properties.count; i++) {
            const char *name = grids[s]->properties.items[i].name;
            const char *old = find_property(grids[OLD], name);
            if (s == OLD || !old)
                edit_if_different(memory, &edits, name, old, find_property(grids[NEW], name));
        }
    }
    return edits;
}

/* Either grid may be NULL. */
static void compare_grids(comparer *c, section *to, const grid *const grids[SIDES])
{
    const grid *either = grids[NEW] ? grids[NEW] : grids[OLD];
    finding found = { .noun = either->noun, .name = either->name, .is_known_by_key = true };
    for (side_id s = OLD; s < SIDES; s++)
        found.record[s] = grids[s] ? grids[s]->record : NULL;
    if (grids[OLD] && grids[NEW]) {
        found.edits = property_edits(c->memory, grids);
        compare_rows(c, to, grids);
    }
    section_add(c->memory, to, c->filter, found);
}

section compare_tables(comparer *c)
{
    grid_list grids[SIDES];
    digest_list names[SIDES] = { 0 };
    for (side_id s = OLD; s < SIDES; s++) {
        grids[s] = *c->side[s]->grids;
        for (size_t i = 0; i < grids[s].count; i++) {
            const grid *one = &grids[s].items[i];
            ARRAY_PUSH(c->memory, &names[s],
                       digest_add(digest_of_name(one->noun), digest_of_name(one->name)));
        }
    }
    matching pairs = matching_new(c->memory, grids[OLD].count, grids[NEW].count);
    matching_pair_equals(&pairs, names);

    section result = { .key = "tables", .noun = "table item" };
    for (size_t i = 0; i < grids[OLD].count; i++)
        if (pairs.partner[OLD][i] == UNMATCHED)
            compare_grids(c, &result, (const grid *[]){ &grids[OLD].items[i], NULL });
    for (size_t i = 0; i < grids[NEW].count; i++) {
        size_t old = pairs.partner[NEW][i];
        const grid *before = old == UNMATCHED ? NULL : &grids[OLD].items[old];
        compare_grids(c, &result, (const grid *[]){ before, &grids[NEW].items[i] });
    }
    return result;
}
