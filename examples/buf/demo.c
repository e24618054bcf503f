/* Looks up a gfx11 buffer load in td/buf's tables, then encodes, prints and decodes it. */
#include "hooks.h"

#include "buf_decoder.h"
#include "buf_encoder.h"
#include "buf_printer.h"
#include "buf_tables.h"

#include <stdio.h>
#include <stdlib.h>

static int must(int result)
{
    if (result < 0) {
        fprintf(stderr, "buf-demo: %s\n", buf_error_text(result));
        exit(EXIT_FAILURE);
    }
    return result;
}

/* The real opcode that moves `elements` elements in the way that `base` moves one. */
static buf_opcode widen(buf_opcode base, uint8_t elements)
{
    const buf_Access *access = buf_accessByBaseAndElements(base, elements);
    const buf_Encoding *encoding = access ? buf_encodingByPseudo(access->Opcode) : NULL;

    return (buf_opcode)must(encoding ? (int)encoding->Real : BUF_ERROR_OPCODE);
}

int main(void)
{
    const buf_opcode base = BUF_OP_BUFFER_LOAD_DWORD_OFFEN;
    buf_config config = { 0 };
    buf_configure(&config);

    buf_inst load = {
        .opcode = widen(base, 4),
        .operand_count = 7,
        .operands = {
            buf_reg_operand(BUF_REG_VGPR4_VGPR5_VGPR6_VGPR7),   /* vdata */
            buf_reg_operand(BUF_REG_VGPR1),                     /* vaddr */
            buf_reg_operand(BUF_REG_SGPR8_SGPR9_SGPR10_SGPR11), /* srsrc */
            buf_reg_operand(BUF_REG_SGPR3),                     /* soffset */
            buf_imm_operand(16),                                /* offset */
            buf_imm_operand(1),                                 /* cpol: glc */
            buf_imm_operand(0),                                 /* swz */
        },
    };
    must(buf_check(&config, &load, NULL));
    printf("looked up  %s x 4 = %s\n", buf_opcode_name(base), buf_opcode_name(load.opcode));

    char text[128];
    must(buf_print(&config, &load, text, sizeof text));
    printf("printed    %s\n", text);

    uint8_t bytes[BUF_MAX_SIZE];
    int length = must(buf_encode(&config, &load, bytes, sizeof bytes));
    printf("encoded   ");
    for (int i = 0; i < length; i++)
        printf(" %02x", bytes[i]);
    putchar('\n');

    buf_inst decoded;
    must(buf_decode(&config, bytes, (size_t)length, 0, &decoded));
    printf("decoded    %s\n", buf_opcode_name(decoded.opcode));
    return EXIT_SUCCESS;
}
