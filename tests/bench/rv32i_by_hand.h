/* What examples/rv32i does, as one would write it without a description. */
#ifndef RV32I_BY_HAND_H
#define RV32I_BY_HAND_H

#include "../../examples/rv32i/machine.h"

uint8_t *emit_sieve_by_hand(uint8_t *code, const sieve_plan *plan);
bool emulate_by_hand(machine *m);

#endif
