#include "cli/llvm_generators.h"

#include "backends/support/pattern.h"

/* The first row that matches counts. */
static const struct {
    const char *pattern;
    const char *action;
} generators[] = {
    { "gen-searchable-tables", "--gen-c-tables" },
    { "gen-intrinsic-*", "--gen-c-tables" },
    { "gen-instr-*", "--gen-c-instrs" },
    { "gen-register-*", "--gen-c-instrs" },
    { "gen-subtarget", "--gen-c-instrs" },
    { "gen-target-features", "--gen-c-instrs" },
    { "gen-*-target-def", "--gen-c-instrs" },
    { "gen-x86-*", "--gen-c-instrs" },
    { "gen-emitter", "--gen-c-encoder" },
    { "gen-asm-matcher", "--gen-c-encoder" },
    { "gen-compress-inst-emitter", "--gen-c-encoder" },
    { "gen-asm-writer", "--gen-c-printer" },
    { "gen-disassembler", "--gen-c-decoder" },
    /* Slips for our own actions. */
    { "gen-c-*", NULL },
    { "gen-c?", NULL },
    { "gen-?*", "--dump-json, which gives every record to a generator of your own" },
};

const char *nearest_to_llvm_generator(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(generators); i++)
        if (pattern_matches(generators[i].pattern, name))
            return generators[i].action;
    return NULL;
}
