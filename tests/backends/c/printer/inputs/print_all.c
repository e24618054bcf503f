/* Prints every instruction of a target without hooks, giving each operand a value that suits it. */
#define T_IMPLEMENTATION
#include "t_printer.h"

#include <stdio.h>

int main(void)
{
    for (t_opcode opcode = 0; opcode < T_NUM_OPCODES; opcode++) {
        t_desc desc = t_describe(opcode);
        t_inst inst = { .opcode = opcode, .operand_count = desc.operand_count };
        for (unsigned i = 0; i < desc.operand_count; i++) {
            size_t count;
            const t_reg *members = t_regclass_members(NULL, desc.operands[i].regclass, &count);
            inst.operands[i] = count ? t_reg_operand(members[0]) : t_imm_operand(i);
        }
        char text[1000];
        int length = t_print(NULL, &inst, text, sizeof text);
        if (length < 0) {
            fprintf(stderr, "%s: %s\n", desc.name, t_error_text(length));
            return 1;
        }
        printf("%s => %s\n", desc.name, text);
    }
    return 0;
}
