/* Text for people to read: colour, and source text made harmless to a terminal. */
#ifndef BACKENDS_SUPPORT_TERMINAL_H
#define BACKENDS_SUPPORT_TERMINAL_H

#include "backends/support/buffer.h"

typedef enum terminal_style {
    STYLE_PLAIN,
    STYLE_BOLD,
    STYLE_DIM,
    STYLE_RED,
    STYLE_GREEN,
    STYLE_YELLOW,
    STYLE_MAGENTA,
    STYLE_CYAN
} terminal_style;

/* Sets the style of what follows; does nothing unless `color` is true. */
void terminal_set_style(buffer *out, bool color, terminal_style style);

/* Appends text on one line, spelling control characters and invalid UTF-8 as \n, \x1B or \u202E.
 * Returns the columns that it takes. */
size_t terminal_bytes(buffer *out, const char *bytes, size_t length);
size_t terminal_text(buffer *out, const char *text);

/* The columns that terminal_text() would take. */
size_t terminal_columns(const char *text);

/* terminal_text() in a style, which ends with the text. */
void terminal_styled(buffer *out, bool color, terminal_style style, const char *text);

/* Like terminal_bytes(), but line breaks and tabs stay as they are. */
void terminal_lines(buffer *out, const char *bytes, size_t length);

/* Appends the location's source line and, under it, a caret. Of a long line, only the part around
 * the caret is shown. */
void terminal_excerpt(buffer *out, bool color, td_location location);

#endif
