/* A value for people. */
#ifndef BACKENDS_SHOW_VALUE_H
#define BACKENDS_SHOW_VALUE_H

#include "backends/support/buffer.h"

/* As --print-records has it, but with a variable's bits as ranges: "{ 0, 1, imm{11-5}, ? }". */
void show_value(buffer *out, pool *memory, const td_value *value);

#endif
