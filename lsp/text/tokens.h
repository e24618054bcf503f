/* A text as tokens, with its brackets paired. The text may be half written: a `;`, a `}` or the
 * keyword of a statement ends every bracket but a brace.
 *
 * Tokens go by their index. Any index may be given, NONE too, so neighbours need no check. */
#ifndef LSP_TEXT_TOKENS_H
#define LSP_TEXT_TOKENS_H

#include "lsp/text/text.h"
#include "tdgen-tools.h"

typedef struct token {
    td_token_kind kind;
    span at;
    size_t opener; /* of the innermost bracket around it, or of the one that it closes; or NONE */
    size_t closer; /* of an opener that is closed; else NONE */
} token;

typedef struct token_list {
    ARRAY(token) all;
} token_list;

/* The token that some bytes start with; invalid and empty if they start with none. */
td_token leading_token(const char *bytes, size_t length);

size_t token_count(file_text *in);

/* Past the end it is invalid and empty. */
token token_of(file_text *in, size_t index);

bool token_is(file_text *in, size_t index, const char *wanted);

/* `words` has a space before and after each. */
bool token_is_among(file_text *in, size_t index, const char *words);

/* Whether it is a keyword that only a statement can start with. */
bool token_starts_statement(file_text *in, size_t index);

/* The last that starts before the offset, or NONE. */
size_t token_before(file_text *in, size_t offset);

/* The one that a cursor is on. Just after a word, that is the word rather than a sign. Or NONE. */
size_t token_at(file_text *in, size_t offset);

/* The next one, or for an opener, the one after its closer. */
size_t token_after_group(file_text *in, size_t index);

/* The innermost bracket that is open just after the token, or NONE. */
size_t bracket_after(file_text *in, size_t index);

/* The operator whose parentheses are around the token, or NONE. */
size_t operator_around(file_text *in, size_t index);

/* The token's text, less the quotes of a string. */
span token_content(file_text *in, size_t index);

/* What commas part inside a bracket, as spans of token indexes. The last may be empty. */
typedef ARRAY(span) span_list;
span_list bracket_parts(pool *memory, file_text *in, size_t opener);

/* The text of a span of token indexes that is not empty. */
span span_of_tokens(file_text *in, span tokens);

#endif
