/* For any description: two instructions of one opcode that pass the check, and that print
 * differently, get different bytes. Usage: lossless ROUNDS. Prints how many pairs were compared. */
#include "expect.h"
#include "toy_printer.h"

enum { REPAIRS = 40, VARIATIONS = 24, MAX_TEXT = 1000 };

typedef struct sample {
    toy_operand operand;
    int size;
    uint8_t bytes[TOY_MAX_SIZE];
    char text[MAX_TEXT];
} sample;

static int store_plainly(const toy_hook_call *call, uint64_t *value)
{
    const toy_operand *operand = &call->inst->operands[call->operand];
    *value =
        operand->kind == TOY_OPERAND_REG ? toy_reg_encoding(operand->reg) : (uint64_t)operand->imm;
    return 0;
}

static int keep_bits(const toy_hook_call *call, uint64_t *bits) /* NOLINT(*-non-const-parameter) */
{
    (void)call;
    (void)bits;
    return 0;
}

/* Hooks that store an operand's first part as it is, and so lose the other parts. Those for whole
 * instructions change nothing. */
static void fill_hooks(toy_hooks *hooks)
{
    for (size_t i = 1; i < sizeof toy_call_rows / sizeof *toy_call_rows; i++) {
        const char *name = toy_missing_hook_texts[toy_call_rows[i].hook];
        toy_encode_hook *hook = strstr(name, "post_encode.") ? keep_bits : store_plainly;
        if (strstr(name, "encode."))
            memcpy((char *)hooks + toy_call_rows[i].member, (void *)&hook, sizeof hook);
    }
}

/* Small numbers, single bits and their neighbours, which are the likeliest to collide. */
static int64_t random_number(uint64_t *random)
{
    uint64_t shape = next_random(random) % 8, small = next_random(random) % 4;
    uint64_t bit = (uint64_t)1 << next_random(random) % (shape % 2 ? 6 : 34);
    return (int64_t)(shape < 2 ? small : shape < 7 ? bit | small / 3 : 0 - bit);
}

static toy_operand random_operand(const toy_config *config, const toy_operand_desc *desc,
                                  uint64_t *random)
{
    size_t count;
    const toy_reg *members = toy_regclass_members(config, desc->regclass, &count);
    if (!(desc->flags & TOY_OPERAND_TAKES_REG) ||
        (desc->flags & TOY_OPERAND_TAKES_IMM && next_random(random) % 2))
        return IMM(random_number(random));
    if (next_random(random) % 8 == 0)
        return REG(NoRegister);
    if (count)
        return toy_reg_operand(members[next_random(random) % count]);
    return toy_reg_operand((toy_reg)(next_random(random) % TOY_NUM_REGS));
}

static void vary(const toy_config *config, toy_inst *inst, unsigned position, uint64_t *random)
{
    const toy_operand_desc *desc = &toy_describe(inst->opcode).operands[position];
    inst->operands[position] = random_operand(config, desc, random);
    if (desc->tie >= 0)
        inst->operands[desc->tie] = inst->operands[position];
}

/* Replaces the operand that the check blames until it blames none. */
static bool make_passing(const toy_config *config, toy_inst *inst, uint64_t *random)
{
    for (unsigned i = 0; i < inst->operand_count; i++) {
        inst->operands[i] = toy_default_operand(config, inst->opcode, i);
        if (next_random(random) % 2)
            vary(config, inst, i, random);
    }
    for (int i = 0; i < REPAIRS; i++) {
        unsigned at;
        int error = toy_check(config, inst, &at);
        EXPECT(!same_text(toy_error_text(error), "unknown error") && at < inst->operand_count);
        if (!error || error <= TOY_ERROR_MISSING_HOOK)
            return !error;
        if (next_random(random) % 4)
            vary(config, inst, at, random);
        else
            inst->operands[at] = toy_default_operand(config, inst->opcode, at);
    }
    return false;
}

static bool take_sample(const toy_config *config, const toy_inst *inst, sample *into)
{
    into->size = toy_encode(config, inst, into->bytes, sizeof into->bytes);
    return into->size > 0 && toy_check(config, inst, NULL) == 0 &&
           toy_print(config, inst, into->text, sizeof into->text) >= 0;
}

/* A field may be read as signed or as unsigned. */
static bool differ_only_in_sign(const toy_operand *a, const toy_operand *b)
{
    if (a->kind != TOY_OPERAND_IMM || b->kind != TOY_OPERAND_IMM || (a->imm < 0) == (b->imm < 0))
        return false;
    uint64_t distance =
        a->imm < 0 ? (uint64_t)b->imm - (uint64_t)a->imm : (uint64_t)a->imm - (uint64_t)b->imm;
    return (distance & (distance - 1)) == 0;
}

/* Returns 1 if the two had to differ in their bytes. */
static long compare(const toy_inst *inst, const sample *a, const sample *b)
{
    if (same_text(a->text, b->text) || differ_only_in_sign(&a->operand, &b->operand))
        return 0;
    if (a->size == b->size && memcmp(a->bytes, b->bytes, (size_t)a->size) == 0) {
        fprintf(stderr, "%s: '%s' and '%s' have the same bytes\n", toy_opcode_name(inst->opcode),
                a->text, b->text);
        exit(1);
    }
    return 1;
}

static long vary_one_operand(const toy_config *config, toy_inst inst, uint64_t *random)
{
    static sample samples[VARIATIONS];
    unsigned position = (unsigned)(next_random(random) % inst.operand_count);
    long pair_count = 0;
    for (size_t i = 0, count = 0; i < VARIATIONS; i++, vary(config, &inst, position, random)) {
        samples[count].operand = inst.operands[position];
        if (!take_sample(config, &inst, &samples[count]))
            continue;
        for (size_t j = 0; j < count; j++)
            pair_count += compare(&inst, &samples[j], &samples[count]);
        count++;
    }
    return pair_count;
}

int main(int argc, char **argv)
{
    static toy_hooks hooks;
    fill_hooks(&hooks);
    uint64_t random = 1;
    long rounds = argc == 2 ? strtol(argv[1], NULL, 10) : 0, pair_count = 0;
    for (long round = 0; round < rounds; round++) {
        toy_config config = { .hooks = round % 2 ? &hooks : NULL,
                              .hw_mode = (toy_hw_mode)(next_random(&random) % TOY_NUM_HWMODES) };
        toy_inst inst = { .opcode = (toy_opcode)(next_random(&random) % TOY_NUM_OPCODES) };
        bool has_encoding = encode_anywhere(&config, &inst) != TOY_ERROR_NO_ENCODING;
        inst.operand_count = toy_describe(inst.opcode).operand_count;
        if (has_encoding && inst.operand_count && make_passing(&config, &inst, &random))
            pair_count += vary_one_operand(&config, inst, &random);
    }
    printf("%ld\n", pair_count);
    return 0;
}
