#include "expect.h"

int main(void)
{
    toy_inst inst;
    toy_config narrow = { .hw_mode = TOY_HWMODE_Narrow }, wide = { 0 };
    EXPECT(toy_find_hw_mode("Wide", &wide.hw_mode) && wide.hw_mode == TOY_HWMODE_Wide);

    EXPECT(round_trips(NULL, INST(CLEAR, REG(R5)), "0105"));
    EXPECT(round_trips(&narrow, INST(CLEAR, REG(R5)), "0105"));
    EXPECT(round_trips(&wide, INST(CLEAR, REG(R13)), "02050000"));
    EXPECT(decode_hex(&wide, "0105", &inst) == TOY_ERROR_INVALID);
    EXPECT(decodes(&wide, "fd", INST(CLEAR, REG(R13))));

    EXPECT(round_trips(&narrow, INST(RARE, REG(R1)), "0301"));
    EXPECT(encode_anywhere(&wide, INST(RARE, REG(R1))) == TOY_ERROR_NO_ENCODING);

    EXPECT(toy_check(&narrow, INST(CLEAR, REG(R5)), NULL) == 0);
    EXPECT(toy_check(&wide, INST(CLEAR, REG(R5)), NULL) == TOY_ERROR_REGISTER);
    return 0;
}
