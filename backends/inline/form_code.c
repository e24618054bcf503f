/* An instruction's emitters and getters. */
#include "backends/inline/writers.h"

#include <inttypes.h>

/* ---- Words ---- */

word_bit word_bit_of(const inline_writer *out, size_t size, size_t place)
{
    size_t word = place / 64, byte = place / 8 % 8;
    if (out->cpu->config.byte_order == PREFIX_BIG_ENDIAN)
        byte = word_size(size, word) - 1 - byte;
    return (word_bit){ word, byte * 8 + place % 8 };
}

uint64_t word_of_bytes(const inline_writer *out, const uint8_t *bytes, size_t size, size_t word)
{
    uint64_t value = 0;
    for (size_t byte = word * 8; byte < word * 8 + word_size(size, word); byte++)
        value |= (uint64_t)bytes[byte] << word_bit_of(out, size, byte * 8).shift;
    return value;
}

static const char *address_of_word(pool *memory, size_t word)
{
    return word ? pool_printf(memory, "bytes + %zu", word * 8) : "bytes";
}

/* ---- Runs of bits ---- */

/* Bits that are neighbours both in a code and in a word. */
typedef struct bit_run {
    word_bit start;
    size_t code_bit, width;
} bit_run;

typedef ARRAY(bit_run) run_list;

static run_list runs_of(const inline_writer *out, const form *instr, const form_operand *operand,
                        bool has_repeats)
{
    run_list runs = { 0 };
    for (size_t i = 0; i < operand->bits.count; i++) {
        const stored_bit *bit = &operand->bits.items[i];
        word_bit at = word_bit_of(out, instr->size, bit->place);
        bit_run *last = runs.count ? &runs.items[runs.count - 1] : NULL;
        if (!has_repeats && bit->place != bit->first_place)
            continue;
        if (last && at.word == last->start.word && at.shift == last->start.shift + last->width &&
            bit->code_bit == last->code_bit + last->width)
            last->width++;
        else
            ARRAY_PUSH(out->memory, &runs, (bit_run){ at, bit->code_bit, 1 });
    }
    return runs;
}

static void put_moved_bits(buffer *text, const char *source, size_t from, size_t width, size_t to)
{
    buffer_printf(text, "(%s", source);
    if (from)
        buffer_printf(text, " >> %zu", from);
    buffer_printf(text, " & 0x%" PRIX64 ")", ones_below(width));
    if (to)
        buffer_printf(text, " << %zu", to);
}

const char *code_in_bytes(const inline_writer *out, const form *instr, const form_operand *operand)
{
    run_list runs = runs_of(out, instr, operand, false);
    buffer text = { 0 };
    for (const bit_run *run = runs.items; run < TD_END(runs); run++) {
        const char *word = pool_printf(
            out->memory, "%s(%s, %zu)", c_expand(out->w->unit, "prefix_load_word"),
            address_of_word(out->memory, run->start.word), word_size(instr->size, run->start.word));
        buffer_text(&text, text.length ? " |\n        " : "");
        put_moved_bits(&text, word, run->start.shift, run->width, run->code_bit);
    }
    return runs.count ? buffer_finish(&text, out->memory) : "0";
}

/* ---- Emitters ---- */

typedef struct parameter {
    const form_operand *operand;
    const char *name;
} parameter;

typedef ARRAY(parameter) parameter_list;

static parameter_list name_parameters(const inline_writer *out, const form *instr)
{
    c_scope scope = c_inner_scope(out->w->unit);
    c_reserve(&scope, "bytes", strlen("bytes"));
    c_reserve(&scope, "capacity", strlen("capacity"));
    parameter_list parameters = { 0 };
    for (size_t i = 0; i < instr->operand_count; i++) {
        const form_operand *operand = &instr->operands[i];
        if (is_parameter(operand))
            ARRAY_PUSH(out->memory, &parameters,
                       (parameter){ operand, c_claim_quietly(&scope, "", operand->name) });
    }
    return parameters;
}

static void end_signature(const inline_writer *out, const parameter_list *parameters)
{
    for (size_t i = 0; i < parameters->count; i++) {
        const parameter *each = &parameters->items[i];
        c_printf(out->w, ", %s %s", map_type(out, each->operand->map), each->name);
    }
    c_printf(out->w, ")\n{\n");
}

static void store_word(const inline_writer *out, const form *instr,
                       const parameter_list *parameters, size_t word)
{
    c_writer *w = out->w;
    c_printf(w, "    prefix_store_word(%s, %zu, ", address_of_word(out->memory, word),
             word_size(instr->size, word));
    c_hex(w, word_of_bytes(out, instr->bytes, instr->size, word));
    for (size_t i = 0; i < parameters->count; i++) {
        const parameter *each = &parameters->items[i];
        const char *code =
            pool_printf(out->memory, "%s(%s)", each->operand->map->names.code_of, each->name);
        run_list runs = runs_of(out, instr, each->operand, true);
        for (size_t j = 0; j < runs.count; j++) {
            const bit_run *run = &runs.items[j];
            if (run->start.word != word)
                continue;
            buffer_text(&w->out, " |\n        ");
            put_moved_bits(&w->out, code, run->code_bit, run->width, run->start.shift);
        }
    }
    c_printf(w, ");\n");
}

static void write_check(c_writer *w, const parameter *checked)
{
    const operand_map *map = checked->operand->map;
    c_printf(w, "    if (!%s(%s))\n        return ", map->names.admits, checked->name);
    if (map_is_mixed(map))
        c_printf(w, "%s.is_reg ? PREFIX_ERROR_REGISTER : ", checked->name);
    if (map_holds(map, VALUE_IMM))
        c_printf(w, "PREFIX_ERROR_IMMEDIATE;\n");
    else
        c_printf(w, "PREFIX_ERROR_REGISTER;\n");
}

static const char *claim(const inline_writer *out, const form *instr, const char *stem,
                         const char *name)
{
    c_unit *unit = out->w->unit;
    return c_claim(&unit->names, instr->encoding->instr->record, c_expand(unit, stem), name);
}

/* `name` is the opcode's own, so that it is settled alike in all that is named after it. */
static void write_emitters(const inline_writer *out, const form *instr, const char *name)
{
    c_writer *w = out->w;
    const char *emit = claim(out, instr, "prefix_emit_", name);
    const char *try_emit = claim(out, instr, "prefix_try_emit_", name);
    parameter_list parameters = name_parameters(out, instr);

    c_printf(w, "static inline size_t %s(uint8_t *bytes", emit);
    end_signature(out, &parameters);
    for (size_t word = 0; word * 8 < instr->size; word++)
        store_word(out, instr, &parameters, word);
    c_printf(w, "    return %zu;\n}\n", instr->size);

    c_printf(w, "\nstatic inline int %s(uint8_t *bytes, size_t capacity", try_emit);
    end_signature(out, &parameters);
    for (size_t i = 0; i < parameters.count; i++)
        write_check(w, &parameters.items[i]);
    c_printf(w, "    if (capacity < %zu)\n        return PREFIX_ERROR_CAPACITY;\n", instr->size);
    c_printf(w, "    return (int)%s(bytes", emit);
    for (size_t i = 0; i < parameters.count; i++)
        c_printf(w, ", %s", parameters.items[i].name);
    c_printf(w, ");\n}\n");
}

/* ---- Getters ---- */

static void write_getter(const inline_writer *out, const form *instr, const char *name,
                         const form_operand *operand)
{
    const char *getter =
        claim(out, instr, "prefix_get_", pool_printf(out->memory, "%s_%s", name, operand->name));
    c_printf(out->w, "\nstatic inline %s %s(const uint8_t *bytes)\n{\n%s    return %s(%s);\n}\n",
             map_type(out, operand->map), getter, operand->bits.count ? "" : "    (void)bytes;\n",
             operand->map->names.value_of, code_in_bytes(out, instr, operand));
}

void write_form(inline_writer *out, const form *instr)
{
    const target_instr *described = instr->encoding->instr;
    const c_unit *unit = out->w->unit;
    const char *name =
        unit->target_names->opcodes.items[described->opcode] + strlen(c_expand(unit, "PREFIX_OP_"));
    c_printf(out->w, "\n/* %s: ", name);
    char *text = pool_string(out->memory, described->asm_string);
    for (char *tab = text; (tab = strchr(tab, '\t'));)
        *tab = ' ';
    c_comment_text(out->w, text);
    c_printf(out->w, " */\n");

    write_emitters(out, instr, name);
    for (size_t i = 0; i < instr->operand_count; i++)
        write_getter(out, instr, name, &instr->operands[i]);
}
