/* Just enough of the language's spelling to tidy a quoted source, and to count its braces. */
#ifndef BACKENDS_EXPLAIN_SOURCE_TEXT_H
#define BACKENDS_EXPLAIN_SOURCE_TEXT_H

#include "backends/support/buffer.h"

typedef enum piece_kind {
    PIECE_SPACE, /* white space or a comment */
    PIECE_WORD,  /* a name, a keyword or a number, with any `!` or `$` before it */
    PIECE_OTHER  /* a string, a code block, or any one byte */
} piece_kind;

typedef struct source_piece {
    piece_kind kind;
    const char *text;
    size_t length;
} source_piece;

/* The first piece of a text that is not empty. */
source_piece first_piece(const char *text, size_t length);

bool piece_is(source_piece piece, const char *text);

bool is_word_byte(char c);

/* Appends the source on one line: without comments, and with one space for each gap. */
void buffer_source_line(buffer *out, const char *text, size_t length);

#endif
