#include "roots/include_lines.h"

#include <ctype.h>
#include <string.h>

static const char keyword[] = "include";
enum { KEYWORD_LENGTH = sizeof keyword - 1 };

static const char *after(const char *text, const char *closer)
{
    const char *found = strstr(text, closer);
    return found ? found + strlen(closer) : text + strlen(text);
}

/* A line may end in LF, CRLF or CR. */
static const char *end_of_line(const char *text)
{
    return text + strcspn(text, "\r\n");
}

static const char *after_comment(const char *text)
{
    size_t depth = 0;
    do {
        bool opens = text[0] == '/' && text[1] == '*', closes = text[0] == '*' && text[1] == '/';
        depth = depth + opens - closes;
        text += opens || closes ? 2 : 1;
    } while (depth > 0 && *text);
    return text;
}

static const char *after_string(const char *text)
{
    for (text++; *text && !strchr("\"\r\n", *text); text++)
        text += text[0] == '\\' && text[1];
    return text + (*text == '"');
}

/* Skips white space, comments and the preprocessor's lines. */
static const char *after_space(const char *text)
{
    for (;;) {
        text += strspn(text, " \t\r\n");
        if (text[0] == '#' || (text[0] == '/' && text[1] == '/'))
            text = end_of_line(text);
        else if (text[0] == '/' && text[1] == '*')
            text = after_comment(text);
        else
            return text;
    }
}

/* Moves on to `goal`, or past it if it lies in a comment, a string or a block of code. */
static const char *advance(const char *text, const char *goal)
{
    while (text < goal) {
        if (text[0] == '/' && text[1] == '/')
            text = end_of_line(text);
        else if (text[0] == '/' && text[1] == '*')
            text = after_comment(text);
        else if (text[0] == '[' && text[1] == '{')
            text = after(text, "}]");
        else if (text[0] == '"')
            text = after_string(text);
        else
            text++;
    }
    return text;
}

static bool continues_a_word(const char *text, const char *at)
{
    return at > text && (isalnum((unsigned char)at[-1]) || at[-1] == '_' || at[-1] == '#');
}

static size_t count_between(const char *text, const char *end, const char *word)
{
    size_t count = 0;
    for (; (text = memmem(text, (size_t)(end - text), word, strlen(word))); text++)
        count++;
    return count;
}

/* The #define of an include guard means nothing to another file, but any other may. */
static bool comes_first(const char *text, const char *at)
{
    return after_space(text) == at &&
           count_between(text, at, "#define") <= count_between(text, at, "#ifndef");
}

/* Most of a source comes after its last include, and is passed over by memmem(). */
include_lines find_include_lines(pool *memory, const char *text, size_t length)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    const char *end = text + strnlen(text, length);
    if (strncmp(text, byte_order_mark, strlen(byte_order_mark)) == 0)
        text += strlen(byte_order_mark);

    include_lines found = { 0 };
    const char *lexed = text;
    for (const char *at = text; (at = memmem(at, (size_t)(end - at), keyword, KEYWORD_LENGTH));
         at += KEYWORD_LENGTH) {
        const char *name = after_space(at + KEYWORD_LENGTH);
        if (*name != '"' || continues_a_word(text, at))
            continue;
        lexed = advance(lexed, at);
        if (lexed != at)
            continue;
        if (found.names.count == 0)
            found.come_first = comes_first(text, at);
        ARRAY_PUSH(memory, &found.names, pool_bytes(memory, name + 1, strcspn(name + 1, "\"\r\n")));
    }
    return found;
}
