#include "backends/explain/source_text.h"

void each_token(const char *text, size_t length, td_token_visitor *visit, void *user)
{
    buffer room = { 0 };
    td_each_token(text, length, buffer_reserve(&room, length + TD_TOKEN_ROOM), visit, user);
    buffer_free(&room);
}

typedef struct quoter {
    buffer *out;
    const char *end; /* of the token before; NULL at first */
} quoter;

static bool append_token(const td_token *token, void *argument)
{
    quoter *q = argument;
    if (token->kind == TD_TOKEN_UNFINISHED && *token->text == '/')
        return false;
    if (q->end && q->end != token->text)
        buffer_char(q->out, ' ');
    buffer_bytes(q->out, token->text, token->length);
    q->end = token->text + token->length;
    return true;
}

void buffer_source_line(buffer *out, const char *text, size_t length)
{
    each_token(text, length, append_token, &(quoter){ .out = out });
}
