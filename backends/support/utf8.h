/* UTF-8, without regard to the locale. */
#ifndef BACKENDS_SUPPORT_UTF8_H
#define BACKENDS_SUPPORT_UTF8_H

#include "backends/support/memory.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define UTF8_REPLACEMENT "\xEF\xBF\xBD"

typedef struct utf8_character {
    bool valid;
    uint32_t code;
    size_t length; /* at least 1; if not valid, of the longest start of a well-formed character */
} utf8_character;

/* The first character of a text that is not empty. */
utf8_character utf8_decode(const char *text, size_t length);

/* The text itself if it is valid, else a copy with U+FFFD for each part that is not. */
const char *utf8_repair(pool *memory, const char *text);

/* The columns that a terminal gives to a printable character: 0, 1 or 2. */
size_t utf8_columns(uint32_t code);

#endif
