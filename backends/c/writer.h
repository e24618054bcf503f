/* Writing one C header. Text from a description must go through c_string(), c_comment_text() or
 * c_claim(), so that it stays text. A writer has this shape:
 *
 *     c_begin_header(w, "encodes instructions", C_NEEDS_INSTRS);
 *     c_template(w, "encoder.declarations");
 *     c_begin_implementation(w);
 *     ...tables, then more templates...
 *     c_end_header(w);
 */
#ifndef BACKENDS_C_WRITER_H
#define BACKENDS_C_WRITER_H

#include "backends/c/unit.h"

/* The longest string literal that every C99 compiler accepts. */
enum { C_MAX_LITERAL = 4095 };

/* A table, or a constant, that a writer has made for the engine in place of text. Numbers are
 * uint64_t unless the writer gave their type, and a pool of strings is its characters. */
typedef struct c_kept_table {
    const char *name;  /* as the templates have it */
    const void *items; /* at least one; NULL for a constant */
    size_t item_size;
    size_t count; /* or the constant's value */
} c_kept_table;

typedef ARRAY(c_kept_table) c_kept_list;

typedef struct c_writer {
    c_unit *unit;
    c_kept_list *kept; /* if not NULL, tables go here, and the text is of no use */
    const char *part;  /* "encoder", for gpu_encoder.h */
    buffer out;        /* in memory, and dropped if the writer fails */
    buffer format;     /* scratch for c_printf() */
    size_t depth;      /* of the initialiser that c_item() is filling: 1 inside a function */
    size_t line_start; /* of the line that c_item() is filling */
} c_writer;

/* False after reporting an error. */
typedef bool c_header_writer(c_writer *w);

/* ---- The frame ---- */

typedef enum c_dependency {
    C_STANDS_ALONE,
    C_NEEDS_INSTRS,
    C_NEEDS_ENCODER_AND_PRINTER
} c_dependency;

/* Includes <stdbool.h>, <stddef.h> and <stdint.h>. `summary` follows "gpu_encoder.h ". */
void c_begin_header(c_writer *w, const char *summary, c_dependency dependency);
void c_begin_implementation(c_writer *w);
void c_end_header(c_writer *w);

/* ---- Code ---- */

/* `prefix_` and `PREFIX_` are expanded in the format, but not in the arguments. */
void c_printf(c_writer *w, const char *format, ...) PRINTF_LIKE(2, 3);

/* Writes a blank line and the section "FILE.NAME"; see templates.h. */
void c_template(c_writer *w, const char *section);

/* Starts a definition with a blank line, and with a comment unless that is NULL. */
void c_begin_definition(c_writer *w, const char *comment);

void c_keep_table(c_writer *w, const char *name, const void *items, size_t item_size, size_t count);

typedef struct c_constant {
    const char *name;
    size_t value;
    const char *comment; /* may be NULL */
} c_constant;

/* Defines an enum of the constants, each given as { .name = ..., .value = ... }. */
#define C_DEFINE_CONSTANTS(w, ...) c_define_constants(w, (const c_constant[]){ __VA_ARGS__, { 0 } })
void c_define_constants(c_writer *w, const c_constant *constants);

/* A constant of any size, with the suffix that it needs. */
void c_signed(c_writer *w, int64_t number);
void c_unsigned(c_writer *w, uint64_t number);
void c_hex(c_writer *w, uint64_t number);

/* The narrowest of uint8_t to uint64_t that holds the number. */
NEVER_NULL const char *c_unsigned_type(uint64_t highest);

/* ---- Initialisers that fill their lines ----
 *
 * Write the opening brace, call c_item() before each item, and finish with c_end_items(). */

void c_item(c_writer *w);

void c_end_items(c_writer *w);

/* ---- Text ---- */

/* A string literal of at most C_MAX_LITERAL bytes. c_strings and c_char_list() take any length. */
void c_string(c_writer *w, const char *bytes, size_t length);

/* The bytes and a NUL as an initialiser in braces, for an array of char. */
void c_char_list(c_writer *w, const char *bytes, size_t length);

/* Text for the inside of a comment, on one line, shortened if it is long. */
void c_comment_text(c_writer *w, const char *text);

#endif
