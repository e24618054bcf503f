/* The instructions of a format that place their operands alike share a layout. One table gives each
 * opcode's layout, or 0 if it is outside the format, and so serves the predicate too. */
#include "backends/c/formats.h"

#include "backends/c/data.h"

static c_format name_format(c_unit *unit, const target_format *model)
{
    pool *memory = unit->memory;
    c_format format = { .model = model };
    const td_record *owner = model->instrs.items[0]->record;
    format.view_type = c_claim(&unit->names, owner, c_expand(unit, "prefix_"),
                               pool_printf(memory, "%s_view", model->name));
    format.is = c_claim(&unit->names, owner, c_expand(unit, "prefix_is_"), model->name);
    format.as = c_claim(&unit->names, owner, c_expand(unit, "prefix_as_"), model->name);

    c_scope members = c_inner_scope(unit);
    for (size_t i = 0; i < model->operand_names.count; i++) {
        const target_format_name *name = &model->operand_names.items[i];
        ARRAY_PUSH(memory, &format.members, c_claim(&members, name->record, "", name->name));
    }
    return format;
}

bool c_read_formats(c_unit *unit, c_format_list *formats)
{
    const string_list *names = &unit->options->formats;
    key_index known = { 0 };
    for (size_t i = 0; i < names->count; i++) {
        if (key_index_add_name(unit->memory, &known, names->items[i]) < formats->count)
            continue;
        const target_format *model = target_read_format(unit->model, names->items[i]);
        if (!model)
            return false;
        ARRAY_PUSH(unit->memory, formats, name_format(unit, model));
    }
    return true;
}

static void declare_format(c_writer *w, const c_format *format)
{
    c_printf(w, "\n/* Whether an instruction has the format ");
    c_comment_text(w, format->model->name);
    c_printf(w, ". Takes constant time. */\nbool %s(prefix_opcode opcode);\n", format->is);

    c_printf(w, "\n/* Its operands by name. One that the instruction lacks is NULL. */\n");
    c_printf(w, "typedef struct %s {\n", format->view_type);
    for (size_t i = 0; i < format->members.count; i++)
        c_printf(w, "    const prefix_operand *%s;\n", format->members.items[i]);
    if (!format->members.count)
        c_printf(w, "    char unused; /* the format has no operands */\n");
    c_printf(w, "} %s;\n", format->view_type);

    c_printf(w, "\n/* Points the view into the instruction. False, with every member NULL, if the\n"
                " * instruction has another format or too few operands. */\n");
    c_printf(w, "bool %s(const prefix_inst *inst, %s *view);\n", format->as, format->view_type);
}

void c_declare_formats(c_writer *w, const c_format_list *formats)
{
    for (size_t i = 0; i < formats->count; i++)
        declare_format(w, &formats->items[i]);
}

/* A layout is the number of operands, the number of members that it has, and then for each of those
 * its number and its operand's position. Returns where it starts. */
static size_t add_layout(c_numbers *places, const target_format *model,
                         const target_operands *operands)
{
    size_t start = places->values.count;
    target_format_places found = target_place_operands(places->memory, model, operands);
    c_numbers_add(places, operands->count);
    c_numbers_add(places, found.count);
    for (size_t i = 0; i < found.count; i++) {
        c_numbers_add(places, found.items[i].name);
        c_numbers_add(places, found.items[i].position);
    }
    return start;
}

/* `layouts` starts at the format's first opcode. */
static void find_layouts(pool *memory, const target_format *model, c_numbers *layouts,
                         c_numbers *places)
{
    key_index known = { 0 };
    index_list starts = { 0 };
    add_layout(places, model, &(target_operands){ 0 });
    for (size_t i = 0; i < model->instrs.count; i++) {
        const target_instr *instr = model->instrs.items[i];
        budget_focus(instr->record);
        size_t layout = key_index_add(memory, &known, &instr->operands, sizeof instr->operands);
        if (layout >= starts.count)
            ARRAY_PUSH(memory, &starts, add_layout(places, model, instr->operands));
        while (layouts->values.count < instr->opcode - model->instrs.items[0]->opcode)
            c_numbers_add(layouts, 0);
        c_numbers_add(layouts, starts.items[layout]);
    }
}

static void define_layout_finder(c_writer *w, const char *name, const target_format *model,
                                 const c_numbers *layouts)
{
    c_printf(w, "\nstatic size_t %s(prefix_opcode opcode)\n{\n", name);
    c_define_local_numbers(w, "layouts", layouts);
    c_printf(w, "    prefix_opcode slot = opcode - %s;\n",
             w->unit->target_names->opcodes.items[model->instrs.items[0]->opcode]);
    c_printf(w, "    return slot < %zu ? layouts[slot] : 0;\n}\n", layouts->values.count);
}

static void define_view(c_writer *w, const c_format *format, const char *finder,
                        const c_numbers *places)
{
    c_printf(w, "\nbool %s(const prefix_inst *inst, %s *view)\n{\n", format->as, format->view_type);
    c_printf(
        w, "    /* Layouts: operand count, member count, each member's number and position. */\n");
    c_define_local_numbers(w, "places", places);
    c_printf(w,
             "    const prefix_operand *members[%zu] = { NULL };\n"
             "    size_t at = %s(inst->opcode);\n"
             "    if (inst->operand_count < places[at])\n"
             "        at = 0;\n"
             "    for (size_t i = at + 2; i < at + 2 + 2 * (size_t)places[at + 1]; i += 2)\n"
             "        members[places[i]] = &inst->operands[places[i + 1]];\n",
             format->members.count ? format->members.count : 1, finder);
    for (size_t i = 0; i < format->members.count; i++)
        c_printf(w, "    view->%s = members[%zu];\n", format->members.items[i], i);
    if (!format->members.count)
        c_printf(w, "    view->unused = members[0] != NULL;\n");
    c_printf(w, "    return at != 0;\n}\n");
}

static void define_format(c_writer *w, const c_format *format)
{
    c_unit *unit = w->unit;
    c_numbers layouts = { .memory = unit->memory }, places = { .memory = unit->memory };
    find_layouts(unit->memory, format->model, &layouts, &places);
    const char *finder = c_claim_quietly(&unit->names, format->view_type, "_layout");
    define_layout_finder(w, finder, format->model, &layouts);
    c_printf(w, "\nbool %s(prefix_opcode opcode)\n{\n    return %s(opcode) != 0;\n}\n", format->is,
             finder);
    define_view(w, format, finder, &places);
}

void c_define_formats(c_writer *w, const c_format_list *formats)
{
    for (size_t i = 0; i < formats->count; i++)
        define_format(w, &formats->items[i]);
}
