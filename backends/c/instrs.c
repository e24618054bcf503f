#include "backends/c/instrs.h"

#include "backends/c/formats.h"
#include "backends/c/headers.h"
#include "backends/c/instrs_rules.h"
#include "backends/c/shortcuts/conditions.h"
#include "backends/target/rules/rules.h"

_Static_assert((int)TARGET_FLAG_COUNT <= (int)C_FLAG_VARIADIC_BIT, "the flags must not overlap");

const char *c_short_text(c_writer *w, const td_record *owner, const char *text)
{
    if (strlen(text) <= C_MAX_LITERAL)
        return text;
    report_record_error(w->unit->report, owner, "the name '%.20s...' is longer than %d bytes", text,
                        C_MAX_LITERAL);
    return "";
}

void c_define_texts(c_writer *w, const char *name, const string_list *texts)
{
    if (w->kept) {
        c_keep_table(w, name, (const void *)texts->items, sizeof *texts->items, texts->count);
        return;
    }
    c_printf(w, "\nstatic const char *const %s[] = {", c_expand(w->unit, name));
    for (size_t i = 0; i < texts->count; i++) {
        c_item(w);
        c_string(w, texts->items[i], strlen(texts->items[i]));
    }
    c_end_items(w);
}

void c_declare_constants(c_writer *w, const char *comment, const string_list *names,
                         c_constant count)
{
    if (w->kept) {
        c_keep_table(w, count.name, NULL, 0, count.value);
        return;
    }
    c_printf(w, "\n/* %s */\nenum {\n", comment);
    for (size_t i = 0; i < names->count; i++) {
        buffer_text(&w->out, "    ");
        buffer_text(&w->out, names->items[i]);
        buffer_text(&w->out, ",\n");
    }
    c_printf(w, "    %s\n};\n", c_expand(w->unit, count.name));
}

static void declare_flags(c_writer *w)
{
#define FLAG_ROW(name, field) { #name, #field },
    static const struct {
        const char *name, *field;
    } flags[] = { TARGET_FLAGS(FLAG_ROW) };
#undef FLAG_ROW

    c_printf(w, "\n/* The flags of an instruction. */\nenum {\n");
    for (size_t i = 0; i < COUNT_OF(flags); i++)
        c_printf(w, "    PREFIX_FLAG_%s = 1 << %zu, /* %s */\n", flags[i].name, i, flags[i].field);
    c_printf(w, "    PREFIX_FLAG_VARIADIC = 1 << %d /* variable_ops */\n};\n", C_FLAG_VARIADIC_BIT);
}

static void declare_constants(c_writer *w)
{
    const c_target_names *names = w->unit->target_names;
    target_model *model = w->unit->model;
    const target_registers *registers = target_registers_of(model);
    const target_features *features = target_features_of(model);
    c_declare_constants(
        w, "Opcodes.", &names->opcodes,
        (c_constant){ .name = "PREFIX_NUM_OPCODES", .value = target_instrs_of(model)->count });
    c_declare_constants(w, "Registers.", &names->registers,
                        (c_constant){ .name = "PREFIX_NUM_REGS", .value = registers->count + 1 });
    c_declare_constants(
        w, "Register classes.", &names->classes,
        (c_constant){ .name = "PREFIX_NUM_REGCLASSES", .value = registers->class_count + 1 });
    c_declare_constants(
        w, "Sets of register names.", &names->alt_names,
        (c_constant){ .name = "PREFIX_NUM_ALTNAMES", .value = registers->alt_names.count + 1 });
    c_declare_constants(w, "Features.", &names->features,
                        (c_constant){ .name = "PREFIX_NUM_FEATURES", .value = features->count });
    c_declare_constants(
        w, "Hardware modes.", &names->modes,
        (c_constant){ .name = "PREFIX_NUM_HWMODES", .value = features->mode_count });
    declare_flags(w);
    c_printf(
        w,
        "\n/* Operands of room beyond the longest list. To shrink prefix_inst, define it as a\n"
        " * macro, with one value in all the files of a program. */\n"
        "#ifndef PREFIX_VARIADIC_SPARE\n"
        "enum { PREFIX_VARIADIC_SPARE = %d };\n"
        "#endif\n",
        PREFIX_VARIADIC_SPARE);
    size_t longest = target_instrs_of(model)->max_operands;
    c_printf(w, "\nenum {\n    PREFIX_NUM_CPUS = %zu,\n", features->cpu_count);
    if (longest)
        c_printf(w, "    PREFIX_MAX_OPERANDS = %zu + PREFIX_VARIADIC_SPARE\n};\n", longest);
    else /* C has no empty arrays */
        c_printf(
            w,
            "    PREFIX_MAX_OPERANDS = !(PREFIX_VARIADIC_SPARE + 0) + PREFIX_VARIADIC_SPARE\n};\n");
}

static bool define_rules(c_writer *w, const c_conditions *conditions)
{
    c_rows tests = C_NAMED_ROWS(w->unit, prefix_feature_test);
    c_define_rules(w, &tests);
    if (!c_define_machine(w, &tests))
        return false;
    c_define_conditions(w, conditions, &tests);
    c_define_rows(w, "prefix_rule_tests", &tests, NULL);
    c_template(w, "rules.bits");
    c_template(w, "rules.functions");
    c_template(w, "rule_decoding.functions");
    c_template(w, "rule_encoding.functions");
    c_template(w, "preparation.functions");
    c_template(w, "machine.functions");
    c_template(w, "operand_tests.functions");
    return true;
}

bool c_write_instrs(c_writer *w)
{
    c_format_list formats = { 0 };
    if (!target_rules_of(w->unit->model) || !c_read_formats(w->unit, &formats))
        return false;

    c_begin_header(w, "describes the instructions, registers and features", C_STANDS_ALONE);
    c_template(w, "instrs.types");
    declare_constants(w);
    c_conditions conditions = c_list_conditions(w->unit);
    C_DEFINE_CONSTANTS(w, { .name = "PREFIX_NUM_CONDITIONS", .value = conditions.items.count });
    c_template(w, "instrs.instructions");
    c_template(w, "instrs.config");
    if (!w->kept)
        c_declare_hooks(w);
    c_template(w, "instrs.functions");
    c_declare_formats(w, &formats);

    c_begin_implementation(w);
    c_template(w, "lookups.slice_types");
    c_template(w, "lookups.begin");
    c_define_names(w);
    c_define_registers(w);
    c_define_features(w);
    c_define_descriptors(w);
    c_define_calls(w);
    if (!define_rules(w, &conditions))
        return false;
    c_define_formats(w, &formats);
    c_end_header(w);
    return true;
}
