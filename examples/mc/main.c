/* A filter that encodes, checks, prints or decodes one instruction a line, for any machine. */
#include "machine.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_LINE = 8192, MAX_BYTES = 256, STATUS_USAGE = 2 };

static const char usage[] = "usage: mc-" QUOTE(
    MC_PREFIX) " MODE [CPU][,+FEATURE][,-FEATURE]... [big-endian]\n"
               "Answers each line of standard input with one line, or with \"error: ...\".\n"
               "  encode  OPCODE %REG 12 ...  ->  the bytes, in hex\n"
               "  check   the same            ->  ok, if every operand fits\n"
               "  print   the same            ->  assembly text\n"
               "  alias   the same            ->  assembly text, using aliases\n"
               "  decode  the bytes, in hex   ->  OPCODE %REG 12 ...\n";

static const char spaces[] = " \t\r\n";

/* Answers with an error, and gives false. `detail` may be NULL. */
static bool refuse(const char *reason, const char *detail)
{
    printf("error: %s%s%s\n", reason, detail ? ": " : "", detail ? detail : "");
    return false;
}

static bool succeeded(int result)
{
    return result >= 0 || refuse(ISA(error_text)(result), NULL);
}

/* Takes a decimal or 0x number of 64 bits, signed or not. */
static bool parse_number(const char *word, int64_t *value)
{
    int base = strpbrk(word, "xX") ? 16 : 10;
    char *end;

    errno = 0;
    *value = word[0] == '-' ? strtoll(word, &end, base) : (int64_t)strtoull(word, &end, base);
    return errno == 0 && *end == '\0';
}

static bool parse_operand(const char *word, mc_operand *operand)
{
    if (word[0] == '%') {
        operand->kind = ISA_CONSTANT(OPERAND_REG);
        return ISA(find_reg)(word + 1, &operand->reg) || refuse("unknown register", word);
    }
    operand->kind = ISA_CONSTANT(OPERAND_IMM);
    return parse_number(word, &operand->imm) || refuse("not a 64-bit number or a %register", word);
}

static bool parse_inst(char *line, mc_inst *inst)
{
    const char *word = strtok(line, spaces);

    memset(inst, 0, sizeof *inst);
    if (!word || !ISA(find_opcode)(word, &inst->opcode))
        return refuse("unknown opcode", word);
    while ((word = strtok(NULL, spaces))) {
        if (inst->operand_count == ISA_CONSTANT(MAX_OPERANDS))
            return refuse("too many operands", NULL);
        if (!parse_operand(word, &inst->operands[inst->operand_count++]))
            return false;
    }
    return true;
}

static bool parse_bytes(const char *line, uint8_t bytes[MAX_BYTES], size_t *length)
{
    *length = 0;
    while (*(line += strspn(line, spaces))) {
        if (!isxdigit((unsigned char)line[0]) || !isxdigit((unsigned char)line[1]))
            return refuse("expected pairs of hex digits", NULL);
        if (*length == MAX_BYTES)
            return refuse("too many bytes", NULL);
        const char pair[] = { line[0], line[1], '\0' };
        bytes[(*length)++] = (uint8_t)strtoul(pair, NULL, 16);
        line += 2;
    }
    return true;
}

static void encode(const mc_config *config, char *line)
{
    mc_inst inst;
    uint8_t bytes[MAX_BYTES];

    if (!parse_inst(line, &inst))
        return;
    int length = ISA(encode)(config, &inst, bytes, sizeof bytes);
    if (!succeeded(length))
        return;
    for (int i = 0; i < length; i++)
        printf("%02x", bytes[i]);
    putchar('\n');
}

static void check(const mc_config *config, char *line)
{
    mc_inst inst;
    unsigned operand = 0;

    if (!parse_inst(line, &inst))
        return;
    int result = ISA(check)(config, &inst, &operand);
    if (result < 0)
        printf("error: operand %u: %s\n", operand, ISA(error_text)(result));
    else
        puts("ok");
}

static void print(const mc_config *config, char *line)
{
    mc_inst inst;
    char text[MAX_LINE];

    if (!parse_inst(line, &inst))
        return;
    int length = ISA(print)(config, &inst, text, sizeof text);
    if (!succeeded(length))
        return;
    if (length >= MAX_LINE) {
        refuse("the text is too long", NULL);
        return;
    }
    /* Some assembly strings span lines, and an answer may not. */
    for (char *newline = text; (newline = strchr(newline, '\n'));)
        *newline = ' ';
    puts(text + strspn(text, spaces));
}

static void decode(const mc_config *config, char *line)
{
    uint8_t bytes[MAX_BYTES];
    size_t length;
    mc_inst inst;

    if (!parse_bytes(line, bytes, &length))
        return;
    int used = ISA(decode)(config, bytes, length, 0, &inst);
    if (!succeeded(used))
        return;
    if ((size_t)used < length) {
        refuse("bytes are left after", ISA(opcode_name)(inst.opcode));
        return;
    }
    fputs(ISA(opcode_name)(inst.opcode), stdout);
    for (unsigned i = 0; i < inst.operand_count; i++) {
        if (inst.operands[i].kind == ISA_CONSTANT(OPERAND_REG))
            printf(" %%%s", ISA(reg_name)(inst.operands[i].reg));
        else
            printf(" %" PRId64, inst.operands[i].imm);
    }
    putchar('\n');
}

typedef struct mode {
    const char *name;
    void (*answer)(const mc_config *config, char *line);
    unsigned flags;
} mode;

static const mode *find_mode(const char *name)
{
    static const mode modes[] = {
        { "encode", encode, 0 }, { "check", check, 0 },
        { "print", print, 0 },   { "alias", print, ISA_CONSTANT(USE_ALIASES) },
        { "decode", decode, 0 },
    };

    for (size_t i = 0; i < sizeof modes / sizeof *modes; i++)
        if (strcmp(modes[i].name, name) == 0)
            return &modes[i];
    return NULL;
}

/* "generic" is a CPU with no features, unless the machine has one of that name. */
static bool parse_cpu(const char *cpu, mc_config *config)
{
    size_t length = strcspn(cpu, ",");

    if (ISA(init_config)(config, cpu))
        return true;
    return length == strlen("generic") && strncmp(cpu, "generic", length) == 0 &&
           ISA(init_config)(config, cpu + length + (cpu[length] == ','));
}

/* Skips what is left of a line that did not fit; gives false if nothing was. */
static bool skip_rest_of_line(void)
{
    bool skipped = false;

    for (int c; (c = getchar()) != EOF && c != '\n';)
        skipped = true;
    return skipped;
}

static void answer_lines(const mode *chosen, const mc_config *config)
{
    char line[MAX_LINE];

    while (fgets(line, sizeof line, stdin)) {
        if (strlen(line) == MAX_LINE - 1 && line[MAX_LINE - 2] != '\n' && skip_rest_of_line())
            refuse("the line is too long", NULL);
        else
            chosen->answer(config, line);
    }
}

int main(int argc, char **argv)
{
    const mode *chosen = argc > 1 ? find_mode(argv[1]) : NULL;
    bool big_endian = argc == 4 && strcmp(argv[3], "big-endian") == 0;
    const char *cpu = argc > 2 ? argv[2] : "";
    mc_config config;

    if (!chosen || (argc > 3 && !big_endian)) {
        fputs(usage, stderr);
        return STATUS_USAGE;
    }
    if (!parse_cpu(cpu, &config)) {
        fprintf(stderr, "%s: unknown CPU or feature in '%s'\n", argv[0], cpu);
        return STATUS_USAGE;
    }
    config.flags = ISA_CONSTANT(STRICT) | chosen->flags;
#ifdef MC_HAS_NO_RULES
    mc_do_without_rules(&config);
#endif
    if (big_endian)
        config.byte_order = ISA_CONSTANT(BIG_ENDIAN);

    answer_lines(chosen, &config);
    if (ferror(stdin) || fclose(stdout) != 0) {
        perror(argv[0]);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
