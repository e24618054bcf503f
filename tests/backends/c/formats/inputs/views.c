#define TOY_IMPLEMENTATION
#include "toy_instrs.h"

#undef NDEBUG
#include <assert.h>

static void check_predicates(void)
{
    for (toy_opcode op = 0; op <= TOY_NUM_OPCODES; op++) {
        assert(toy_is_Memory(op) == (op == TOY_OP_LOAD || op == TOY_OP_STORE));
        assert(toy_is_Slow(op) == (op == TOY_OP_ADD || op == TOY_OP_LOAD));
        assert(toy_is_Bare(op) == (op == TOY_OP_NOP));
    }
    assert(!toy_is_Memory(UINT32_MAX));
}

static void check_views(void)
{
    toy_inst inst = { .opcode = TOY_OP_LOAD, .operand_count = 3 };
    const toy_operand *at = inst.operands;
    toy_Memory_view view;
    assert(toy_as_Memory(&inst, &view));
    assert(view.data == at && view.at == at + 1 && view.at_base == at + 1);
    assert(view.at_offset == at + 2 && !view.policy);

    inst.opcode = TOY_OP_STORE;
    assert(!toy_as_Memory(&inst, &view) && !view.data);
    inst.operand_count = 4;
    assert(toy_as_Memory(&inst, &view));
    assert(view.at_base == at && view.data == at + 2 && view.policy == at + 3);

    toy_Slow_view slow;
    inst.opcode = TOY_OP_ADD;
    assert(!toy_as_Memory(&inst, &view) && !view.at);
    assert(toy_as_Slow(&inst, &slow) && slow.new_ == at + 1 && slow.at == at + 2 &&
           !slow.at_offset);

    toy_Bare_view bare;
    inst.opcode = TOY_OP_NOP;
    assert(toy_as_Bare(&inst, &bare));
}

int main(void)
{
    check_predicates();
    check_views();
    return 0;
}
