#include "expect.h"

int main(void)
{
    toy_inst inst;
    EXPECT(round_trips(NULL, INST(ADD, REG(R0), REG(R0), REG(R0)), "07000000"));
    EXPECT(encode_anywhere(NULL, INST(PUSH, REG(R2), REG(R13))) == TOY_ERROR_OPCODE);
    EXPECT(decode_hex(NULL, "0405", &inst) == TOY_ERROR_INVALID);
    EXPECT(toy_describe(TOY_OP_PUSH).size == 2);
    return 0;
}
