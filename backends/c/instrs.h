/* The parts of prefix_instrs.h. Each that defines writes its tables, then the functions that read
 * them. */
#ifndef BACKENDS_C_INSTRS_H
#define BACKENDS_C_INSTRS_H

#include "backends/c/rows.h"

/* The bit of PREFIX_FLAG_VARIADIC. The model's flags keep their own bits, below it. */
enum { C_FLAG_VARIADIC_BIT = 30 };

void c_declare_hooks(c_writer *w);

void c_define_names(c_writer *w);
void c_define_registers(c_writer *w);
void c_define_features(c_writer *w);
void c_define_descriptors(c_writer *w);
void c_define_calls(c_writer *w);

/* An enum of constants numbered from 0, and then their count. The engine has only the count. */
void c_declare_constants(c_writer *w, const char *comment, const string_list *names,
                         c_constant count);

/* The text, if a string literal can hold it. Else "", after an error at `owner`. */
const char *c_short_text(c_writer *w, const td_record *owner, const char *text);

/* Defines an array of pointers to texts from c_short_text(). */
void c_define_texts(c_writer *w, const char *name, const string_list *texts);

#endif
