#define TOY_IMPLEMENTATION
#include "toy_printer.h"

#undef NDEBUG
#include <assert.h>
#include <string.h>

static bool prints(toy_hw_mode mode, const toy_inst *inst, const char *wanted)
{
    char text[100];
    toy_config config = { .flags = TOY_USE_ALIASES, .hw_mode = mode };
    return toy_print(&config, inst, text, sizeof text) >= 0 && strcmp(text, wanted) == 0;
}

static bool loads(toy_reg base, int64_t offset, int64_t hint, const char *wanted)
{
    toy_inst inst = { .opcode = TOY_OP_LOAD,
                      .operand_count = 4,
                      .operands = { toy_reg_operand(TOY_REG_W1), toy_reg_operand(base),
                                    toy_imm_operand(offset), toy_imm_operand(hint) } };
    return prints(TOY_HWMODE_DefaultMode, &inst, wanted);
}

static bool copies(toy_hw_mode mode, toy_reg to, toy_reg from, const char *wanted)
{
    toy_inst inst = { .opcode = TOY_OP_COPY,
                      .operand_count = 2,
                      .operands = { toy_reg_operand(to), toy_reg_operand(from) } };
    return prints(mode, &inst, wanted);
}

int main(void)
{
    assert(loads(TOY_REG_W3, 4, 0, "pop w1") && loads(TOY_REG_W3, 8, 0, "load w1, w3, 0"));
    assert(loads(TOY_REG_W1, 8, 1, "next w1, 8") && loads(TOY_REG_W2, 8, 1, "load w1, w2, 1"));
    assert(loads(TOY_REG_W2, 0, 2, "flat w1, w2"));

    assert(copies(TOY_HWMODE_DefaultMode, TOY_REG_W1, TOY_REG_W0, "clear w1"));
    assert(copies(TOY_HWMODE_Other, TOY_REG_W1, TOY_REG_W0, "clear w1"));
    assert(copies(TOY_HWMODE_Wide, TOY_REG_X1, TOY_REG_X0, "clear x1"));
    assert(copies(TOY_HWMODE_Wide, TOY_REG_X1, TOY_REG_W0, "copy x1, w0"));
    assert(copies(TOY_HWMODE_Wide, TOY_REG_X1, TOY_REG_X3, "top x1"));
    assert(copies(TOY_HWMODE_DefaultMode, TOY_REG_W1, TOY_REG_X3, "copy w1, x3"));
    return 0;
}
