/* Assembles each argument for Parity.td, with a hook for what no rule can say. */
#define PARITY_IMPLEMENTATION
#include "parity_encoder.h"
#include "parity_parser.h"

#include <stdio.h>
#include <stdlib.h>

/* Sets bit 15 where that makes the number of ones even. */
static int add_parity(const parity_hook_call *call, uint64_t *bits)
{
    (void)call;
    for (unsigned i = 0; i < 15; i++)
        *bits ^= (*bits >> i & 1) << 15;
    return 0;
}

static const parity_hooks hooks = { .post_encode = { .addParity = add_parity } };

int main(int argc, char **argv)
{
    parity_config config;
    parity_init_config(&config, "");
    config.hooks = &hooks;

    for (int i = 1; i < argc; i++) {
        parity_inst inst;
        uint8_t bytes[PARITY_MAX_SIZE] = { 0 };
        int result = parity_parse(&config, argv[i], 0, &inst, NULL);

        if (result == 0)
            result = parity_encode(&config, &inst, bytes, sizeof bytes);
        if (result < 0) {
            fprintf(stderr, "%s: %s\n", argv[i], parity_error_text(result));
            return EXIT_FAILURE;
        }
        printf("%02x%02x  %s\n", bytes[1], bytes[0], argv[i]);
    }
    return EXIT_SUCCESS;
}
