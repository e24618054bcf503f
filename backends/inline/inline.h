/* --gen-c-inline: a function for each instruction and each operand of one CPU.
 *
 *   settled_rules  what is left of a rule once the CPU is known
 *   pieces, maps   an operand's codes and values, as a few straight lines
 *   forms          where an instruction's bytes hold those codes
 *   *_code.c       the C that follows from them */
#ifndef BACKENDS_INLINE_INLINE_H
#define BACKENDS_INLINE_INLINE_H

#include "backends/support/backend.h"

backend gen_c_inline;

#endif
