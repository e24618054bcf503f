/* Prints each line of its input, "OPCODE %REGISTER NUMBER...". Its arguments are words that choose
 * the configuration: hooks, aliases, abi, +FEATURE. */
#define TOY_IMPLEMENTATION
#include "toy_printer.h"

#undef NDEBUG
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int64_t immediate(const toy_hook_call *call)
{
    return call->inst->operands[call->operand].imm;
}

static void print_operand(const toy_hook_call *call, toy_text *out)
{
    if (call->inst->operands[call->operand].kind == TOY_OPERAND_IMM)
        toy_put_char(out, '#');
    toy_put_operand(call, out, call->operand);
}

static void print_tagged(const toy_hook_call *call, toy_text *out)
{
    toy_put_text(out, call->modifier);
    for (size_t i = 0; i < call->arg_count; i++) {
        toy_put_char(out, '/');
        if (call->args[i].has_value)
            toy_put_int(out, call->args[i].value);
        else
            toy_put_text(out, call->args[i].text);
    }
    if (immediate(call) < 0)
        out->error = TOY_ERROR_IMMEDIATE;
}

static void print_hex(const toy_hook_call *call, toy_text *out)
{
    toy_put_hex(out, (uint64_t)immediate(call));
}

static void print_list(const toy_hook_call *call, toy_text *out)
{
    for (unsigned i = call->operand; i < call->inst->operand_count; i++)
        toy_put_operand(call, out, i);
}

static void print_address(const toy_hook_call *call, toy_text *out)
{
    toy_put_reg(call->config, out, call->inst->operands[call->operand].reg);
    toy_put_char(out, '+');
    toy_put_operand(call, out, call->operand + 1);
}

static bool is_small(const toy_hook_call *call)
{
    return immediate(call) < 100;
}

static const toy_hooks hooks = {
    .print_operand = print_operand,
    .print = { .printTagged = print_tagged,
               .printHex = print_hex,
               .printList = print_list,
               .printAddress = print_address },
    .alias = { .Small = is_small },
};

static toy_config read_config(char **words)
{
    toy_config config = { .flags = 0 };
    for (; *words; words++) {
        if (!strcmp(*words, "hooks"))
            config.hooks = &hooks;
        else if (!strcmp(*words, "aliases"))
            config.flags = TOY_USE_ALIASES;
        else if (!strcmp(*words, "abi"))
            config.alt_names = TOY_ALTNAME_Abi;
        else if (!toy_parse_features(*words, &config.features))
            abort();
    }
    return config;
}

/* An unknown name gives a number that is out of range. */
static toy_inst read_inst(char *line)
{
    toy_inst inst = { .opcode = 0 };
    if (!toy_find_opcode(strtok(line, " \n"), &inst.opcode))
        inst.opcode = TOY_NUM_OPCODES;
    for (const char *word; (word = strtok(NULL, " \n"));) {
        toy_reg reg;
        inst.operands[inst.operand_count++] =
            *word == '%' ? toy_reg_operand(toy_find_reg(word + 1, &reg) ? reg : TOY_NUM_REGS)
                         : toy_imm_operand(strtoll(word, NULL, 0));
    }
    return inst;
}

/* Any smaller buffer gets the start of the same text, and nothing past its end. */
static void check_capacities(const toy_config *config, const toy_inst *inst, const char *whole,
                             int result)
{
    assert(toy_print(config, inst, NULL, 0) == result);
    for (size_t capacity = 1; capacity <= strlen(whole) + 1 && capacity < 40; capacity++) {
        char part[40];
        memset(part, '!', sizeof part);
        assert(toy_print(config, inst, part, capacity) == result);
        assert(strlen(part) == capacity - 1 && !strncmp(part, whole, capacity - 1));
        assert(part[capacity] == '!');
    }
}

int main(int argc, char **argv)
{
    toy_config chosen = read_config(argv + 1);
    const toy_config *config = argc > 1 ? &chosen : NULL;
    char line[200], text[6000];
    while (fgets(line, sizeof line, stdin)) {
        toy_inst inst = read_inst(line);
        int result = toy_print(config, &inst, text, sizeof text);
        assert(strlen(text) == (size_t)(result < 0 ? 0 : result));
        check_capacities(config, &inst, text, result);
        if (result < 0)
            printf("error %d\n", result);
        else
            puts(text);
    }
    return 0;
}
