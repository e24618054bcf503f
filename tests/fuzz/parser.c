/* Fuzzes the generated parser: a refusal has a place and a reason, and what is accepted prints as a
 * text that is read back and printed alike. The bytes may differ, where a rule prints less than it
 * reads, as it may when some bits mean nothing. */
#include "tests/fuzz/machine.h"

#include <stdlib.h>

enum { ADDRESS = 0x1000, LONGEST_TEXT = 1000 };

/* Names of one letter are addresses nearby. */
static bool find_letter(const prefix_config *config, const char *name, size_t length,
                        prefix_operand *value)
{
    (void)config;
    *value = prefix_imm_operand(ADDRESS + 8 * (*name - 'm'));
    return length == 1;
}

static void check_round_trip(const prefix_config *config, const prefix_inst *inst)
{
    uint8_t bytes[PREFIX_MAX_SIZE];
    char text[LONGEST_TEXT], again[LONGEST_TEXT];
    prefix_inst read;
    int size = prefix_encode(config, inst, bytes, sizeof bytes);
    require(size > 0, "what is parsed can be encoded");
    int length = prefix_print(config, inst, text, sizeof text);
    if (length <= PREFIX_ERROR_MISSING_HOOK)
        return;
    require(length > 0, "what is parsed can be printed");
    require(prefix_parse(config, text, ADDRESS, &read, NULL) == 0, "what is printed can be parsed");

    /* A text may name one of several forms. */
    require(read.opcode != inst->opcode ||
                (prefix_print(config, &read, again, sizeof again) == length &&
                 strcmp(text, again) == 0),
            "what is read back prints alike");
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    static const prefix_hooks hooks = { .find_symbol = find_letter };
    prefix_config config = fuzzed_machine("td/buf/Buf.td")->config;
    config.hooks = &hooks;
    char *text = strndup((const char *)bytes, length); /* with no room to spare after it */
    require(text, "there is memory");

    prefix_inst inst;
    size_t column = 0;
    char reason[LONGEST_TEXT];
    if (prefix_parse(&config, text, ADDRESS, &inst, &column) == 0) {
        check_round_trip(&config, &inst);
    } else {
        require(column >= 1 && column <= strlen(text) + 1, "a refusal points into the text");
        require(prefix_explain_parse(&config, text, ADDRESS, reason, sizeof reason) > 0,
                "a refusal has a reason");
    }
    free(text);
    return 0;
}
