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

/* An enum of constants numbered from 0, and then their count. */
void c_declare_constants(c_writer *w, const char *comment, const string_list *names,
                         const char *count_name);

/* A string literal; a text too long for one is an error at `owner`. */
void c_literal(c_writer *w, const td_record *owner, const char *text);

#endif
