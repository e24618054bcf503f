/* buf-demo [TEXT]: parses a gfx11 buffer instruction, encodes it, decodes and prints the bytes, and
 * looks the instruction up in td/buf's tables. */
#include "buf_decoder.h"
#include "buf_encoder.h"
#include "buf_parser.h"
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

static buf_inst parse(const buf_config *config, const char *line)
{
    buf_inst inst;
    size_t column;

    if (buf_parse(config, line, 0, &inst, &column) < 0) {
        char reason[256];
        buf_explain_parse(config, line, 0, reason, sizeof reason);
        fprintf(stderr, "%s\n%*s %s\n", line, (int)column, "^", reason);
        exit(EXIT_FAILURE);
    }
    return inst;
}

/* An instruction that moves no data is in neither table. */
static void look_up(buf_opcode opcode)
{
    const buf_Encoding *encoding = buf_encodingByReal(opcode);
    const buf_Access *access = encoding ? buf_accessByOpcode(encoding->Pseudo) : NULL;

    if (access)
        printf("looked up  %d x %s\n", access->Elements, buf_opcode_name(access->BaseOpcode));
}

int main(int argc, char **argv)
{
    const char *line =
        argc > 1 ? argv[1] : "buffer_load_b128 v[4:7], v1, s[8:11], s3 offen offset:4*4 glc";
    buf_config config;
    buf_init_config(&config, "gfx1100");

    buf_inst inst = parse(&config, line);
    printf("read       %s\n", line);
    printf("parsed     %s\n", buf_opcode_name(inst.opcode));

    uint8_t bytes[BUF_MAX_SIZE];
    int length = must(buf_encode(&config, &inst, bytes, sizeof bytes));
    printf("encoded   ");
    for (int i = 0; i < length; i++)
        printf(" %02x", bytes[i]);
    putchar('\n');

    buf_inst decoded;
    char text[128];
    must(buf_decode(&config, bytes, (size_t)length, 0, &decoded));
    must(buf_print(&config, &decoded, text, sizeof text));
    printf("decoded    %s\n", text);

    look_up(decoded.opcode);
    return EXIT_SUCCESS;
}
