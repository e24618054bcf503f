/* tdgen-lsp's command line, which shares its grammar and its options of evaluation with tdgen's. */
#include "base/stack.h"
#include "cli/evaluation.h"
#include "cli/library_dir.h"
#include "lsp/transport.h"
#include "roots/paths.h"

#include <stdio.h>

enum { STATUS_BAD_USAGE = 2, SPARE_STACK = 1 << 20 };

static const option own_options[] = {
    { .name = "tablegen-compilation-database",
      .value = "FILE",
      .help = "take roots and their -I from this " DATABASE_NAME },
    { .name = "tablegen-extra-dir", .value = "DIR", .help = "the same as -I" },
    { .name = "stdio", .help = "use standard input and output, as is always done" },
    { .name = "help", .help = "show this help" },
    { .name = "version", .help = "show the version" },
    { 0 },
};

typedef struct program {
    int argc;
    char **argv;
    pool memory;
    evaluation_options evaluation;
    settings setup;
    int status; /* 1 for as long as it may be given up */
} program;

static void print_help(const arguments *args)
{
    puts("Usage: tdgen-lsp [OPTIONS]\n\n"
         "A language server for TableGen, for an editor to start. It needs no options.\n");
    for (size_t i = 0; i < args->known.count; i++) {
        const option *known = args->known.items[i].definition;
        printf("  %s %s\n        %s\n", option_spelling(args->memory, known),
               known->value ? known->value : "", known->help);
    }
}

/* The options were tried at the start, so only memory can be lacking. */
static td_context *new_context(const void *user)
{
    td_context *td = evaluation_new_context(user, &(reporter){ 0 });
    if (!td)
        out_of_memory();
    td_set_diagnostic_handler(td, NULL, NULL);
    return td;
}

/* False after reporting a mistake. */
static bool read_settings(const arguments *args, program *run)
{
    pool *memory = args->memory;
    evaluation_options *options = &run->evaluation;
    if (!evaluation_read_options(args, options))
        return false;
    string_list extra = option_values(args, "tablegen-extra-dir");
    for (size_t i = 0; i < extra.count; i++)
        ARRAY_PUSH(memory, &options->include_dirs, extra.items[i]);
    for (size_t i = 0; i < options->include_dirs.count; i++)
        options->include_dirs.items[i] = real_path_of(memory, options->include_dirs.items[i]);

    run->setup = (settings){
        .new_context = new_context,
        .user = options,
        .include_dirs = options->include_dirs,
        .library_dir = options->library_dir ? options->library_dir : TDGEN_LIBRARY_DIR,
        .database = option_value(args, "tablegen-compilation-database"),
        .limits = { evaluation_limit(options, TD_OPTION_MAX_STEPS),
                    evaluation_limit(options, TD_OPTION_MAX_MEMORY) },
        .stack_size =
            SPARE_STACK + td_stack_for_limits(evaluation_limit(options, TD_OPTION_MAX_NESTING),
                                              evaluation_limit(options, TD_OPTION_MAX_RECURSION)),
    };

    td_context *trial = evaluation_new_context(options, args->report);
    args->report->td = NULL;
    bool is_sound = trial != NULL;
    td_free(trial);
    return is_sound;
}

static void serve(void *argument)
{
    program *run = argument;
    run->status = serve_standard_streams(&run->setup);
}

static void serve_guarded(void *run)
{
    budget_run(serve, run);
}

static bool read_command_line(program *run, arguments *args)
{
    string_list words = { 0 };
    for (int i = 1; i < run->argc; i++)
        ARRAY_PUSH(args->memory, &words, run->argv[i]);
    run->evaluation.library_dir = find_library_dir(args->memory, run->argc > 0 ? run->argv[0] : "");
    arguments_accept_table(args, "", own_options);
    evaluation_accept_options(args);
    if (!arguments_parse(args, &words))
        return false;
    return args->operands.count == 0 ||
           report_error(args->report, "tdgen-lsp takes no file; an editor names those");
}

static void run_program(void *argument)
{
    program *run = argument;
    arguments args = { .memory = &run->memory, .report = &(reporter){ 0 } };
    bool is_read = read_command_line(run, &args);
    if (is_read && option_given(&args, "help")) {
        print_help(&args);
        run->status = 0;
    } else if (is_read && option_given(&args, "version")) {
        printf("tdgen-lsp %s\n", td_version());
        run->status = 0;
    } else if (is_read && read_settings(&args, run)) {
        td_run_deep(run->setup.stack_size, serve_guarded, run);
    } else {
        run->status = STATUS_BAD_USAGE;
    }
}

int main(int argc, char **argv)
{
    program run = { argc, argv, .status = 1 };
    budget_run(run_program, &run);
    pool_free(&run.memory);
    return run.status;
}
