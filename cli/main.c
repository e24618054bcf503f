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

int main(int argc, char **argv)
{
    pool memory = { 0 };
    reporter report = { 0 };
    string_list words = { 0 };
    outputs_catch_write_signals();

    bool expanded = argc > 0;
    for (int i = 1; i < argc && expanded; i++)
        expanded = expand_word(&memory, &report, argv[i], &words);
    exit_status status = STATUS_BAD_USAGE;
    if (expanded)
        status = command_run(take_command(&memory, &words), &words, argv[0]);
    pool_free(&memory);
    return (int)status;
}
