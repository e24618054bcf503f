#include "cli/response_files.h"

#include "roots/paths.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

enum { MAX_DEPTH = 32 };

typedef struct expansion {
    pool *memory;
    reporter *report;
    string_list *words;
    size_t depth;
} expansion;

static bool expand(expansion *e, const char *word);

/* NULL after reporting an error. */
static const char *read_text(const expansion *e, const char *path)
{
    size_t length = 0;
    char *bytes = read_whole_file(path, &length);
    if (!bytes || strlen(bytes) != length) {
        report_error(e->report, "cannot read the response file '%s': %s", path,
                     bytes ? "it is not UTF-8 text" : strerror(errno));
        free(bytes);
        return NULL;
    }
    const char *text = pool_string(e->memory, bytes);
    free(bytes);
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    size_t mark_length = sizeof byte_order_mark - 1;
    return strncmp(text, byte_order_mark, mark_length) == 0 ? text + mark_length : text;
}

/* Reads the word at `*cursor` and moves past it. NULL if a quote is left open. */
static const char *take_word(pool *memory, const char **cursor)
{
    buffer word = { 0 };
    const char *next = *cursor;
    char quote = '\0';
    for (; *next && (quote || !isspace((unsigned char)*next)); next++) {
        if (*next == '\\' && quote != '\'' && next[1])
            buffer_char(&word, *++next);
        else if (*next == quote)
            quote = '\0';
        else if (!quote && (*next == '"' || *next == '\''))
            quote = *next;
        else
            buffer_char(&word, *next);
    }
    *cursor = next;
    const char *text = buffer_finish(&word, memory);
    return quote ? NULL : text;
}

static bool expand_file(expansion *e, const char *path)
{
    if (e->depth > MAX_DEPTH)
        return report_error(e->report,
                            "response files nest more than %d deep at '%s'; does it name itself?",
                            MAX_DEPTH, path);
    const char *text = read_text(e, path);
    if (!text)
        return false;
    while (*(text += strspn(text, " \t\n\v\f\r"))) {
        const char *word = take_word(e->memory, &text);
        if (!word)
            return report_error(e->report, "a quote is left open in the response file '%s'", path);
        if (!expand(e, word))
            return false;
    }
    return true;
}

/* git spells HEAD as `@`, and a slip of the shell easily leaves a file named `~` or `{1}`. */
static bool is_revision(const expansion *e, const char *word)
{
    const char *before = e->words->count ? e->words->items[e->words->count - 1] : "";
    return (strcmp(before, "--git") == 0 || strcmp(before, "-git") == 0) && strchr("~^{", word[1]);
}

static bool names_a_file(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? !S_ISDIR(status.st_mode) : errno == EACCES;
}

static bool expand(expansion *e, const char *word)
{
    if (word[0] != '@' || is_revision(e, word) || !names_a_file(word + 1)) {
        ARRAY_PUSH(e->memory, e->words, word);
        return true;
    }
    e->depth++;
    bool expanded = expand_file(e, word + 1);
    e->depth--;
    return expanded;
}

bool expand_word(pool *memory, reporter *report, const char *word, string_list *words)
{
    return expand(&(expansion){ .memory = memory, .report = report, .words = words }, word);
}
