/* Explanations: how a record, one of its fields or a bare value came to be what it is. The context
 * must have tracked origins from the start. */
#ifndef BACKENDS_EXPLAIN_EXPLAIN_H
#define BACKENDS_EXPLAIN_EXPLAIN_H

#include "backends/show/makings.h"
#include "backends/support/json.h"
#include "backends/support/report.h"
#include "tdgen-inspect.h"

typedef struct explanation {
    const td_record *record; /* NULL for a multiclass or a defm */
    const td_field *field;   /* NULL for the record as a whole */
    const td_value *value;   /* of the field */
    td_bit_spans bits;       /* empty for the whole field */
    td_trace trace;
    making made; /* by a class, a multiclass, or a defm, which may share its name with a def */
} explanation;

/* `subject` is NAME, RECORD.FIELD or RECORD.FIELD{BITS}. Of several things with one name, a def
 * goes first, then a class, a multiclass and a defm. False after reporting an error, such as an
 * unknown name with the nearest ones. */
bool explain(td_context *td, const char *subject, size_t depth, reporter *report, pool *memory,
             explanation *result);

/* "0b01" or "{ 1, reg{0} }": the field's value at the bits that were asked for. */
void buffer_selected_bits(buffer *out, const explanation *explained);

/* The statement as people would quote it: "let Inst{7-0} = op". */
void buffer_change_source(buffer *out, const td_change *change);

/* "31-26" or "7, 3-0". */
void buffer_bit_spans(buffer *out, td_bit_spans spans);

/* ---- text.c ---- */

void write_explanation(buffer *out, bool color, const explanation *explained);
void write_steps(buffer *out, bool color, const td_step *root);

/* As --print-records has it, but harmless to a terminal, and with a line end. */
void write_value(buffer *out, const td_value *value);

/* "?" for the value that has no type. */
const char *type_name_of(const td_value *value);

/* ---- json.c ---- */

void write_explanation_json(buffer *out, const explanation *explained);

/* The members "value", "printable" and "type" of an open object. `value` may be NULL. */
void json_value_members(json_writer *json, const td_value *value);

/* A line with an object of those members, and "trace" unless `steps` is NULL. */
void write_value_json(buffer *out, const td_value *value, const td_step *steps);

#endif
