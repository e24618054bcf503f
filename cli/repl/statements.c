#include "cli/repl/statements.h"

#include "backends/explain/source_text.h"

typedef struct token_list {
    pool *memory;
    ARRAY(td_token) all;
    bool has_directive;
} token_list;

static bool keep_token(const td_token *token, void *argument)
{
    token_list *tokens = argument;
    ARRAY_PUSH(tokens->memory, &tokens->all, *token);
    tokens->has_directive |= token->kind == TD_TOKEN_DIRECTIVE;
    return true;
}

/* `words` ends in NULL. */
static bool is_among(const td_token *token, const char *const *words)
{
    while (*words && !td_token_is(token, *words))
        words++;
    return *words != NULL;
}

#define IS_ONE_OF(token, ...) is_among(token, (const char *const[]){ __VA_ARGS__, NULL })

static bool starts_value(const td_token *token)
{
    return token->kind != TD_TOKEN_KEYWORD || IS_ONE_OF(token, "true", "false");
}

/* The token after the statement. A `}` may also close bits, as in `let X{0} = 1 in`. */
static const td_token *statement_end(const td_token *first, const td_token *end)
{
    if (td_token_is(first, "include") && first + 1 < end)
        return first + 2;
    size_t depth = 0;
    for (const td_token *next = first + 1; next < end; next++) {
        const td_token *last = next - 1;
        if (IS_ONE_OF(last, "{", "(", "["))
            depth++;
        else if (depth > 0 && IS_ONE_OF(last, "}", ")", "]"))
            depth--;
        if (depth > 0 || td_token_is(next, "else"))
            continue;
        if (td_token_is(last, ";") ||
            (td_token_is(last, "}") &&
             !IS_ONE_OF(next, ";", ",", ">", "#", ".", "=", ":", "{", "[", "in", "then")))
            return next;
    }
    return end;
}

static const char *heading_of(pool *memory, const td_token *first, const td_token *end)
{
    buffer heading = { 0 };
    bool has_block = IS_ONE_OF(first, "let", "foreach", "if");
    for (const td_token *next = first; next < end && (has_block || next == first); next++) {
        bool is_set = td_token_is(next, "defset");
        if (!is_set && !IS_ONE_OF(next, "def", "defm", "class", "multiclass") &&
            (has_block || !IS_ONE_OF(next, "defvar", "deftype")))
            continue;
        for (const td_token *word = next; word < end; word++) {
            if (IS_ONE_OF(word, ":", "{", ";", "=") || (!is_set && td_token_is(word, "<")))
                break;
            buffer_printf(&heading, "%s%.*s", heading.length ? " " : "", (int)word->length,
                          word->text);
        }
    }
    return buffer_finish(&heading, memory);
}

split_input split_statements(pool *memory, const char *input, const char *text, size_t length)
{
    pool scratch = { 0 };
    token_list tokens = { .memory = &scratch };
    each_token(text, length, keep_token, &tokens);

    split_input split = { 0 };
    statement made = { .input = pool_string(memory, input), .line = 1, .heading = "" };
    if (tokens.has_directive) {
        made.text = pool_bytes(memory, text, length);
        ARRAY_PUSH(memory, &split.statements, made);
    }
    const char *counted = text;
    for (size_t i = 0; !tokens.has_directive && i < tokens.all.count;) {
        const td_token *first = &tokens.all.items[i], *end = TD_END(tokens.all);
        const td_token *after = starts_value(first) ? end : statement_end(first, end);
        for (; counted < first->text; counted++)
            made.line += *counted == '\n';
        size_t size = (size_t)(after[-1].text - first->text) + after[-1].length;
        made.text = pool_bytes(memory, first->text, size);
        made.heading = heading_of(memory, first, after);
        if (starts_value(first))
            split.value = made;
        else
            ARRAY_PUSH(memory, &split.statements, made);
        i += (size_t)(after - first);
    }
    pool_free(&scratch);
    return split;
}

statement file_statement(pool *memory, const char *path)
{
    return (statement){ .text = pool_string(memory, path),
                        .is_file = true,
                        .heading = pool_printf(memory, "file %s", path) };
}

void write_statement(buffer *out, const statement *written)
{
    if (!written->is_file) {
        buffer_printf(out, "%s\n", written->text);
        return;
    }
    buffer_text(out, "include \"");
    for (const char *next = written->text; *next; next++) {
        if (*next == '"' || *next == '\\')
            buffer_char(out, '\\');
        buffer_char(out, *next);
    }
    buffer_text(out, "\"\n");
}
