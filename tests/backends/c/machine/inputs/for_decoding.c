#include "expect.h"

int main(void)
{
    toy_inst plain = { .opcode = TOY_OP_PLAIN };
    EXPECT(round_trips(NULL, &plain, "20") && decodes(NULL, "2f", &plain));
    EXPECT(encode_anywhere(NULL, INST(BY_HOOK, IMM(1))) == TOY_ERROR_NO_ENCODING);
    return 0;
}
