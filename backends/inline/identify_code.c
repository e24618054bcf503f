/* prefix_identify(): the decoder's decision tree as switches. One tree serves all sizes and
 * namespaces, over words that are as long as the longest instruction. */
#include "backends/c/decision_tree.h"
#include "backends/inline/settled_rules.h"
#include "backends/inline/writers.h"

#include <inttypes.h>

typedef struct identifier {
    inline_writer *out;
    c_writer *w;
    c_candidate_list candidates; /* in the order in which the decoder tries them */
    size_t shortest, longest;
    target_pattern *patterns; /* theirs, as they lie in the words */
    c_numbers nodes;
    uint64_t tested[TARGET_MAX_WORDS]; /* the bits on which the enclosing switches are */
} identifier;

/* ---- Candidates ---- */

static void add_candidates(identifier *id, const target_pattern_group *group, size_t rank)
{
    for (size_t i = 0; i < group->count; i++) {
        if (!cpu_satisfies(id->out->cpu, group->patterns[i].encoding->condition))
            continue;
        ARRAY_PUSH(id->out->memory, &id->candidates,
                   (c_candidate){ .pattern = &group->patterns[i], .rank = rank });
        id->shortest = id->shortest && id->shortest < group->size ? id->shortest : group->size;
        id->longest = id->longest > group->size ? id->longest : group->size;
    }
}

static bool find_candidates(identifier *id)
{
    const machine *cpu = id->out->cpu;
    const prefix_config *config = &cpu->config;
    target_patterns all;
    if (!target_read_patterns(cpu->model, c_selected_opcodes(id->w->unit), &all))
        return false;
    size_t mode = config->hw_mode % target_encodings_of(cpu->model)->mode_count;
    size_t count = config->namespace_count ? config->namespace_count : all.namespaces.count;
    for (size_t rank = 0; rank < count; rank++) {
        size_t space = config->namespace_count ? config->namespaces[rank] : rank;
        for (size_t i = 0; i < all.groups.count; i++)
            if (all.groups.items[i].space == space && all.groups.items[i].mode == mode)
                add_candidates(id, &all.groups.items[i], rank);
    }
    ARRAY_SORT(&id->candidates, c_compare_candidates, NULL);
    return true;
}

static const uint64_t *in_words(const identifier *id, const uint64_t *bits, size_t size)
{
    uint8_t bytes[TARGET_MAX_SIZE] = { 0 };
    uint64_t *words = POOL_ARRAY(id->out->memory, uint64_t, (id->longest + 7) / 8);
    place_bits(&id->out->maker, bits, size, bytes);
    for (size_t word = 0; word * 8 < id->longest; word++)
        words[word] = word_of_bytes(id->out, bytes, id->longest, word);
    return words;
}

/* Returns the position of the root. */
static size_t make_tree(identifier *id)
{
    size_t count = id->candidates.count;
    target_encoding *encodings = POOL_ARRAY(id->out->memory, target_encoding, count);
    c_candidate_list numbered = { 0 };
    id->patterns = POOL_ARRAY(id->out->memory, target_pattern, count);
    for (size_t i = 0; i < count; i++) {
        const target_pattern *own = id->candidates.items[i].pattern;
        encodings[i].bits = in_words(id, own->encoding->bits, own->encoding->size);
        encodings[i].size = id->longest;
        id->patterns[i].encoding = &encodings[i];
        id->patterns[i].mask = in_words(id, own->mask, own->encoding->size);
        ARRAY_PUSH(id->out->memory, &numbered, (c_candidate){ &id->patterns[i], i + 1, i });
    }
    return c_add_decision_tree(&id->nodes, &numbered, C_TREE_SMALL);
}

/* ---- Leaves ---- */

static void indent(const identifier *id, size_t depth)
{
    buffer_repeat(&id->w->out, ' ', 4 * depth);
}

/* Adds a term to a condition. */
static buffer *term(buffer *condition, const char *joint)
{
    buffer_text(condition, condition->length ? joint : "");
    return condition;
}

/* Writes a statement, under the condition unless that is empty, and frees the condition. */
static void write_if(const identifier *id, size_t depth, buffer *condition, const char *statement)
{
    if (condition->length) {
        indent(id, depth++);
        c_printf(id->w, "if (%s)\n", buffer_string(condition));
    }
    indent(id, depth);
    c_printf(id->w, "%s\n", statement);
    buffer_free(condition);
}

static void test_fixed_bits(const identifier *id, size_t number, buffer *condition)
{
    const target_pattern *pattern = &id->patterns[number];
    size_t size = id->candidates.items[number].pattern->encoding->size;
    if (size > id->shortest)
        buffer_printf(condition, "length >= %zu", size);
    for (size_t word = 0; word * 8 < id->longest; word++) {
        uint64_t mask = pattern->mask[word] & ~id->tested[word];
        if (mask)
            buffer_printf(term(condition, " && "), "(words[%zu] & 0x%" PRIX64 ") == 0x%" PRIX64,
                          word, mask, pattern->encoding->bits[word] & mask);
    }
}

static void test_repeats(const form_operand *operand, buffer *condition)
{
    for (size_t i = 0; i < operand->bits.count; i++) {
        const stored_bit *bit = &operand->bits.items[i];
        if (bit->place != bit->first_place)
            buffer_printf(term(condition, " && "), "!((bytes[%zu] >> %zu ^ bytes[%zu] >> %zu) & 1)",
                          bit->place / 8, bit->place % 8, bit->first_place / 8,
                          bit->first_place % 8);
    }
}

/* What the operands must be for the bytes to be this instruction, and what leaves them to the
 * general decoder. */
static void test_operands(const identifier *id, const form *instr, buffer *valid, buffer *deferred)
{
    for (size_t i = 0; i < instr->zeros; i++)
        buffer_printf(term(valid, " && "), "!bytes[%zu]", instr->encoding->size + i);
    for (size_t i = 0; i < instr->operand_count; i++) {
        const form_operand *operand = &instr->operands[i];
        if (!is_parameter(operand))
            continue;
        const map_names *names = &operand->map->names;
        const char *code = code_in_bytes(id->out, instr, operand);
        test_repeats(operand, valid);
        if (names->has_code)
            buffer_printf(term(valid, " && "), "%s(%s)", names->has_code, code);
        if (names->marks_literal)
            buffer_printf(term(deferred, " || "), "%s(%s)", names->marks_literal, code);
    }
}

/* Writes what follows a match of the fixed bits. True if that always returns. */
static bool write_match(const identifier *id, const target_encoding *encoding, size_t depth)
{
    const c_unit *unit = id->w->unit;
    const form *instr = id->out->forms[encoding->instr->opcode];
    const char *defer = c_expand(unit, "return PREFIX_ERROR_OPCODE;");
    buffer valid = { 0 }, deferred = { 0 }, cut_short = { 0 };
    if (!instr || instr->fault || instr->encoding != encoding) {
        write_if(id, depth, &deferred, defer);
        return true;
    }
    if (instr->size > encoding->size) {
        buffer_printf(&cut_short, "length < %zu", instr->size);
        write_if(id, depth, &cut_short, c_expand(unit, "return PREFIX_ERROR_TRUNCATED;"));
    }
    test_operands(id, instr, &valid, &deferred);
    if (deferred.length)
        write_if(id, depth, &deferred, defer);
    bool is_certain = !valid.length;
    write_if(id, depth, &valid,
             pool_printf(id->out->memory, "return *opcode = %s, %zu;",
                         unit->target_names->opcodes.items[encoding->instr->opcode], instr->size));
    return is_certain;
}

/* True if it always returns. */
static bool write_leaf(const identifier *id, const uint64_t *numbers, size_t depth)
{
    for (; *numbers; numbers++) {
        size_t number = (size_t)*numbers - 1;
        const target_encoding *encoding = id->candidates.items[number].pattern->encoding;
        buffer condition = { 0 };
        test_fixed_bits(id, number, &condition);
        if (!condition.length) {
            if (write_match(id, encoding, depth))
                return true;
            continue;
        }
        indent(id, depth);
        c_printf(id->w, "if (%s) {\n", buffer_finish(&condition, id->out->memory));
        write_match(id, encoding, depth + 1);
        indent(id, depth);
        c_printf(id->w, "}\n");
    }
    return false;
}

/* ---- Switches ---- */

/* True if it always returns. */
static bool write_node(identifier *id, size_t position, size_t depth)
{
    const uint64_t *nodes = id->nodes.values.items, *node = nodes + position;
    if (!node[0])
        return write_leaf(id, node + 1, depth);

    size_t word = (size_t)node[1] / 64, shift = (size_t)node[1] % 64;
    uint64_t last = node[0], outer = id->tested[word];
    id->tested[word] |= last << shift;
    indent(id, depth);
    c_printf(id->w, "switch (words[%zu] >> %zu & 0x%" PRIX64 ") {\n", word, shift, last);
    for (uint64_t value = 0; value <= last; value++) {
        size_t child = (size_t)node[2 + value];
        if (!nodes[child] && !nodes[child + 1])
            continue;
        indent(id, depth);
        c_printf(id->w, "case 0x%" PRIX64 ":\n", value);
        if (!write_node(id, child, depth + 1)) {
            indent(id, depth + 1);
            c_printf(id->w, "break;\n");
        }
    }
    indent(id, depth);
    c_printf(id->w, "default:\n");
    indent(id, depth + 1);
    c_printf(id->w, "break;\n");
    indent(id, depth);
    c_printf(id->w, "}\n");
    id->tested[word] = outer;
    return false;
}

bool write_identify(inline_writer *out)
{
    c_writer *w = out->w;
    identifier id = { .out = out, .w = w, .nodes.memory = out->memory };
    if (!find_candidates(&id))
        return false;
    if (!id.candidates.count)
        id.shortest = id.longest = 1;

    c_template(w, "inline.identify");
    c_printf(w, "{\n    if (length < %zu)\n        return PREFIX_ERROR_TRUNCATED;\n", id.shortest);
    c_printf(w, "    const uint64_t words[] = {\n");
    for (size_t word = 0; word * 8 < id.longest; word++)
        c_printf(w, "        prefix_load_padded(bytes, length, %zu, %zu),\n", word * 8,
                 word_size(id.longest, word));
    c_printf(w, "    };\n    (void)words;\n    (void)opcode;\n");
    if (!write_node(&id, make_tree(&id), 1))
        c_printf(w, "    return length < %zu ? PREFIX_ERROR_TRUNCATED : PREFIX_ERROR_INVALID;\n",
                 id.longest);
    c_printf(w, "}\n");
    return true;
}
