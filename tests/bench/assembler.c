/* Usage: assembler CPU INPUT OUTPUT
 *
 * Assembles RISC-V instructions, one a line and without labels, with the generated code. */
#include "riscv_encoder.h"
#include "riscv_parser.h"

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    static riscv_config config;
    if (argc != 4 || !riscv_init_config(&config, argv[1]))
        return EXIT_FAILURE;
    FILE *input = fopen(argv[2], "r"), *output = fopen(argv[3], "wb");
    if (!input || !output)
        return EXIT_FAILURE;

    uint64_t address = 0;
    for (char line[256]; fgets(line, sizeof line, input);) {
        riscv_inst inst;
        uint8_t bytes[RISCV_MAX_SIZE];
        int result = riscv_parse(&config, line, address, &inst, NULL);
        if (result >= 0)
            result = riscv_encode(&config, &inst, bytes, sizeof bytes);
        if (result < 0) {
            fprintf(stderr, "%s: %s", riscv_error_text(result), line);
            return EXIT_FAILURE;
        }
        address += fwrite(bytes, 1, (size_t)result, output);
    }
    return ferror(input) || ferror(output) || fclose(output) != 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}
