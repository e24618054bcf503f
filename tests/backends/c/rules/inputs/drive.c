/* Puts the requests on standard input to a machine whose prefix is t, and reports wrong answers.
 *
 * A request is a line that starts with "//> ", so that it can stand beside what it tests:
 *
 *   cpu TEXT                    configures the machine; `cpu` alone is no CPU
 *   set NAME                    then changes that: see change_config()
 *   same HEX | INST | TEXT      each of the three gives the others; HEX is - if there is none
 *   decode HEX => INST          and likewise `encode INST`, `print INST` and `parse TEXT`
 *   assemble TEXT => HEX        and likewise `disassemble HEX` and `reprint TEXT`
 *   check INST => ok
 *   target INST => ADDRESS      where it jumps to
 *   aim ADDRESS INST => INST    makes it jump there
 *   random COUNT [loosely]      whatever random bytes decode to passes try_round_trip()
 *
 * An INST is an opcode and its operands: %R1, %0x80000001, -5 or &0 for a symbol, and /2 after one
 * for a mark. It lies at 0x1000. An answer may be "error: WHY"; with a column or an operand's
 * position, it is "error 3: WHY".
 *
 * All that is decoded, encoded or printed, and some variations of it, must also pass both_ways.h.
 */
#define T_IMPLEMENTATION
#include "both_ways.h"
#include "t_decoder.h"
#include "t_encoder.h"
#include "t_parser.h"
#include "t_printer.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ADDRESS = 0x1000, MAX_TEXT = 2048, MAX_BYTES = 32 };

#define COUNT(array) (sizeof(array) / sizeof *(array))

typedef struct text {
    char chars[MAX_TEXT];
} text;

static t_config config;
static int line_number, checks, failures;
static int variations; /* to try of each instruction */

static void append(text *out, const char *format, ...)
{
    size_t length = strlen(out->chars);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(out->chars + length, sizeof out->chars - length, format, arguments);
    va_end(arguments);
}

static void demand(bool holds, const char *problem, const char *subject)
{
    if (holds)
        return;
    printf("line %d: %s: %s\n", line_number, problem, subject);
    exit(EXIT_FAILURE);
}

/* ---- Names ---- */

static const char *const symbols[] = { "ext", "a.b$c", "two words", "9lives", "q\"\n\x01" };

static const struct {
    const char *name;
    int64_t value;
    bool is_constant;
} numbers[] = {
    { "back", ADDRESS - 16, false },
    { "near", ADDRESS + 16, false },
    { "odd", ADDRESS + 3, false },
    { "far", 0x100000, false },
    { "FOUR", 4, true },
};

static const char *symbol_name(const t_config *unused, int64_t symbol)
{
    (void)unused;
    return (uint64_t)symbol < COUNT(symbols) ? symbols[symbol] : NULL;
}

static bool is_named(const char *known, const char *name, size_t length)
{
    return strlen(known) == length && memcmp(known, name, length) == 0;
}

static bool find_symbol(const t_config *unused, const char *name, size_t length, t_operand *value)
{
    (void)unused;
    for (size_t i = 0; i < COUNT(symbols); i++) {
        if (is_named(symbols[i], name, length)) {
            *value = t_symbol_operand((int64_t)i);
            return true;
        }
    }
    for (size_t i = 0; i < COUNT(numbers); i++) {
        if (is_named(numbers[i].name, name, length)) {
            *value = t_marked(t_imm_operand(numbers[i].value), numbers[i].is_constant);
            return true;
        }
    }
    return false;
}

static const t_hooks hooks = { .symbol_name = symbol_name, .find_symbol = find_symbol };

/* ---- Hooks for the operands that name no method, which store 100 less than the number ---- */

static void print_operand(const t_hook_call *call, t_text *out)
{
    t_put_text(out, "hook:");
    t_put_int(out, call->inst->operands[call->operand].imm);
}

static int encode_operand(const t_hook_call *call, uint64_t *value)
{
    (void)call;
    *value -= 100;
    return 0;
}

static int decode_operand(const t_hook_call *call, uint64_t field, t_inst *inst)
{
    inst->operands[call->operand] = t_imm_operand((int64_t)field + 100);
    return 0;
}

static const t_hooks operand_hooks = { .print_operand = print_operand,
                                       .encode_operand = encode_operand,
                                       .decode_operand = decode_operand };

/* ---- The three forms of an instruction. A reader that fails has put the error in `out`. ---- */

static bool succeeded(int result, text *out)
{
    if (result < 0)
        append(out, "error: %s", t_error_text(result));
    return result >= 0;
}

static t_operand operand_of(char *word)
{
    char *mark = strchr(word, '/');
    t_operand operand = t_imm_operand((int64_t)strtoull(word, NULL, 0));
    if (mark)
        *mark++ = '\0';
    if (*word == '&')
        operand = t_symbol_operand(strtol(word + 1, NULL, 0));
    if (*word == '%') {
        operand = t_reg_operand((t_reg)strtoul(word + 1, NULL, 0));
        demand(operand.reg || t_find_reg(word + 1, &operand.reg), "no such register", word);
    }
    return mark ? t_marked(operand, (uint32_t)strtoul(mark, NULL, 0)) : operand;
}

static bool read_inst(const char *given, t_inst *inst, text *out)
{
    text words = { "" };
    (void)out;
    append(&words, "%s", given);
    char *word = strtok(words.chars, " ");
    *inst = (t_inst){ .address = ADDRESS };
    demand(word && t_find_opcode(word, &inst->opcode), "no such opcode", given);
    while ((word = strtok(NULL, " "))) {
        demand(inst->operand_count < T_MAX_OPERANDS, "too many operands", given);
        inst->operands[inst->operand_count++] = operand_of(word);
    }
    return true;
}

static void write_inst(const t_inst *inst, text *out)
{
    append(out, "%s", t_opcode_name(inst->opcode));
    for (unsigned i = 0; i < inst->operand_count; i++) {
        t_operand operand = inst->operands[i];
        if (operand.kind != T_OPERAND_REG)
            append(out, " %s%" PRId64, operand.kind == T_OPERAND_IMM ? "" : "&", operand.imm);
        else if (t_reg_name(operand.reg))
            append(out, " %%%s", t_reg_name(operand.reg));
        else
            append(out, " %%0x%" PRIx32, operand.reg);
        if (t_mark_of(operand))
            append(out, "/%" PRIu32, t_mark_of(operand));
    }
}

static bool read_bytes(const char *given, t_inst *inst, text *out)
{
    uint8_t bytes[MAX_BYTES] = { 0 };
    size_t count = strlen(given) / 2;
    demand(count <= MAX_BYTES, "too many bytes", given);
    for (size_t i = 0; i < count; i++) {
        const char pair[] = { given[2 * i], given[2 * i + 1], '\0' };
        bytes[i] = (uint8_t)strtoul(pair, NULL, 16);
    }
    int length = t_decode(&config, bytes, count, ADDRESS, inst);
    for (int i = 0; count && i <= variations; i++) {
        uint8_t tried[MAX_BYTES];
        memcpy(tried, bytes, sizeof tried);
        for (int flips = i % 4; flips > 0; flips--)
            tried[random_bits(8) % count] ^= 1U << random_bits(3);
        demand(decodes_alike(&config, tried, count), "a short cut decodes otherwise", given);
    }
    if (length >= 0 && (size_t)length < count)
        append(out, "(%d bytes) ", length);
    return succeeded(length, out);
}

/* Tries the instruction and its variations. */
static void demand_alike(bool (*is_alike)(const t_config *config, const t_inst *inst),
                         const t_inst *inst, const char *complaint)
{
    for (int i = 0; i <= variations; i++) {
        t_inst tried = i ? varied(*inst) : *inst;
        if (is_alike(&config, &tried))
            continue;
        text written = { "" };
        write_inst(&tried, &written);
        demand(false, complaint, written.chars);
    }
}

static void write_bytes(const t_inst *inst, text *out)
{
    uint8_t bytes[MAX_BYTES];
    demand_alike(encodes_alike, inst, "a short cut encodes otherwise");
    int length = t_encode(&config, inst, bytes, sizeof bytes);
    for (int i = 0; succeeded(length, out) && i < length; i++)
        append(out, "%02x", bytes[i]);
}

/* The text is given in a block of its own size, so that a sanitizer sees a read past its end. */
static bool read_text(const char *given, t_inst *inst, text *out)
{
    size_t column = 0, size = strlen(given) + 1;
    char *exact = malloc(size);
    text message;
    if (!exact)
        abort();
    memcpy(exact, given, size);
    int error = t_parse(&config, exact, ADDRESS, inst, &column);
    int length = t_explain_parse(&config, exact, ADDRESS, message.chars, sizeof message.chars);
    char start[4];
    demand(t_explain_parse(&config, exact, ADDRESS, start, sizeof start) == length &&
               strncmp(start, message.chars, 3) == 0 && strlen(start) < sizeof start,
           "a small buffer gets another explanation", given);
    free(exact);
    demand(!error == !length, "the explanation disagrees with the parser", given);
    if (error)
        append(out, "error %zu: %s", column, message.chars);
    return !error;
}

/* Each run of spaces and tabs becomes one space. */
static void write_text(const t_inst *inst, text *out)
{
    text printed = { "" };
    demand_alike(prints_alike, inst, "a short cut prints otherwise");
    if (!succeeded(t_print(&config, inst, printed.chars, sizeof printed.chars), out))
        return;
    const char *gap = "";
    for (char *word = strtok(printed.chars, " \t"); word; word = strtok(NULL, " \t")) {
        append(out, "%s%s", gap, word);
        gap = " ";
    }
}

/* ---- Other questions about an instruction ---- */

static void write_verdict(const t_inst *inst, text *out)
{
    unsigned position;
    demand_alike(encodes_alike, inst, "a short cut checks otherwise");
    int error = t_check(&config, inst, &position);
    if (error)
        append(out, "error %u: %s", position, t_error_text(error));
    else
        append(out, "ok");
}

static void write_target(const t_inst *inst, text *out)
{
    uint64_t target = 0;
    int position = t_branch_target(&config, inst, &target);
    if (succeeded(position, out))
        append(out, "0x%" PRIx64 " by operand %d", target, position);
}

static bool read_aimed(const char *given, t_inst *inst, text *out)
{
    char *rest;
    uint64_t target = strtoull(given, &rest, 0);
    text before = { "" }, after = { "" };
    read_inst(rest, inst, out);
    write_inst(inst, &before);
    int result = t_set_branch_target(&config, inst, target);
    write_inst(inst, &after);
    demand(result >= 0 || !strcmp(before.chars, after.chars), "an error changed it", given);
    return succeeded(result, out);
}

/* ---- Requests ---- */

static const struct question {
    const char *name;
    bool (*read)(const char *given, t_inst *inst, text *out);
    void (*write)(const t_inst *inst, text *out);
} questions[] = {
    { "decode", read_bytes, write_inst },   { "encode", read_inst, write_bytes },
    { "print", read_inst, write_text },     { "parse", read_text, write_inst },
    { "assemble", read_text, write_bytes }, { "disassemble", read_bytes, write_text },
    { "reprint", read_text, write_text },   { "check", read_inst, write_verdict },
    { "target", read_inst, write_target },  { "aim", read_aimed, write_inst },
};

static text answer(const char *name, const char *given)
{
    text out = { "" };
    t_inst inst;
    size_t i = 0;
    while (strcmp(questions[i].name, name) != 0)
        demand(++i < COUNT(questions), "no such request", name);
    if (questions[i].read(given, &inst, &out))
        questions[i].write(&inst, &out);
    return out;
}

static void expect(const char *name, const char *given, const char *wanted)
{
    text got = answer(name, given);
    checks++;
    if (strcmp(got.chars, wanted) != 0 && ++failures <= 50)
        printf("line %d: %s %s\n  want %s\n  got  %s\n", line_number, name, given, wanted,
               got.chars);
}

/* Ends `line` at the separator, and returns what follows that. */
static char *split(char *line, const char *separator)
{
    char *place = strstr(line, separator);
    demand(place != NULL, "this is incomplete", line);
    line[place - line] = '\0';
    return place + strlen(separator);
}

static void expect_same(char *hex)
{
    char *inst = split(hex, " | "), *written = split(inst, " | ");
    if (strcmp(hex, "-") != 0) {
        expect("check", inst, "ok");
        expect("encode", inst, hex);
        expect("decode", hex, inst);
    }
    expect("print", inst, written);
    expect("parse", written, inst);
}

static uint8_t random_byte(void)
{
    static uint64_t state = 1;
    state = state * 6364136223846793005U + 1442695040888963407U;
    return (uint8_t)(state >> 56);
}

static bool is_error(const text *got)
{
    return strncmp(got->chars, "error", strlen("error")) == 0;
}

/* It encodes to bytes that decode the same, and its text assembles to those bytes. Taken loosely,
 * any step may refuse, and the text may assemble to other bytes that are written the same. */
static void try_round_trip(const t_inst *inst, bool is_loose)
{
    text operands = { "" }, hex = { "" }, written = { "" };
    write_inst(inst, &operands);
    write_bytes(inst, &hex);
    write_text(inst, &written);
    if (!is_loose || !is_error(&hex))
        expect("decode", hex.chars, operands.chars);
    if (!is_loose) {
        expect("assemble", written.chars, hex.chars);
    } else if (!is_error(&written)) {
        text again = answer("assemble", written.chars);
        if (!is_error(&again))
            expect("disassemble", again.chars, written.chars);
    }
}

static void try_random_bytes(const char *given)
{
    char *manner;
    long count = strtol(given, &manner, 10), before = checks;
    for (long i = 0; i < count; i++) {
        uint8_t bytes[MAX_BYTES];
        t_inst inst;
        for (size_t j = 0; j < sizeof bytes; j++)
            bytes[j] = random_byte();
        if (t_decode(&config, bytes, sizeof bytes, ADDRESS, &inst) >= 0)
            try_round_trip(&inst, strcmp(manner, " loosely") == 0);
    }
    demand(checks - before > count / 100, "too few of the bytes were of use", given);
}

static void change_config(const char *name)
{
    if (strcmp(name, "no-aliases") == 0)
        config.flags &= ~(unsigned)T_USE_ALIASES;
    else if (strcmp(name, "lax") == 0)
        config.flags &= ~(unsigned)T_STRICT;
    else if (strcmp(name, "all-zero") == 0)
        memset(&config, 0, sizeof config);
    else if (strcmp(name, "big-endian") == 0)
        config.byte_order = T_BIG_ENDIAN;
    else if (strcmp(name, "no-symbols") == 0)
        config.hooks = NULL;
    else if (strcmp(name, "hooks") == 0)
        config.hooks = &operand_hooks;
    else
        demand(false, "no such setting", name);
}

static void choose_cpu(const char *cpu)
{
    demand(t_init_config(&config, cpu), "no such CPU", cpu);
    config.hooks = &hooks;
}

static void follow(char *name)
{
    char *given = name + strcspn(name, " ");
    if (*given)
        *given++ = '\0';

    variations = strcmp(name, "random") == 0 ? 1 : 100;
    if (strcmp(name, "cpu") == 0) {
        choose_cpu(given);
    } else if (strcmp(name, "set") == 0) {
        change_config(given);
    } else if (strcmp(name, "same") == 0) {
        expect_same(given);
    } else if (strcmp(name, "random") == 0) {
        try_random_bytes(given);
    } else {
        const char *wanted = split(given, " => ");
        expect(name, given, wanted);
    }
}

int main(void)
{
    choose_cpu("");
    for (text line; fgets(line.chars, sizeof line.chars, stdin);) {
        line_number++;
        line.chars[strcspn(line.chars, "\n")] = '\0';
        if (strncmp(line.chars, "//> ", 4) == 0)
            follow(line.chars + 4);
    }
    printf("%d of %d answers are wrong\n", failures, checks);
    return failures || !checks ? EXIT_FAILURE : EXIT_SUCCESS;
}
