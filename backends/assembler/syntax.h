/* Where the statements of a program end, and how each kind begins. */
#ifndef BACKENDS_ASSEMBLER_SYNTAX_H
#define BACKENDS_ASSEMBLER_SYNTAX_H

#include "backends/engine/machine.h"

static inline bool is_blank(char c)
{
    return c == ' ' || c == '\t' || c == '\r' || c == '\f' || c == '\v';
}

static inline const char *skip_blanks(const char *text)
{
    while (is_blank(*text))
        text++;
    return text;
}

/* The letters, digits, `_`, `.` and `$` that start the text. */
size_t name_length(const char *text);

/* Whether the text has a dot that is no part of a name, and so may stand for its own address. */
bool has_lone_dot(const char *text);

/* The mark that starts the text, or NULL. */
const comment_mark *comment_at(const machine *cpu, const char *text);

/* Blanks the comments of the statement that starts the text, and returns its end: a line break, a
 * separator, a NUL, or the start of a block comment that is never closed. */
char *cut_statement(const machine *cpu, char *text);

typedef enum opening {
    OPENS_INSTRUCTION,
    OPENS_LABEL,      /* name: */
    OPENS_ASSIGNMENT, /* name = */
    OPENS_DIRECTIVE   /* .name */
} opening;

/* In directives.c. */
bool is_directive(const char *name, size_t length);

/* For a text that starts with no blank. */
opening opening_of(const char *text);

#endif
