#include "cli/command.h"
#include "cli/response_files.h"

/* A subcommand's name is the first operand, so options may come before it. Takes the name out of
 * the words. */
static const command *take_command(pool *memory, string_list *words)
{
    for (size_t i = 0; subcommands[i]; i++) {
        arguments args = { .memory = memory };
        command_accept_options(&actions_command, &args); /* `-d show` names a file */
        command_accept_options(subcommands[i], &args);
        size_t first = arguments_first_operand(&args, words);
        if (first < words->count && strcmp(words->items[first], subcommands[i]->name) == 0) {
            words->count--;
            memmove(&words->items[first], &words->items[first + 1],
                    (words->count - first) * sizeof *words->items);
            return subcommands[i];
        }
    }
    return &actions_command;
}

typedef struct command_line {
    int argc;
    char **argv;
    pool memory;
    string_list words;
    const command *chosen; /* NULL for a mistake, which has been reported */
} command_line;

static void read_command_line(void *argument)
{
    command_line *line = argument;
    reporter report = { 0 };
    bool expanded = line->argc > 0;
    for (int i = 1; i < line->argc && expanded; i++)
        expanded = expand_word(&line->memory, &report, line->argv[i], &line->words);
    if (expanded)
        line->chosen = take_command(&line->memory, &line->words);
}

int main(int argc, char **argv)
{
    command_line line = { .argc = argc, .argv = argv };
    outputs_catch_write_signals();
    exit_status status = STATUS_BAD_INPUT;
    if (budget_run(read_command_line, &line))
        status = line.chosen ? command_run(line.chosen, &line.words, argv[0]) : STATUS_BAD_USAGE;
    pool_free(&line.memory);
    return (int)status;
}
