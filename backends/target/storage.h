/* What an encoding does not store of its operands. The encoder's check refuses an instruction that
 * would lose something, and the slips that a description shows by itself get warnings. */
#ifndef BACKENDS_TARGET_STORAGE_H
#define BACKENDS_TARGET_STORAGE_H

#include "backends/target/encodings.h"

/* The bits of an immediate that its field neither stores nor sets, but that the opcode stands for:
 * those of its DefaultOps, and fixed bits in a gap of the field. They are all 1. */
uint64_t target_implied_bits(const target_encoding *encoding, const target_field *field);

/* If not, the implied bits are the same for all the encodings that have this layout. */
bool target_has_gaps(const target_layout *layout);

/* Replaces `positions` by those of the operands that the assembly string shows, but that neither
 * begin a field with bits or constants nor are tied to one that does. */
void target_find_unstored(target_model *model, const target_encoding *encoding,
                          index_list *positions);

/* Warns of registers that share an encoding, printed operands that have no bits, and bits past an
 * instruction's Size, in the instructions that `is_wanted`, indexed by opcode, admits. Each kind
 * gets one warning, however often this is called. Needs target_encodings_of() and
 * target_rules_of() to have succeeded. */
void target_report_slips(target_model *model, const bool *is_wanted);

#endif
