#include "cli/evaluation.h"

#include <errno.h>
#include <inttypes.h>
#include <unistd.h>

#ifndef __has_feature
#define __has_feature(feature) 0 /* NOLINT(bugprone-reserved-identifier): gcc lacks it */
#endif

static const option evaluation_option_table[] = {
    { .name = "I", .value = "DIR", .help = "look for included files in DIR" },
    { .name = "D", .value = "MACRO", .help = "define MACRO for #ifdef" },
    { .name = "std",
      .value = "22|23|latest",
      .help = "as LLVM 22 or 23 does, or 23 with a lazy !cond" },
    { .name = "no-warn-on-unused-template-args",
      .is_boolean = true,
      .help = "do not warn of unused template arguments" },
    { 0 },
};

void evaluation_accept_options(arguments *args)
{
    arguments_accept_table(args, "Evaluation", evaluation_option_table);
    for (size_t i = 0; td_limit(i); i++) {
        const td_limit_info *limit = td_limit(i);
        option *flag = POOL_NEW(args->memory, option);
        flag->name = limit->flag;
        flag->value = "N";
        flag->help = pool_printf(args->memory, "%s (%" PRIu64 ")", limit->subject, limit->initial);
        arguments_accept(args, "Limits", flag);
    }
}

static void add_setting(pool *memory, evaluation_options *options, td_option which, uint64_t value)
{
    ARRAY_PUSH(memory, &options->settings, (context_setting){ which, value });
}

bool evaluation_read_options(const arguments *args, evaluation_options *options)
{
    string_list standards = { 0 };
    for (size_t i = 0; i == 0 || standards.items[i - 1]; i++)
        ARRAY_PUSH(args->memory, &standards, td_standard_at(i).name);
    size_t chosen = 0;
    if (!option_choice(args, "std", standards.items, &chosen))
        return false;

    options->include_dirs = option_values(args, "I");
    options->macros = option_values(args, "D");
    add_setting(args->memory, options, TD_OPTION_STANDARD, td_standard_at(chosen).standard);
    add_setting(args->memory, options, TD_OPTION_WARN_UNUSED_ARGS,
                !option_given(args, "no-warn-on-unused-template-args"));
    for (size_t i = 0; td_limit(i); i++) {
        const td_limit_info *limit = td_limit(i);
        uint64_t value = limit->initial;
        if (!option_number(args, limit->flag, 1, limit->highest, &value))
            return false;
        add_setting(args->memory, options, limit->option, value);
    }
    return true;
}

uint64_t evaluation_limit(const evaluation_options *options, td_option limit)
{
    for (size_t i = 0; i < options->settings.count; i++)
        if (options->settings.items[i].option == limit)
            return options->settings.items[i].value;
    return 0;
}

static bool configure(td_context *td, const evaluation_options *options)
{
    bool ok = !options->library_dir || td_set_library_dir(td, options->library_dir);
    for (size_t i = 0; ok && i < options->settings.count; i++)
        ok = td_set_option(td, options->settings.items[i].option, options->settings.items[i].value);
    for (size_t i = 0; ok && i < options->include_dirs.count; i++)
        ok = td_add_include_dir(td, options->include_dirs.items[i]);
    for (size_t i = 0; ok && i < options->macros.count; i++)
        ok = td_define(td, options->macros.items[i]);
    return ok;
}

static td_context *discard(td_context *td, reporter *report)
{
    report->td = NULL;
    td_free(td);
    return NULL;
}

td_context *evaluation_new_context(const evaluation_options *options, reporter *report)
{
    td_context *td = td_new();
    if (!td)
        out_of_memory();
    reporter_attach(report, td);
    return configure(td, options) ? td : discard(td, report);
}

bool evaluation_add_file(td_context *td, const char *path, reporter *report)
{
    if (strcmp(path, "-") != 0)
        return td_evaluate_file(td, path);

    buffer text = { 0 };
    bool ok = buffer_read_file(&text, STDIN_FILENO)
                  ? td_evaluate_text(td, "<stdin>", text.bytes, text.length)
                  : report_error(report, "cannot read standard input: %s", strerror(errno));
    buffer_free(&text);
    return ok;
}

void evaluation_abandon(td_context *td)
{
#if defined __SANITIZE_ADDRESS__ || __has_feature(address_sanitizer)
    td_free(td);
#else
    (void)td;
#endif
}
