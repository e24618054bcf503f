#include "backends/assembler/program.h"
#include "backends/assembler/syntax.h"

#include <ctype.h>
#include <inttypes.h>
#include <strings.h>

typedef enum directive_kind {
    NUMBERS,
    STRING,
    STRING_WITH_NUL,
    SPACE,
    FILL,
    ALIGN,
    ALIGN_BYTES,
    ALIGN_POWER,
    ORIGIN,
    CONSTANT,
    IGNORED,     /* it means nothing for flat bytes */
    OUT_OF_SCOPE /* it needs an object file or macros */
} directive_kind;

struct directive {
    const char *name;
    directive_kind kind;
    size_t size; /* of each number; 0 for the machine's word */
};

/* clang-format off */
static const directive directives[] = {
    { ".byte", NUMBERS, 1 }, { ".word", NUMBERS, 0 },
    { ".2byte", NUMBERS, 2 }, { ".half", NUMBERS, 2 }, { ".hword", NUMBERS, 2 }, { ".short", NUMBERS, 2 },
    { ".4byte", NUMBERS, 4 }, { ".long", NUMBERS, 4 }, { ".int", NUMBERS, 4 },
    { ".8byte", NUMBERS, 8 }, { ".quad", NUMBERS, 8 }, { ".dword", NUMBERS, 8 },
    { ".ascii", STRING, 0 }, { ".asciz", STRING_WITH_NUL, 0 }, { ".string", STRING_WITH_NUL, 0 },
    { ".space", SPACE, 0 }, { ".skip", SPACE, 0 }, { ".zero", SPACE, 0 }, { ".fill", FILL, 0 },
    { ".align", ALIGN, 0 }, { ".balign", ALIGN_BYTES, 0 }, { ".p2align", ALIGN_POWER, 0 },
    { ".org", ORIGIN, 0 }, { ".equ", CONSTANT, 0 }, { ".set", CONSTANT, 0 }, { ".equiv", CONSTANT, 0 },
    { ".text", IGNORED, 0 }, { ".globl", IGNORED, 0 }, { ".global", IGNORED, 0 },
    { ".local", IGNORED, 0 }, { ".type", IGNORED, 0 }, { ".size", IGNORED, 0 },
    { ".file", IGNORED, 0 }, { ".ident", IGNORED, 0 },
    { ".section", OUT_OF_SCOPE, 0 }, { ".data", OUT_OF_SCOPE, 0 }, { ".bss", OUT_OF_SCOPE, 0 },
    { ".rodata", OUT_OF_SCOPE, 0 }, { ".comm", OUT_OF_SCOPE, 0 }, { ".extern", OUT_OF_SCOPE, 0 },
    { ".weak", OUT_OF_SCOPE, 0 }, { ".reloc", OUT_OF_SCOPE, 0 }, { ".macro", OUT_OF_SCOPE, 0 },
    { ".endm", OUT_OF_SCOPE, 0 }, { ".rept", OUT_OF_SCOPE, 0 }, { ".irp", OUT_OF_SCOPE, 0 },
    { ".endr", OUT_OF_SCOPE, 0 }, { ".if", OUT_OF_SCOPE, 0 }, { ".ifdef", OUT_OF_SCOPE, 0 },
    { ".ifndef", OUT_OF_SCOPE, 0 }, { ".else", OUT_OF_SCOPE, 0 }, { ".endif", OUT_OF_SCOPE, 0 },
    { ".include", OUT_OF_SCOPE, 0 },
};
/* clang-format on */

/* ---- Recognising ---- */

static const directive *find_directive(const char *name, size_t length)
{
    for (const directive *each = directives; each < directives + COUNT_OF(directives); each++)
        if (strncasecmp(each->name, name, length) == 0 && !each->name[length])
            return each;
    return NULL;
}

bool is_directive(const char *name, size_t length)
{
    return find_directive(name, length) != NULL;
}

static void add_unknown(program *p, const char *name, size_t length)
{
    td_suggestions near = { .wanted = pool_bytes(p->memory, name, length) };
    for (size_t i = 0; i < COUNT_OF(directives); i++)
        if (directives[i].kind < IGNORED)
            td_suggest(&near, directives[i].name);
    add_fault(p, name, "unknown directive '%s'%s", near.wanted, did_you_mean(p->memory, &near));
}

static void add_constant(program *p, const char *name)
{
    size_t length = name_length(name);
    const char *comma = skip_blanks(name + length);
    if (!length)
        add_fault(p, name, "expected a name");
    else if (*comma != ',')
        add_fault(p, comma, "expected ','");
    else
        define_constant(p, name, length, comma + 1);
}

void add_directive(program *p, const char *name, size_t length)
{
    const directive *found = find_directive(name, length);
    const char *operands = skip_blanks(name + length);
    if (!found)
        add_unknown(p, name, length);
    else if (found->kind == OUT_OF_SCOPE)
        add_fault(
            p, name,
            "'%s' is not supported: there are no object files, sections, relocations or macros",
            found->name);
    else if (found->kind == CONSTANT)
        add_constant(p, operands);
    else if (found->kind != IGNORED)
        add_statement(p, (statement){ .kind = found->kind < SPACE ? STATEMENT_DATA : STATEMENT_GAP,
                                      .text = operands,
                                      .directive = found });
}

/* ---- Operands ---- */

static const char *place_in(const engine_text *source)
{
    return skip_blanks(source->text + source->at);
}

static bool is_at_end(const program *p, const engine_text *source)
{
    return !*place_in(source) || comment_at(p->cpu, place_in(source));
}

bool expect_end(program *p, const engine_text *source)
{
    return is_at_end(p, source) ||
           fail_at(p, place_in(source), "expected the end of the statement");
}

static bool take_comma(engine_text *source)
{
    const char *next = place_in(source);
    if (*next == ',')
        source->at = (size_t)(next + 1 - source->text);
    return *next == ',';
}

typedef struct number {
    int64_t value;
    const char *place; /* NULL if it was left out */
} number;

static bool read_number(program *p, engine_text *source, number *read)
{
    prefix_operand operand;
    *read = (number){ .place = place_in(source) };
    if (!engine_evaluate(&p->config, source, &operand))
        return fail_in(p, source);
    read->value = operand.imm;
    return true;
}

/* It may be read as signed or as unsigned. */
static bool check_fits(program *p, number given, size_t size)
{
    if (size == sizeof given.value)
        return true;
    int64_t half = (int64_t)1 << (size * 8 - 1);
    return (given.value >= -half && given.value < 2 * half) ||
           fail_at(p, given.place, "%" PRId64 " does not fit in %zu byte%s", given.value, size,
                   size == 1 ? "" : "s");
}

static bool check_range(program *p, number given, int64_t lowest, int64_t highest, const char *what)
{
    return (given.value >= lowest && given.value <= highest) ||
           fail_at(p, given.place, "the %s %" PRId64 " is not in %" PRId64 "...%" PRId64, what,
                   given.value, lowest, highest);
}

/* ---- Data ---- */

static bool read_numbers(program *p, engine_text *source, size_t size)
{
    bool all_fit = true;
    do {
        number read;
        if (!read_number(p, source, &read))
            return false;
        all_fit = all_fit && check_fits(p, read, size);
        machine_store(p->cpu, (uint8_t *)buffer_reserve(&p->data, size), (uint64_t)read.value,
                      size);
        p->data.length += size;
        source->address += size;
    } while (take_comma(source));
    return all_fit;
}

/* Reads what follows a backslash. Returns the byte, or -1. */
static int read_escape(const char **text)
{
    static const char digits[] = "0123456789abcdef";
    bool is_hex = **text == 'x';
    const char *first = *text + is_hex, *at = first;
    int radix = is_hex ? 16 : 8, value = 0;
    for (const char *digit; at - first < (is_hex ? 2 : 3) &&
                            (digit = memchr(digits, tolower((unsigned char)*at), (size_t)radix));
         at++)
        value = value * radix + (int)(digit - digits);
    if (at == first)
        return engine_escaped_char(*(*text)++);
    *text = at;
    return value <= UINT8_MAX && !(is_hex && isxdigit((unsigned char)*at)) ? value : -1;
}

static bool read_string(program *p, engine_text *source)
{
    const char *start = place_in(source), *at = start + 1;
    if (*start != '"')
        return fail_at(p, start, "expected a string in double quotes");
    while (*at != '"') {
        const char *place = at++;
        if (!*place)
            return fail_at(p, start, "this string has no end");
        int byte = *place == '\\' ? read_escape(&at) : (unsigned char)*place;
        if (byte < 0)
            return fail_at(p, place, "this escape stands for no byte");
        buffer_char(&p->data, (char)byte);
    }
    source->at = (size_t)(at + 1 - source->text);
    return true;
}

static bool read_strings(program *p, engine_text *source, bool have_nul)
{
    do {
        if (!read_string(p, source))
            return false;
        buffer_repeat(&p->data, '\0', have_nul);
    } while (take_comma(source));
    return true;
}

bool run_data(program *p)
{
    const directive *data = current_statement(p)->directive;
    engine_text source = begin_text(p, current_statement(p)->text);
    source.takes_any_name = true;
    bool is_read = data->kind == NUMBERS
                       ? read_numbers(p, &source, data->size ? data->size : p->cpu->data_word_size)
                       : read_strings(p, &source, data->kind == STRING_WITH_NUL);
    return is_read && expect_end(p, &source);
}

/* ---- Gaps ---- */

enum { MAX_GAP_OPERANDS = 3, MAX_ALIGNMENT_POWER = 30 };

typedef struct gap {
    uint64_t size;
    number filler; /* without one, an alignment is filled with instructions and the rest with 0 */
    size_t filler_size;
} gap;

/* All but the first may be left out. A size that rested on later addresses might never settle. */
static bool read_gap_operands(program *p, number *operands, size_t most)
{
    engine_text source = begin_text(p, current_statement(p)->text);
    source.takes_any_name = true;
    for (size_t i = 0; i == 0 || (i < most && take_comma(&source)); i++) {
        if (i && *place_in(&source) == ',')
            continue;
        if (!read_number(p, &source, &operands[i]))
            return false;
        if (p->uses.horizon > p->current + 1)
            return fail_at(p, operands[i].place, "this cannot depend on a label that comes later");
    }
    return expect_end(p, &source);
}

static bool measure_space(program *p, gap *made)
{
    number operands[MAX_GAP_OPERANDS] = { 0 };
    if (!read_gap_operands(p, operands, 2) ||
        !check_range(p, operands[0], 0, MAX_PROGRAM_SIZE, "size"))
        return false;
    *made = (gap){ (uint64_t)operands[0].value, operands[1], 1 };
    return true;
}

static bool measure_fill(program *p, gap *made)
{
    number operands[MAX_GAP_OPERANDS] = { [1] = { .value = 1 } };
    if (!read_gap_operands(p, operands, 3) ||
        !check_range(p, operands[0], 0, MAX_PROGRAM_SIZE, "count") ||
        !check_range(p, operands[1], 1, 8, "size"))
        return false;
    *made = (gap){ (uint64_t)(operands[0].value * operands[1].value), operands[2],
                   (size_t)operands[1].value };
    return true;
}

static bool measure_alignment(program *p, bool is_power, gap *made)
{
    number operands[MAX_GAP_OPERANDS] = { [2] = { .value = MAX_PROGRAM_SIZE } };
    if (!read_gap_operands(p, operands, 3) ||
        !check_range(p, operands[0], 0, is_power ? MAX_ALIGNMENT_POWER : MAX_PROGRAM_SIZE,
                     is_power ? "power" : "alignment") ||
        !check_range(p, operands[2], 1, MAX_PROGRAM_SIZE, "limit"))
        return false;
    uint64_t alignment = (uint64_t)operands[0].value;
    alignment = is_power ? (uint64_t)1 << alignment : alignment ? alignment : 1;
    if (alignment & (alignment - 1))
        return fail_at(p, operands[0].place, "the alignment %" PRIu64 " is not a power of two",
                       alignment);
    uint64_t size = (0 - current_statement(p)->address) & (alignment - 1);
    *made = (gap){ size <= (uint64_t)operands[2].value ? size : 0, operands[1], 1 };
    return true;
}

static bool measure_origin(program *p, gap *made)
{
    number operands[MAX_GAP_OPERANDS] = { 0 };
    if (!read_gap_operands(p, operands, 2))
        return false;
    statement *origin = current_statement(p);
    uint64_t wanted = (uint64_t)operands[0].value;
    if (!p->has_origin)
        p->origin = origin->address = wanted;
    if (wanted < origin->address)
        return fail_at(p, operands[0].place,
                       "'.org' cannot go back from 0x%" PRIx64 " to 0x%" PRIx64, origin->address,
                       wanted);
    *made = (gap){ wanted - origin->address, operands[1], 1 };
    return true;
}

/* The bytes of the machine's Padding in the first form that is long enough, or 0. */
static size_t assemble_padding(const program *p, size_t least_size, uint8_t *bytes)
{
    const char *text = p->cpu->padding;
    engine_text source = { .text = text, .length = strlen(text), .least_size = least_size };
    prefix_inst inst;
    int size = engine_assemble(&p->cpu->config, &source, &inst, bytes);
    return size > 0 ? (size_t)size : 0;
}

/* As few instructions as will do, after zeros for the bytes that none can fill. */
static void store_padding(const program *p, uint8_t *bytes, size_t size)
{
    uint8_t short_form[PREFIX_MAX_SIZE], long_form[PREFIX_MAX_SIZE];
    size_t short_size = size ? assemble_padding(p, 0, short_form) : 0;
    size_t long_size = short_size ? assemble_padding(p, short_size + 1, long_form) : 0;
    for (; long_size && size >= long_size; size -= long_size)
        memcpy(bytes + size - long_size, long_form, long_size);
    for (; short_size && size >= short_size; size -= short_size)
        memcpy(bytes + size - short_size, short_form, short_size);
}

static bool measure_gap(program *p, directive_kind kind, gap *made)
{
    if (kind == SPACE)
        return measure_space(p, made);
    if (kind == FILL)
        return measure_fill(p, made);
    if (kind == ORIGIN)
        return measure_origin(p, made);
    return measure_alignment(p, kind == ALIGN ? p->cpu->aligns_by_powers : kind == ALIGN_POWER,
                             made);
}

bool run_gap(program *p, uint8_t *bytes)
{
    statement *current = current_statement(p);
    directive_kind kind = current->directive->kind;
    gap made = { .filler_size = 1 };
    current->size = 0;
    if (!measure_gap(p, kind, &made))
        return false;
    if (made.size > MAX_PROGRAM_SIZE)
        return fail_at(p, current->text, "a program may have at most %d bytes", MAX_PROGRAM_SIZE);
    current->size = (uint32_t)made.size;

    if (bytes && !made.filler.place && kind >= ALIGN && kind <= ALIGN_POWER)
        store_padding(p, bytes, current->size);
    for (size_t at = 0; bytes && made.filler.value && at < current->size; at += made.filler_size)
        machine_store(p->cpu, bytes + at, (uint64_t)made.filler.value, made.filler_size);
    return check_fits(p, made.filler, made.filler_size);
}
