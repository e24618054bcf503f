#include "backends/target/patterns.h"

#include "backends/target/model.h"

typedef struct placed_pattern {
    size_t space, mode;
    target_pattern pattern;
} placed_pattern;

typedef struct pattern_reader {
    target_model *model;
    const target_encodings *encodings;
    const bool *is_wanted;
    bool needs_size;    /* where some encodings give a Size, those without one are not decoded */
    string_list *names; /* of the namespaces */
    key_index namespaces;
    ARRAY(placed_pattern) found;
} pattern_reader;

/* ---- Gathering ---- */

typedef void encoding_visitor(pattern_reader *reader, const target_encoding *encoding, size_t mode);

static void visit_encodings(pattern_reader *reader, encoding_visitor *visit)
{
    const target_instrs *instrs = &reader->model->instrs;
    for (size_t mode = 0; mode < reader->encodings->mode_count; mode++) {
        for (size_t i = 0; i < instrs->count; i++) {
            const target_instr *instr = &instrs->items[i];
            const target_encoding *encoding = target_encoding_of(reader->encodings, instr, mode);
            if (encoding && !target_instr_is(instr, TARGET_FLAG_CODEGEN_ONLY) &&
                !target_instr_is(instr, TARGET_FLAG_ASM_PARSER_ONLY))
                visit(reader, encoding, mode);
        }
        for (size_t i = 0; i < reader->encodings->additional_count; i++)
            visit(reader, reader->encodings->additional[i], mode);
    }
}

static void survey(pattern_reader *reader, const target_encoding *encoding, size_t mode)
{
    (void)mode;
    budget_focus(encoding->record);
    reader->needs_size |= encoding->states_size;
    pool *memory = reader->model->memory;
    size_t known = reader->namespaces.count;
    if (key_index_add_name(memory, &reader->namespaces, encoding->decoder_namespace) == known)
        ARRAY_PUSH(memory, reader->names, encoding->decoder_namespace);
}

static void add_pattern(pattern_reader *reader, const target_encoding *encoding, size_t mode)
{
    if (!reader->is_wanted[encoding->instr->opcode] ||
        (reader->needs_size && !encoding->states_size))
        return;

    pool *memory = reader->model->memory;
    uint64_t *mask = POOL_ARRAY(memory, uint64_t, target_encoding_words(encoding));
    size_t count = 0;
    for (size_t i = 0; i < target_encoding_words(encoding); i++) {
        mask[i] = encoding->fixed[i] & ~encoding->soft_fail[i];
        count += (size_t)__builtin_popcountll(mask[i]);
    }
    size_t space = key_index_find_name(&reader->namespaces, encoding->decoder_namespace);
    ARRAY_PUSH(memory, &reader->found, (placed_pattern){ space, mode, { encoding, mask, count } });
}

/* ---- Order ---- */

static int compare_groups(const placed_pattern *a, const placed_pattern *b)
{
    int order = COMPARE_NUMBERS(a->space, b->space);
    order = order ? order : COMPARE_NUMBERS(a->mode, b->mode);
    return order ? order : COMPARE_NUMBERS(a->pattern.encoding->size, b->pattern.encoding->size);
}

/* 0 if the same bits match both, which are of one size. */
static int compare_bits(const target_pattern *a, const target_pattern *b)
{
    int order = COMPARE_NUMBERS(b->fixed_bit_count, a->fixed_bit_count);
    for (size_t i = 0; !order && i < target_encoding_words(a->encoding); i++) {
        order = COMPARE_NUMBERS(b->mask[i], a->mask[i]);
        order = order ? order
                      : COMPARE_NUMBERS(a->encoding->bits[i] & a->mask[i],
                                        b->encoding->bits[i] & b->mask[i]);
    }
    return order;
}

/* Whether a hook may turn the bits down and leave them to another instruction. */
static bool may_decline(const target_encoding *encoding)
{
    if (encoding->decode)
        return !encoding->decoder_is_complete;
    for (size_t i = 0; i < encoding->layout->count; i++)
        if (encoding->layout->fields[i].decode && !encoding->layout->fields[i].decoder_is_complete)
            return true;
    return false;
}

/* Of patterns with the same bits, the choosier come first. */
static int compare_patterns(const void *left, const void *right, const void *context)
{
    (void)context;
    const placed_pattern *first = left, *second = right;
    const target_encoding *a = first->pattern.encoding, *b = second->pattern.encoding;
    int order = compare_groups(first, second);
    order = order ? order : compare_bits(&first->pattern, &second->pattern);
    order = order ? order : COMPARE_NUMBERS(b->condition->count, a->condition->count);
    order = order ? order : COMPARE_NUMBERS(a->condition->number, b->condition->number);
    return order ? order : COMPARE_NUMBERS(may_decline(b), may_decline(a));
}

/* ---- Conflicts ---- */

/* From the most significant bit, with a dot for each bit that may be anything. */
static const char *pattern_text(pool *memory, const target_pattern *pattern)
{
    size_t width = pattern->encoding->size * 8;
    char *text = POOL_ARRAY(memory, char, width + 1);
    for (size_t i = 0; i < width; i++) {
        const char *symbols = pattern->mask[i / 64] >> i % 64 & 1 ? "01" : "..";
        text[width - 1 - i] = symbols[pattern->encoding->bits[i / 64] >> i % 64 & 1];
    }
    return text;
}

static bool may_coexist(const target_pattern *first, const target_pattern *second)
{
    const target_encoding *a = first->encoding, *b = second->encoding;
    return compare_bits(first, second) != 0 || a->condition != b->condition ||
           a->instr == b->instr || may_decline(a) ||
           (target_is_bare_number(a) && target_is_bare_number(b));
}

static bool report_conflict(target_model *model, const target_pattern *first,
                            const target_pattern *second)
{
    const td_record *earlier = first->encoding->record, *later = second->encoding->record;
    report_record_error(
        model->report, later, "a decoder cannot tell '%s', with the bits %s, from '%s'",
        td_record_name(later), pattern_text(model->memory, second), td_record_name(earlier));
    report_record_note(model->report, earlier,
                       "'%s' has the bits %s; give one of them another DecoderNamespace or "
                       "AssemblerPredicate, or set its isCodeGenOnly",
                       td_record_name(earlier), pattern_text(model->memory, first));
    return false;
}

static bool check_group(target_model *model, const target_pattern_group *group)
{
    bool ok = true;
    for (size_t i = 1; i < group->count; i++)
        if (!may_coexist(&group->patterns[i - 1], &group->patterns[i]))
            ok = report_conflict(model, &group->patterns[i - 1], &group->patterns[i]);
    return ok;
}

/* ---- Groups ---- */

static void make_groups(pattern_reader *reader, target_patterns *patterns)
{
    pool *memory = reader->model->memory;
    const placed_pattern *found = reader->found.items;
    target_pattern *all = POOL_ARRAY(memory, target_pattern, reader->found.count);
    for (size_t i = 0; i < reader->found.count; i++) {
        all[i] = found[i].pattern;
        if (i == 0 || compare_groups(&found[i - 1], &found[i]) != 0)
            ARRAY_PUSH(memory, &patterns->groups,
                       (target_pattern_group){ found[i].space, found[i].mode, all[i].encoding->size,
                                               &all[i], 0 });
        patterns->groups.items[patterns->groups.count - 1].count++;
    }
}

static void number_namespaces(pattern_reader *reader)
{
    pool *memory = reader->model->memory;
    ARRAY_PUSH(memory, reader->names, "");
    key_index_add_name(memory, &reader->namespaces, "");
    visit_encodings(reader, survey);

    ARRAY_SORT(reader->names, compare_strings, NULL);
    reader->namespaces = (key_index){ 0 };
    for (size_t i = 0; i < reader->names->count; i++)
        key_index_add_name(memory, &reader->namespaces, reader->names->items[i]);
}

string_list target_namespaces(target_model *model)
{
    string_list names = { 0 };
    pattern_reader reader = { .model = model, .encodings = &model->encodings, .names = &names };
    number_namespaces(&reader);
    return names;
}

bool target_read_patterns(target_model *model, const bool *is_wanted, target_patterns *patterns)
{
    *patterns = (target_patterns){ 0 };
    pattern_reader reader = { .model = model,
                              .encodings = target_encodings_of(model),
                              .is_wanted = is_wanted,
                              .names = &patterns->namespaces };
    if (!reader.encodings)
        return false;

    number_namespaces(&reader);
    visit_encodings(&reader, add_pattern);
    ARRAY_SORT(&reader.found, compare_patterns, NULL);
    make_groups(&reader, patterns);

    /* Modes share most encodings, so one mode's conflicts are enough to report. */
    const target_pattern_group *faulty = NULL;
    for (size_t i = 0; i < patterns->groups.count; i++) {
        const target_pattern_group *group = &patterns->groups.items[i];
        if ((!faulty || faulty->mode == group->mode) && !check_group(model, group))
            faulty = group;
    }
    return !faulty;
}
