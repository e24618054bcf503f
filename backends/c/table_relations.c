/* An InstrMapping becomes a function from an opcode to a related one. */
#include "backends/c/table_lookups.h"

#include "backends/c/data.h"

static string_list name_parameters(const c_unit *unit, const table_relation *relation)
{
    c_scope scope = c_inner_scope(unit);
    c_reserve(&scope, "opcode", strlen("opcode"));
    c_reserve(&scope, "rows", strlen("rows"));
    string_list names = { 0 };
    for (size_t i = 0; i < relation->parameters.count; i++)
        ARRAY_PUSH(unit->memory, &names,
                   c_claim_quietly(&scope, "", relation->parameters.items[i]->name));
    return names;
}

static const c_enum *parameter_enum(const c_tables *names, const c_table *of, size_t i)
{
    return &names->enums.items[of->model->relation->parameters.items[i]->number];
}

static void put_signature(c_writer *w, const c_tables *names, const c_table *of)
{
    string_list parameters = name_parameters(w->unit, of->model->relation);
    c_printf(w, "int32_t %s(prefix_opcode opcode", of->indexes.items[0].find);
    for (size_t i = 0; i < parameters.count; i++)
        c_printf(w, ", %s %s", parameter_enum(names, of, i)->type, parameters.items[i]);
    c_printf(w, ")");
}

void c_declare_relations(c_writer *w, const c_tables *names)
{
    for (size_t i = 0; i < names->tables.count; i++) {
        const c_table *of = &names->tables.items[i];
        if (!of->model->relation)
            continue;
        c_printf(w, "\n/* The opcode that the InstrMapping ");
        c_comment_text(w, of->model->name);
        c_printf(w, " relates to this one, or -1. */\n");
        put_signature(w, names, of);
        c_printf(w, ";\n");
    }
}

static void put_rows(c_writer *w, const table *model)
{
    c_numbers cells = { .memory = w->unit->memory };
    for (size_t i = 0; i < model->rows.count; i++)
        for (size_t column = 0; column < model->columns.count; column++)
            c_numbers_add(&cells,
                          (uint64_t)(model->rows.items[i].cells[column].number + (column > 0)));
    c_define_local_array(w, "prefix_relation_cell", "rows", &cells);
}

static void put_search(c_writer *w, const table *model, size_t column)
{
    c_printf(w, "return prefix_find_related(rows, %zu, %zu, opcode, %zu);\n", model->rows.count,
             model->columns.count - 1, column);
}

static void put_choice(c_writer *w, const c_tables *names, const c_table *of)
{
    const table_relation *relation = of->model->relation;
    string_list parameters = name_parameters(w->unit, relation);
    const size_t *entry = relation->entries.items;
    for (size_t column = 0; column + 1 < of->model->columns.count; column++) {
        for (size_t i = 0; i < parameters.count; i++)
            c_printf(w, "%s%s == %s", i ? " && " : "    if (", parameters.items[i],
                     parameter_enum(names, of, i)->constants.items[*entry++]);
        c_printf(w, ")\n        ");
        put_search(w, of->model, column);
    }
    c_printf(w, "    return -1;\n");
}

static void define_relation(c_writer *w, const c_tables *names, const c_table *of)
{
    c_printf(w, "\n");
    put_signature(w, names, of);
    c_printf(w, "\n{\n");
    put_rows(w, of->model);
    if (of->model->relation->parameters.count) {
        put_choice(w, names, of);
    } else {
        c_printf(w, "    ");
        put_search(w, of->model, 0);
    }
    c_printf(w, "}\n");
}

void c_define_relations(c_writer *w, const c_tables *names)
{
    bool is_first = true;
    for (size_t i = 0; i < names->tables.count; i++) {
        if (!names->tables.items[i].model->relation)
            continue;
        if (is_first) {
            c_printf(w, "\ntypedef %s prefix_relation_cell;\n",
                     c_unsigned_type(w->unit->target_names->opcodes.count));
            c_template(w, "tables.find_related");
        }
        is_first = false;
        define_relation(w, names, &names->tables.items[i]);
    }
}
