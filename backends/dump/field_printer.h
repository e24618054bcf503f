/* Prints the fields of many records quickly. A large target has millions of fields, but only some
 * hundreds of layouts and some thousands of distinct values, so the fields' order and labels are
 * worked out once for each layout, and a value's text is made once. */
#ifndef BACKENDS_DUMP_FIELD_PRINTER_H
#define BACKENDS_DUMP_FIELD_PRINTER_H

#include "backends/support/array.h"
#include "backends/support/buffer.h"

/* A field prints as its label, then its value. */
typedef struct field_syntax {
    int (*compare)(const td_field *left, const td_field *right); /* ties keep their order */
    void (*write_label)(buffer *out, const td_field *field, bool holds_code);
    void (*write_value)(buffer *out, const td_value *value);
} field_syntax;

/* Start from { .syntax = syntax }. */
typedef struct field_printer {
    const field_syntax *syntax;
    pool memory;
    buffer scratch;
    ARRAY(struct layout_text *) layouts; /* by td_record_layout() */
    ARRAY(struct saved_text *) values;   /* by td_value_number() */
} field_printer;

void print_fields(field_printer *printer, buffer *out, const td_record *record);

/* Keeps no text. For classes, whose unresolved values seldom recur and can be huge. */
void print_fields_once(field_printer *printer, buffer *out, const td_record *record);

void field_printer_free(field_printer *printer);

#endif
