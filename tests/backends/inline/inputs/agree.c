/* Usage: agree CPU little|big TRIES
 *
 * Holds t_inline.h to t_encode() and t_decode(), on seeded bytes and operands. Each instruction
 * starts from bytes that decode to it, which are then changed a few bits at a time. */
#define T_IMPLEMENTATION
#include "t_decoder.h"
#include "t_encoder.h"
#include "t_inline.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ROOM = T_MAX_SIZE + 8 };

static t_config config;
static unsigned long identified, emitted, refused, deferred;

static uint64_t random_bits(void)
{
    static uint64_t state = 1;
    state ^= state << 13;
    state ^= state >> 7;
    return state ^= state << 17;
}

static void expect(bool holds, const char *what, t_opcode opcode, const uint8_t *bytes)
{
    if (holds)
        return;
    fprintf(stderr, "%s: %s, with the bytes", t_opcode_name(opcode), what);
    for (size_t i = 0; i < T_MAX_SIZE; i++)
        fprintf(stderr, " %02x", bytes[i]);
    fputc('\n', stderr);
    exit(EXIT_FAILURE);
}

/* ---- Between the two kinds of operand ---- */

/* A parameter has its operand's name, made into an identifier. */
static t_operand named(const t_inst *inst, const char *parameter)
{
    t_desc desc = t_describe(inst->opcode);
    for (unsigned i = 0; i < desc.operand_count; i++) {
        const char *own = desc.operands[i].name, *rest = parameter;
        for (; *own && (*own == *rest || (*own == '.' && *rest == '_')); own++)
            rest++;
        if (!*own && (!*rest || strcmp(rest, "_") == 0 || strcmp(rest, "_2") == 0))
            return inst->operands[i];
    }
    abort();
}

static int64_t as_int64_t(t_operand operand)
{
    return operand.imm;
}

static t_hw_reg as_t_hw_reg(t_operand operand)
{
    t_reg form = t_reg_on_cpu(&config, operand.reg);
    uint32_t number = form ? (uint32_t)t_reg_encoding(form) : UINT32_MAX;
    return t_named_hw_reg(number, operand.reg);
}

static t_hw_operand as_t_hw_operand(t_operand operand)
{
    return operand.kind == T_OPERAND_REG ? t_hw_reg_operand(as_t_hw_reg(operand))
                                         : t_hw_imm_operand(as_int64_t(operand));
}

static bool is_int64_t(t_operand operand, int64_t got)
{
    return operand.kind == T_OPERAND_IMM && operand.imm == got;
}

static bool is_t_hw_reg(t_operand operand, t_hw_reg got)
{
    return operand.kind == T_OPERAND_REG && as_t_hw_reg(operand).number == got.number;
}

static bool is_t_hw_operand(t_operand operand, t_hw_operand got)
{
    return got.is_reg ? is_t_hw_reg(operand, got.reg) : is_int64_t(operand, got.imm);
}

/* ---- Calls by opcode ---- */

/* With a capacity of 0 it takes the emitter that does not check. */
static int emit(const t_inst *inst, uint8_t *bytes, size_t capacity)
{
    (void)named, (void)as_t_hw_operand, (void)is_t_hw_operand; /* not every machine needs them */
#define INSTRUCTION(name, unchecked, checked)                                                      \
    case T_OP_##name:                                                                              \
        return capacity ? t_try_emit_##name checked : (int)t_emit_##name unchecked;
#define GETTER(position, type, getter)
#define END
    switch (inst->opcode) {
#include "calls.h"
    default:
        return T_ERROR_OPCODE;
    }
#undef INSTRUCTION
#undef GETTER
#undef END
}

static bool getters_give(const t_inst *inst, const uint8_t *bytes)
{
    unsigned agreeing = 0;
    (void)bytes;
#define INSTRUCTION(name, unchecked, checked) case T_OP_##name:
#define GETTER(position, type, getter)                                                             \
    agreeing += is_##type(inst->operands[position], getter(bytes));
#define END return agreeing == inst->operand_count;
    switch (inst->opcode) {
#include "calls.h"
    default:
        return false;
    }
}

/* ---- The checks ---- */

static void check_emitters(const t_inst *inst)
{
    uint8_t wanted[ROOM] = { 0 }, checked[ROOM] = { 0 }, unchecked[ROOM] = { 0 };
    int size = t_encode(&config, inst, wanted, ROOM), own = emit(inst, checked, ROOM);
    if (own < 0) {
        /* It need not take a literal, or a second way to say something. */
        t_inst back;
        t_opcode opcode;
        bool is_plain =
            size > 0 && t_identify(wanted, ROOM, &opcode) > 0 &&
            t_decode(&config, wanted, ROOM, 0, &back) > 0 && opcode == inst->opcode &&
            !memcmp(back.operands, inst->operands, inst->operand_count * sizeof *inst->operands);
        expect(!is_plain, "refused what fits", inst->opcode, wanted);
        expect(!memcmp(checked, unchecked, ROOM), "stored, and refused", inst->opcode, checked);
        refused++;
        return;
    }
    expect(own == size, "took what does not fit", inst->opcode, checked);
    expect(emit(inst, unchecked, 0) == size && !memcmp(checked, wanted, ROOM) &&
               !memcmp(unchecked, wanted, ROOM),
           "emitted other bytes", inst->opcode, checked);
    expect(size == 1 || emit(inst, checked, (size_t)size - 1) == T_ERROR_CAPACITY,
           "ignored the capacity", inst->opcode, checked);
    emitted++;
}

/* Changes one operand. If that makes no difference, the emitters have no parameter for it. */
static void check_near_miss(t_inst inst)
{
    if (!inst.operand_count)
        return;
    unsigned position = (unsigned)(random_bits() % inst.operand_count);
    t_operand *operand = &inst.operands[position];
    uint8_t before[ROOM] = { 0 }, after[ROOM] = { 0 };
    int size = emit(&inst, before, ROOM), tie = t_describe(inst.opcode).operands[position].tie;
    uint64_t step = (uint64_t)1 << random_bits() % (random_bits() % 2 ? 8 : 64);
    if (operand->kind == T_OPERAND_REG)
        operand->reg = (t_reg)((operand->reg + step + random_bits() % 2) % T_NUM_REGS);
    else
        operand->imm = (int64_t)((uint64_t)operand->imm + (random_bits() % 2 ? step : 0 - step));
    if (tie >= 0)
        inst.operands[tie] = *operand;
    if (emit(&inst, after, ROOM) != size || memcmp(before, after, ROOM) != 0)
        check_emitters(&inst);
}

/* True if the bytes are an instruction that has inline code. They end where a block does. */
static bool check_bytes(const uint8_t *given, size_t length, t_inst *inst)
{
    uint8_t *bytes = malloc(length ? length : 1);
    memcpy(bytes, given, length);
    t_opcode opcode = 0;
    int size = t_decode(&config, bytes, length, 0, inst), own = t_identify(bytes, length, &opcode);
    if (own == T_ERROR_OPCODE) {
        deferred++;
    } else if (own < 0) {
        expect(size < 0, "not identified", size < 0 ? 0 : inst->opcode, given);
        expect(own == size || length < T_MAX_SIZE, "another error", 0, given);
    } else {
        expect(own == size && opcode == inst->opcode, "identified wrongly", opcode, given);
        expect(getters_give(inst, bytes), "a getter differs", opcode, given);
        check_emitters(inst);
        check_near_miss(*inst);
        identified++;
    }
    free(bytes);
    return own > 0;
}

static void check_opcode(t_opcode opcode, long tries)
{
    uint8_t start[ROOM] = { 0 }, bytes[ROOM];
    t_inst inst = { .opcode = opcode };
    int size = emit(&inst, start, 0);
    for (long i = 0; size > 0 && i < tries; i++) {
        memcpy(bytes, start, ROOM);
        for (uint64_t flips = i ? 1 + random_bits() % 3 : 0; flips; flips--)
            bytes[random_bits() % (size_t)size] ^= (uint8_t)(1U << random_bits() % 8);
        if (check_bytes(bytes, ROOM, &inst) && inst.opcode == opcode)
            memcpy(start, bytes, ROOM);
        check_bytes(bytes, random_bits() % ((size_t)size + 1), &inst);
    }
}

int main(int argc, char **argv)
{
    if (argc != 4 || !t_init_config(&config, argv[1]))
        return EXIT_FAILURE;
    config.byte_order = strcmp(argv[2], "big") == 0 ? T_BIG_ENDIAN : T_LITTLE_ENDIAN;
    long tries = strtol(argv[3], NULL, 10);
    for (t_opcode opcode = 0; opcode < T_NUM_OPCODES; opcode++)
        check_opcode(opcode, tries);
    for (long i = 0; i < tries * 20; i++) {
        uint8_t bytes[ROOM];
        t_inst inst;
        for (size_t j = 0; j < ROOM; j++)
            bytes[j] = (uint8_t)(random_bits() >> 32);
        check_bytes(bytes, ROOM, &inst);
    }
    printf("identified %lu\ndeferred %lu\nemitted %lu\nrefused %lu\n", identified, deferred,
           emitted, refused);
    return identified && emitted ? EXIT_SUCCESS : EXIT_FAILURE;
}
