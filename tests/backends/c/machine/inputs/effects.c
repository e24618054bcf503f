#include "expect.h"

int main(void)
{
    EXPECT(toy_describe(TOY_OP_BY_FRAGMENT).flags == TOY_FLAG_LOAD);
    EXPECT(toy_describe(TOY_OP_BY_DEF).flags == TOY_FLAG_STORE);
    EXPECT(toy_describe(TOY_OP_STATED).flags == 0);
    EXPECT(toy_describe(TOY_OP_UNKNOWN).flags == TOY_FLAG_SIDE_EFFECTS);
    EXPECT(toy_describe(TOY_OP_BY_LEAF).flags == TOY_FLAG_STORE);
    return 0;
}
