#include "toy_tables.h"
#define TOY_IMPLEMENTATION
#include "toy_tables.h" /* NOLINT(readability-duplicate-include): this one defines */

#undef NDEBUG
#include <assert.h>
#include <string.h>

int main(void)
{
    assert(toy_predicated(TOY_OP_ADD, TOY_Sense_true) == TOY_OP_ADD_t);
    assert(toy_predicated(TOY_OP_ADD, TOY_Sense_false) == TOY_OP_ADD_f);
    assert(toy_predicated(TOY_OP_SUB, TOY_Sense_true) == TOY_OP_SUB_t);
    assert(toy_predicated(TOY_OP_SUB, TOY_Sense_false) == -1);
    assert(toy_predicated(TOY_OP_ADD_w, TOY_Sense_true) == -1);
    assert(toy_predicated(TOY_OP_ADD_t, TOY_Sense_true) == -1);
    assert(toy_predicated(TOY_OP_ADD, 2) == -1);
    assert(toy_widened(TOY_OP_ADD) == TOY_OP_ADD_w && toy_widened(TOY_OP_NOP) == -1);
    assert(toy_unused(TOY_OP_ZZZ) == -1);

    /* Rows go by opcode, so the pseudo comes first. */
    const toy_inst_2 *first = &toy_Ops[0];
    assert(first->Opcode == TOY_OP_ZZZ && toy_findOp(TOY_OP_ZZZ) == first);
    assert(!strcmp(toy_findOp(TOY_OP_SUB_t)->Base, "sub") && !toy_findOp(TOY_NUM_OPCODES));

    assert(toy_findTypedOp(TOY_OP_ADD_f)->Opcode == TOY_OP_ADD_f);
    assert(!strcmp(toy_findTypedOp(TOY_OP_ZZZ)->Sense, "never") &&
           !toy_findTypedOp(TOY_NUM_OPCODES));
    return 0;
}
