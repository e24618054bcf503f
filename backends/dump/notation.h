/* How the dumps spell a field and a place. */
#ifndef BACKENDS_DUMP_NOTATION_H
#define BACKENDS_DUMP_NOTATION_H

#include "backends/support/buffer.h"

/* What follows a record's name on its first line: "<int Reg:n = ?> {", and then `gap` and a comment
 * that lists any superclasses. Without `shows_unset`, an argument that has no default ends at its
 * name. */
void write_record_opening(buffer *out, const td_record *record, bool shows_unset);
void write_superclass_comment(buffer *out, const td_record *record, const char *gap);

/* "field bits<4> Name = ". A string's type reads "code" when its value was written as code. */
void write_declarator(buffer *out, const td_field *field, bool holds_code);

/* "int Size = 4". */
void write_declaration(buffer *out, const td_field *field, const td_value *value);

/* "File.td:12", with no folder. */
void write_place(buffer *out, td_location location);

#endif
