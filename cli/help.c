#include "cli/help.h"

enum { HELP_COLUMN = 30, LINE_WIDTH = 100 };

static void write_wrapped(buffer *out, const char *text)
{
    size_t column = HELP_COLUMN;
    while (*text) {
        size_t length = strcspn(text, " ");
        if (column > HELP_COLUMN && column + 1 + length > LINE_WIDTH) {
            buffer_printf(out, "\n%*s", HELP_COLUMN, "");
            column = HELP_COLUMN;
        } else if (column > HELP_COLUMN) {
            buffer_char(out, ' ');
            column++;
        }
        buffer_bytes(out, text, length);
        column += length;
        text += length + strspn(text + length, " ");
    }
    buffer_char(out, '\n');
}

static void write_entry(buffer *out, const char *term, const char *help)
{
    int term_width = HELP_COLUMN - 4;
    if (strlen(term) > (size_t)term_width)
        buffer_printf(out, "  %s\n%*s", term, HELP_COLUMN, "");
    else
        buffer_printf(out, "  %-*s  ", term_width, term);
    write_wrapped(out, help);
}

static void write_usage(buffer *out, const command *chosen)
{
    const char *lead = "Usage:";
    for (const char *form = chosen->usage; *form; form += *form == '\n') {
        int length = (int)strcspn(form, "\n");
        buffer_printf(out, "%-6s tdgen %s%s%.*s\n", lead, chosen->name ? chosen->name : "",
                      chosen->name ? " " : "", length, form);
        form += length;
        lead = "";
    }
    if (chosen == &actions_command)
        buffer_text(out, "       tdgen COMMAND [OPTIONS] ...\n");
}

static void write_subcommands(buffer *out)
{
    buffer_text(out, "\nCommands (each has its own --help):\n");
    for (size_t i = 0; subcommands[i]; i++)
        write_entry(out, subcommands[i]->name, subcommands[i]->summary);
}

static const char *option_term(pool *memory, const option *definition)
{
    const char *spelling = option_spelling(memory, definition);
    if (!definition->value)
        return spelling;
    if (definition->value_is_optional)
        return pool_printf(memory, "%s[=%s]", spelling, definition->value);
    return pool_printf(memory, "%s%c%s", spelling, definition->name[1] ? '=' : ' ',
                       definition->value);
}

static void write_options(buffer *out, const arguments *args)
{
    const char *group = "";
    for (size_t i = 0; i < args->known.count; i++) {
        known_option known = args->known.items[i];
        if (strcmp(known.group, group) != 0)
            buffer_printf(out, "\n%s:\n", known.group);
        group = known.group;
        write_entry(out, option_term(args->memory, known.definition), known.definition->help);
    }
    write_entry(out, "@FILE", "read more arguments from FILE");
}

void write_help(buffer *out, const command *chosen, const arguments *args)
{
    write_usage(out, chosen);
    if (chosen->description)
        buffer_printf(out, "\n%s", chosen->description);
    if (chosen == &actions_command)
        write_subcommands(out);
    write_options(out, args);
    buffer_text(out, "\nAn option takes one dash or two, and its value after '=' or a space.\n");
    if (chosen->failure == STATUS_BAD_INPUT)
        buffer_text(out, "Exit status: 0 done, 1 bad input, 2 bad usage.\n");
}
