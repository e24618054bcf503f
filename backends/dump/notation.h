/* How the dumps spell a field and a place. */
#ifndef BACKENDS_DUMP_NOTATION_H
#define BACKENDS_DUMP_NOTATION_H

#include "backends/support/buffer.h"

/* "class Reg<int Reg:n = ?> {", with its superclasses and a line end. */
void write_record_heading(buffer *out, const td_record *record);

/* "field bits<4> Name = ". A string's type reads "code" when its value was written as code. */
void write_declarator(buffer *out, const td_field *field, bool holds_code);

/* "int Size = 4". */
void write_declaration(buffer *out, const td_field *field, const td_value *value);

/* "File.td:12", with no folder. */
void write_place(buffer *out, td_location location);

#endif
