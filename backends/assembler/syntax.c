#include "backends/assembler/syntax.h"

static bool is_name_char(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' ||
           c == '.' || c == '$';
}

size_t name_length(const char *text)
{
    size_t length = 0;
    while (is_name_char(text[length]))
        length++;
    return length;
}

bool has_lone_dot(const char *text)
{
    for (const char *dot = text; (dot = strchr(dot, '.')); dot++)
        if (!is_name_char(dot[1]))
            return true;
    return false;
}

const comment_mark *comment_at(const machine *cpu, const char *text)
{
    for (size_t i = 0; i < cpu->comments.count; i++) {
        const comment_mark *mark = &cpu->comments.items[i];
        if (*text == *mark->text && strncmp(text, mark->text, strlen(mark->text)) == 0)
            return mark;
    }
    return NULL;
}

/* The length of the string or the character in quotes that starts the text; else 1. */
static size_t quoted_length(const char *text)
{
    if (*text == '\'') {
        size_t end = text[1] == '\\' ? 3 : 2;
        return memchr(text, '\n', strnlen(text, end)) || strnlen(text, end) < end ||
                       text[end] != '\''
                   ? 1
                   : end + 1;
    }
    size_t length = 1;
    for (; text[length] && text[length] != '\n' && text[length] != '"'; length++)
        if (text[length] == '\\' && text[length + 1] && text[length + 1] != '\n')
            length++;
    return text[length] == '"' ? length + 1 : length;
}

static char *blank(char *text, size_t length)
{
    memset(text, ' ', length);
    return text + length;
}

/* Whether only labels come before `end`. */
static bool is_at_start(const char *text, const char *end)
{
    for (text = skip_blanks(text); text < end && opening_of(text) == OPENS_LABEL;)
        text = skip_blanks(strchr(text, ':') + 1);
    return text == end;
}

char *cut_statement(const machine *cpu, char *text)
{
    bool has_begun = false;
    for (char *at = text;;) {
        at += strcspn(at, cpu->punctuation);
        const comment_mark *mark = comment_at(cpu, at);
        if (at[0] == '/' && at[1] == '*') {
            const char *end = strstr(at + 2, "*/");
            if (!end)
                return at;
            at = blank(at, (size_t)(end + 2 - at));
        } else if (mark && (!mark->is_syntax || (!has_begun && is_at_start(text, at)))) {
            return blank(at, strcspn(at, "\n"));
        } else if (mark && is_blank(at[strlen(mark->text)])) {
            return at + strcspn(at, "\n");
        } else if (!*at || *at == '\n' || (*at == ';' && cpu->has_separator)) {
            return at;
        } else {
            has_begun |= mark != NULL;
            at += *at == '"' || *at == '\'' ? quoted_length(at) : 1;
        }
    }
}

opening opening_of(const char *text)
{
    size_t length = name_length(text);
    const char *next = skip_blanks(text + length);
    if (length && next[0] == ':' && next[1] != ':' && next[1] != '=')
        return OPENS_LABEL;
    if (*text == '.' && is_directive(text, length))
        return OPENS_DIRECTIVE;
    bool is_assigned = length && next[0] == '=' && next[1] != '=';
    if ((!is_assigned && *text != '.') || engine_is_mnemonic(text, length) ||
        engine_is_register(text, length))
        return OPENS_INSTRUCTION;
    return is_assigned ? OPENS_ASSIGNMENT : OPENS_DIRECTIVE;
}
