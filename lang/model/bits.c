#include "model/bits.h"

#include "model/model.h"
#include "model/operator.h"

static uint64_t low_mask(uint32_t width)
{
    return width >= 64 ? UINT64_MAX : ((uint64_t)1 << width) - 1;
}

/* A plane is an array of words with a bit for each position. These two handle at most 64 bits. */
static uint64_t read_plane(const uint64_t *plane, uint32_t from, uint32_t width)
{
    uint32_t shift = from % 64;
    uint64_t bits = plane[from / 64] >> shift;
    if (shift + width > 64)
        bits |= plane[from / 64 + 1] << (64 - shift);
    return bits & low_mask(width);
}

static void add_to_plane(uint64_t *plane, uint32_t at, uint32_t width, uint64_t bits)
{
    uint32_t shift = at % 64;
    plane[at / 64] |= bits << shift;
    if (shift + width > 64)
        plane[at / 64 + 1] |= bits >> (64 - shift);
}

static bool all_known(const td_value *bits)
{
    const uint64_t *known = td_bits_known(bits);
    for (uint32_t at = 0; at < bits->count; at += 64)
        if (known[at / 64] != low_mask(bits->count - at))
            return false;
    return true;
}

const td_run *td_run_reaching(const td_value *bits, uint32_t index)
{
    const td_run *runs = td_bits_runs(bits);
    size_t low = 0, high = td_bits_run_count(bits);
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (runs[middle].at + runs[middle].width <= index)
            low = middle + 1;
        else
            high = middle;
    }
    return runs + low;
}

td_bit td_bits_at(const td_value *bits, uint32_t index)
{
    if (read_plane(td_bits_known(bits), index, 1)) {
        bool is_one = read_plane(td_bits_ones(bits), index, 1);
        return (td_bit){ .kind = is_one ? TD_BIT_ONE : TD_BIT_ZERO };
    }
    const td_run *run = td_run_reaching(bits, index);
    if (run == td_bits_runs_end(bits) || run->at > index)
        return (td_bit){ .kind = TD_BIT_UNSET };
    return (td_bit){ run->is_whole ? TD_BIT_WHOLE : TD_BIT_OF, run->from + (index - run->at),
                     run->source };
}

/* Whether an unresolved value stands for its own bit, rather than being indexed. */
static bool is_own_bit(const td_value *value)
{
    bool is_indexed = value->kind == TD_OPERATION && value->op->always_indexed &&
                      value->type->model->dialect->indexes_bit_operators;
    return value->type->kind == TD_TYPE_BIT && !is_indexed;
}

void td_bits_begin(td_bits_builder *builder, const td_type *type)
{
    td_model *m = type->model;
    size_t words = td_words_for(type->width);
    td_spend(m, words);
    *builder = (td_bits_builder){ .model = m, .type = type, .mark = td_arena_save(&m->scratch) };
    builder->ones = td_arena_alloc(&m->scratch, 2 * words * sizeof(uint64_t) +
                                                    td_array_size(type->width, sizeof(td_run)));
    builder->known = builder->ones + words;
    builder->runs = (td_run *)(builder->known + words);
    for (size_t i = 0; i < words; i++) {
        builder->ones[i] = 0;
        builder->known[i] = 0;
    }
}

void td_bits_begin_from(td_bits_builder *builder, const td_value *bits)
{
    td_bits_begin(builder, bits->type);
    for (size_t i = 0; i < td_words_for(bits->count); i++) {
        builder->ones[i] = td_bits_ones(bits)[i];
        builder->known[i] = td_bits_known(bits)[i];
    }
}

static void add_run(td_bits_builder *builder, td_run run)
{
    if (builder->run_count && !run.is_whole) {
        td_run *last = &builder->runs[builder->run_count - 1];
        if (last->source == run.source && !last->is_whole && last->at + last->width == run.at &&
            last->from + last->width == run.from) {
            last->width += run.width;
            return;
        }
    }
    builder->runs[builder->run_count++] = run;
}

static inline void add_known(td_bits_builder *builder, uint32_t at, uint32_t width, uint64_t ones,
                             uint64_t known)
{
    add_to_plane(builder->ones, at, width, ones & low_mask(width));
    add_to_plane(builder->known, at, width, known & low_mask(width));
}

/* An integer's bits repeat above the 64th. */
static void put_word(td_bits_builder *builder, uint32_t at, uint64_t word, uint32_t from,
                     uint32_t width)
{
    uint64_t rotated = word >> from % 64 | word << (64 - from % 64) % 64;
    for (uint32_t done = 0; done < width; done += 64)
        add_known(builder, at + done, TD_MIN(width - done, 64), rotated, UINT64_MAX);
}

static void require_bit(const td_bits_builder *builder, const td_value *bits, uint32_t index)
{
    if (index >= bits->type->width)
        td_fail_here(builder->model, "bit %u is outside '%s', which is a %s", index,
                     td_quote(builder->model, bits), td_type_text(bits->type));
}

static void put_bits(td_bits_builder *builder, uint32_t at, const td_value *bits, uint32_t from,
                     uint32_t width)
{
    uint32_t end = from + width;
    require_bit(builder, bits, end - 1);
    for (uint32_t done = 0; done < width; done += 64) {
        uint32_t step = TD_MIN(width - done, 64);
        add_known(builder, at + done, step, read_plane(td_bits_ones(bits), from + done, step),
                  read_plane(td_bits_known(bits), from + done, step));
    }
    const td_run *past = td_bits_runs_end(bits);
    for (const td_run *run = td_run_reaching(bits, from); run < past && run->at < end; run++) {
        uint32_t first = run->at > from ? run->at : from;
        add_run(builder, (td_run){ run->source, at + (first - from), run->from + (first - run->at),
                                   TD_MIN(run->at + run->width, end) - first, run->is_whole });
    }
}

void td_bits_put_whole(td_bits_builder *builder, uint32_t at, const td_value *bit)
{
    if (bit->kind == TD_BIT_PART)
        add_run(builder, (td_run){ bit->operands[0], at, (uint32_t)bit->integer, 1, false });
    else if (bit->kind == TD_BIT || bit->kind == TD_UNSET)
        td_bits_put(builder, at, bit, 0, 1);
    else
        add_run(builder, (td_run){ bit, at, 0, 1, true });
}

static void put_unresolved(td_bits_builder *builder, uint32_t at, const td_value *source,
                           uint32_t from, uint32_t width)
{
    if (source->type->kind == TD_TYPE_BITS)
        require_bit(builder, source, from + width - 1);
    if (!is_own_bit(source))
        add_run(builder, (td_run){ source, at, from, width, false });
    else
        for (uint32_t i = 0; i < width; i++)
            td_bits_put_whole(builder, at + i, source);
}

void td_bits_put(td_bits_builder *builder, uint32_t at, const td_value *source, uint32_t from,
                 uint32_t width)
{
    if (!width)
        return;
    switch (source->kind) {
    case TD_UNSET:
        break;
    case TD_BIT:
        put_word(builder, at, source->integer ? UINT64_MAX : 0, 0, width);
        break;
    case TD_INT:
        put_word(builder, at, (uint64_t)source->integer, from, width);
        break;
    case TD_BITS:
        put_bits(builder, at, source, from, width);
        break;
    case TD_VARIABLE:
    case TD_BIT_PART:
    case TD_OPERATION:
        put_unresolved(builder, at, source, from, width);
        break;
    case TD_STRING:
    case TD_LIST:
    case TD_DAG:
    case TD_DEF:
    case TD_ANONYMOUS:
    case TD_INSTANCE:
    case TD_TYPE:
        td_fail_here(builder->model, "'%s' has type %s, and so has no bits",
                     td_quote(builder->model, source), td_type_text(source->type));
    }
}

/* Whether the bits in question are all unset, which is how an operand's field usually is. */
static bool is_unset_between(const td_value *source, uint32_t from, uint32_t width)
{
    if (source->kind != TD_BITS)
        return source->kind == TD_UNSET;
    if (from + width > source->count || width > 64)
        return false;
    const td_run *run = td_run_reaching(source, from);
    return !read_plane(td_bits_known(source), from, width) &&
           (run == td_bits_runs_end(source) || run->at >= from + width);
}

void td_bits_put_resolved(td_bits_builder *builder, const td_run *run, const td_value *source,
                          bool keep_unset)
{
    bool is_unchanged = source == run->source && source->type->kind == TD_TYPE_BITS &&
                        source->kind != TD_BITS && !run->is_whole;
    if (is_unchanged || (keep_unset && is_unset_between(source, run->from, run->width))) {
        add_run(builder, *run);
    } else if (!keep_unset || source->kind != TD_BITS || run->width == 1 || source->is_number) {
        td_bits_put(builder, run->at, source, run->from, run->width);
    } else {
        for (uint32_t i = 0; i < run->width; i++) {
            td_run bit = { run->source, run->at + i, run->from + i, 1, false };
            td_bits_put_resolved(builder, &bit, source, true);
        }
    }
}

static td_summary summarize_runs(const td_bits_builder *builder)
{
    td_summary summary = { .weight = 3 * (uint64_t)builder->type->width };
    for (const td_run *run = builder->runs; run < builder->runs + builder->run_count; run++) {
        td_summarize(&summary, run->source);
        summary.weight += (uint64_t)(run->width - 1) * run->source->weight;
        summary.depends |= TD_OPEN;
        if (run->is_whole && !is_own_bit(run->source))
            summary.depends |= TD_ON_ANY_PASS;
    }
    return summary;
}

static size_t built_size(const td_bits_builder *builder)
{
    return (size_t)((char *)(builder->runs + builder->run_count) - (char *)builder->ones);
}

static bool matches(const td_value *bits, const td_bits_builder *builder)
{
    return bits->kind == TD_BITS && bits->type == builder->type &&
           td_bits_run_count(bits) == builder->run_count &&
           memcmp(bits->operands, builder->ones, built_size(builder)) == 0;
}

static uint32_t hash_of(const td_bits_builder *builder)
{
    uint64_t state = (uintptr_t)builder->type;
    for (const uint64_t *word = builder->ones; word < (const uint64_t *)builder->runs; word++)
        state = td_hash_step(state, *word);
    for (const td_run *run = builder->runs; run < builder->runs + builder->run_count; run++)
        state = td_hash_step(state + run->at + ((uint64_t)run->from << 32), (uintptr_t)run->source);
    return td_hash_finish(state);
}

static const td_value *find_bits(const td_bits_builder *builder, td_probe *probe)
{
    const td_values *values = &builder->model->values;
    if (builder->run_count) {
        *probe = (td_probe){ .anchor = builder->runs[0].source };
        for (size_t i = 1; i < builder->run_count; i++)
            probe->anchor = td_newer(probe->anchor, builder->runs[i].source);
        const td_value *first = td_value_numbered(values, probe->anchor->first_user);
        if (!first || matches(first, builder))
            return first;
    }
    *probe = td_probe_table(values, hash_of(builder));
    for (const td_value *bits; (bits = td_probe_next(values, probe));)
        if (matches(bits, builder))
            return bits;
    return NULL;
}

/* As a number, bits above the 64th wrap round, as they do in llvm-tblgen. */
static const td_value *new_bits(const td_bits_builder *builder)
{
    size_t size = built_size(builder);
    td_value *bits =
        td_node_new(builder->model, TD_BITS, builder->type, summarize_runs(builder), size);
    if (builder->run_count)
        bits->rewrite = builder->model->rewriters[TD_BITS];
    bits->count = builder->type->width;
    bits->run_count = builder->run_count;
    memcpy(bits->operands, builder->ones, size);
    bits->is_number = all_known(bits);
    for (size_t i = 0; bits->is_number && i < td_words_for(bits->count); i++)
        bits->integer |= (int64_t)builder->ones[i];
    return bits;
}

const td_value *td_bits_finish(td_bits_builder *builder)
{
    td_spend(builder->model, builder->run_count);
    td_probe probe;
    const td_value *bits = find_bits(builder, &probe);
    if (!bits)
        bits = td_node_add(builder->model, new_bits(builder), probe);
    td_arena_release(&builder->model->scratch, builder->mark);
    return bits;
}

TD_OUT_OF_LINE static const td_value *build_number(const td_type *type, uint64_t word)
{
    td_bits_builder builder;
    td_bits_begin(&builder, type);
    for (uint32_t at = 0; at < type->width; at += 64)
        add_known(&builder, at, TD_MIN(type->width - at, 64), at ? 0 : word, UINT64_MAX);
    return td_bits_finish(&builder);
}

/* Most are one of a few small numbers, so the latest are kept at hand. */
const td_value *td_bits_from_word(const td_type *type, uint64_t word)
{
    word &= low_mask(type->width);
    size_t index = td_hash_finish(word * 67 + type->width) % TD_RECENT_NUMBERS;
    const td_value **recent = &type->model->values.recent_numbers[index];
    if (!*recent || (*recent)->type != type || (uint64_t)(*recent)->integer != word)
        *recent = build_number(type, word);
    return *recent;
}

const td_value *td_value_bit_at(td_model *m, const td_value *value, uint32_t index)
{
    if (value->kind != TD_BITS || index >= value->count) {
        td_bits_builder builder;
        td_bits_begin(&builder, td_bits_type(m, 1));
        td_bits_put(&builder, 0, value, index, 1);
        value = td_bits_finish(&builder);
        index = 0;
    }
    td_bit bit = td_bits_at(value, index);
    if (bit.source)
        return bit.kind == TD_BIT_WHOLE ? bit.source : td_bit_of(bit.source, (uint32_t)bit.index);
    return bit.kind == TD_BIT_UNSET ? td_unset(m) : td_bit_value(m, bit.kind == TD_BIT_ONE);
}
