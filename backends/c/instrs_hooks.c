/* The struct of hooks, and the table through which the other headers call them. */
#include "backends/c/instrs.h"

static const struct {
    const char *name, *field;
} groups[TARGET_HOOK_KINDS] = {
    [TARGET_HOOK_PRINT] = { "print", "PrintMethod" },
    [TARGET_HOOK_ALIAS] = { "alias", "MCOperandPredicate, named after its record" },
    [TARGET_HOOK_ENCODE] = { "encode", "EncoderMethod" },
    [TARGET_HOOK_POST_ENCODE] = { "post_encode", "PostEncoderMethod" },
    [TARGET_HOOK_DECODE] = { "decode", "DecoderMethod" },
};

static bool starts_group(const target_hooks *hooks, size_t number)
{
    return number == 0 || number == hooks->count ||
           hooks->items[number - 1]->kind != hooks->items[number]->kind;
}

/* Each hook's name within its group. Clashes are reported to `report`, unless it is NULL. */
static const char *const *member_names(const c_unit *unit, const target_hooks *hooks,
                                       reporter *report)
{
    const char **names = POOL_ARRAY(unit->memory, const char *, hooks->count);
    c_scope scope = { 0 };
    for (size_t i = 0; i < hooks->count; i++) {
        if (starts_group(hooks, i)) {
            scope = c_inner_scope(unit);
            scope.report = report;
        }
        names[i] = c_claim(&scope, hooks->items[i]->record, "", hooks->items[i]->name);
    }
    return names;
}

/* The first call that has arguments shows what the hook is given. */
static void put_example(c_writer *w, const target_hooks *hooks, size_t hook, size_t *next_call)
{
    const target_call *example = NULL;
    for (; *next_call < hooks->call_count && hooks->calls[*next_call]->hook->number == hook;
         ++*next_call)
        if (!example && hooks->calls[*next_call]->argument_count)
            example = hooks->calls[*next_call];
    if (example) {
        c_printf(w, " /* as in ");
        c_comment_text(w, example->text);
        c_printf(w, " */");
    }
}

void c_declare_hooks(c_writer *w)
{
    const target_hooks *hooks = target_hooks_of(w->unit->model);
    const char *const *names = member_names(w->unit, hooks, w->unit->report);
    c_template(w, "instrs.hook_types");
    c_template(w, "instrs.hooks_begin");
    for (size_t i = 0, next_call = 0; i < hooks->count; i++) {
        target_hook_kind kind = hooks->items[i]->kind;
        if (starts_group(hooks, i))
            c_printf(w, "\n    /* For each %s. */\n    struct {\n", groups[kind].field);
        c_printf(w, "        prefix_%s_hook *%s;", groups[kind].name, names[i]);
        put_example(w, hooks, i, &next_call);
        c_printf(w, "\n");
        if (starts_group(hooks, i + 1))
            c_printf(w, "    } %s;\n", groups[kind].name);
    }
    c_printf(w, "};\n");
}

static void define_arguments(c_writer *w, const target_hooks *hooks)
{
    c_rows rows = C_ROWS(w->unit, prefix_hook_arg);
    for (size_t i = 0; i < hooks->call_count; i++) {
        const target_call *call = hooks->calls[i];
        for (size_t j = 0; j < call->argument_count; j++)
            C_APPEND(&rows, prefix_hook_arg,
                     .text = c_short_text(w, call->hook->record, call->arguments[j].text),
                     .has_value = call->arguments[j].has_value, .value = call->arguments[j].value);
    }
    C_APPEND(&rows, prefix_hook_arg, 0);
    c_define_rows(w, "prefix_hook_args", &rows, NULL);
}

/* Only the compiler of a header knows where its named hooks are. The engine has none, so there
 * every call leads to print_operand, which it leaves NULL. */
static void append_call(const c_unit *unit, c_rows *rows, const char *member, prefix_call_row row)
{
    ARRAY_PUSH(unit->memory, &rows->first_cells,
               pool_printf(unit->memory, "offsetof(%s_hooks, %s)", unit->prefix, member));
    C_APPEND(rows, prefix_call_row, .member = offsetof(prefix_hooks, print_operand),
             .hook = row.hook, .first_arg = row.first_arg, .arg_count = row.arg_count);
}

static void define_call_rows(c_writer *w, const target_hooks *hooks, const char *const *names)
{
    c_rows rows = C_ROWS(w->unit, prefix_call_row);
    append_call(w->unit, &rows, "print_operand", (prefix_call_row){ 0 });
    for (size_t i = 0, first_argument = 0; i < hooks->call_count; i++) {
        const target_call *call = hooks->calls[i];
        append_call(w->unit, &rows,
                    pool_printf(w->unit->memory, "%s.%s", groups[call->hook->kind].name,
                                names[call->hook->number]),
                    (prefix_call_row){ .hook = call->hook->number + 1,
                                       .first_arg = first_argument,
                                       .arg_count = call->argument_count });
        first_argument += call->argument_count;
    }
    if (!hooks->call_count) /* keeps dead code in bounds, for compilers */
        C_APPEND(&rows, prefix_call_row, 0);
    c_define_rows(w, "prefix_call_rows", &rows, "Call 0 is for plain operands.");
}

static void define_error_texts(c_writer *w, const target_hooks *hooks, const char *const *names)
{
    pool *memory = w->unit->memory;
    string_list texts = { 0 };
    ARRAY_PUSH(memory, &texts, "missing hook");
    for (size_t i = 0; i < hooks->count; i++) {
        const target_hook *hook = hooks->items[i];
        const char *text =
            pool_printf(memory, "missing hook %s.%s", groups[hook->kind].name, names[i]);
        ARRAY_PUSH(memory, &texts, c_short_text(w, hook->record, text));
    }
    C_DEFINE_CONSTANTS(w, { .name = "PREFIX_NUM_HOOK_TEXTS", .value = texts.count });
    c_define_texts(w, "prefix_missing_hook_texts", &texts);
}

void c_define_calls(c_writer *w)
{
    const target_hooks *hooks = target_hooks_of(w->unit->model);
    const char *const *names = member_names(w->unit, hooks, NULL);
    c_template(w, "lookups.call_types");
    define_arguments(w, hooks);
    define_call_rows(w, hooks, names);
    define_error_texts(w, hooks, names);
    c_template(w, "lookups.calls");
}
