/* Usage: assembler CPU INPUT OUTPUT
 *
 * Assembles RISC-V instructions, one a line and without labels, with the generated code. Like
 * llvm-mc, it holds the whole text and all the code in memory. */
#include "riscv_encoder.h"
#include "riscv_parser.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_TEXT = 1 << 24, MAX_CODE = 1 << 24 };

static char text[MAX_TEXT];
static uint8_t code[MAX_CODE];

int main(int argc, char **argv)
{
    static riscv_config config;
    if (argc != 4 || !riscv_init_config(&config, argv[1]))
        return EXIT_FAILURE;
    FILE *input = fopen(argv[2], "r"), *output = fopen(argv[3], "wb");
    if (!input || !output || !fread(text, 1, MAX_TEXT - 1, input) || !feof(input))
        return EXIT_FAILURE;

    size_t size = 0;
    for (char *line = text, *end; (end = strchr(line, '\n')); line = end + 1) {
        riscv_inst inst;
        *end = '\0';
        int result = riscv_parse(&config, line, size, &inst, NULL);
        if (result >= 0)
            result = riscv_encode(&config, &inst, code + size, MAX_CODE - size);
        if (result < 0) {
            fprintf(stderr, "%s: %s\n", riscv_error_text(result), line);
            return EXIT_FAILURE;
        }
        size += (size_t)result;
    }
    return fwrite(code, 1, size, output) == size && fclose(output) == 0 ? EXIT_SUCCESS
                                                                        : EXIT_FAILURE;
}
