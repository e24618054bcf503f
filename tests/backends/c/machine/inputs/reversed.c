#include "expect.h"

int main(void)
{
    toy_config config = { .byte_order = TOY_BIG_ENDIAN };
    EXPECT(round_trips(&config, INST(MOVE, REG(R1), IMM(0x23)), "8123"));
    return 0;
}
