/* The configuration of a machine that has no rules. */
#include "machine.h"

#include <string.h>

/* A .td file does not say how instructions lie in memory. These machines differ from the default,
 * one little-endian word; those that come in both orders are taken as little-endian. */
static const struct layout {
    const char *machine;
    bool big_endian;
    unsigned word_size;
} layouts[] = {
    { "arc", false, 2 }, { "avr", false, 2 },     { "csky", false, 2 }, { "lanai", true, 0 },
    { "m68k", true, 2 }, { "powerpc", false, 4 }, { "ppc", false, 4 },  { "systemz", true, 0 },
};

void mc_do_without_rules(mc_config *config)
{
    config->flags &= ~(unsigned)ISA_CONSTANT(STRICT);
    for (size_t i = 0; i < sizeof layouts / sizeof *layouts; i++) {
        if (strcmp(layouts[i].machine, QUOTE(MC_PREFIX)) != 0)
            continue;
        if (layouts[i].big_endian)
            config->byte_order = ISA_CONSTANT(BIG_ENDIAN);
        config->word_size = layouts[i].word_size;
    }
}
