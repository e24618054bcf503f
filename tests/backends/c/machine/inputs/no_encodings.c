#include "expect.h"

int main(void)
{
    toy_inst inst;
    EXPECT(decode_hex(NULL, "00000000", &inst) == TOY_ERROR_NO_ENCODING);
    return 0;
}
