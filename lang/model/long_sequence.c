#include "model/long_sequence.h"

#include "model/model.h"

/* The result of a join keeps its elements in a reserve, with room on both sides. The next join
 * writes into that room and shares the rest, if its operand still reaches the edge of what is used.
 * Hashes are polynomial, so that of a join follows from those of its operands. */
#define HASH_BASE 0x01000193U

typedef struct reserve {
    char *floor, *begin, *end, *ceiling; /* one more byte follows, for a NUL */
} reserve;

/* What follows the node. The elements come next, unless they are in a reserve. */
typedef struct storage {
    reserve *home;
    uint32_t hash;
} storage;

/* A stretch of elements, as bytes. */
typedef struct piece {
    const char *bytes;
    size_t size;
    reserve *home;
} piece;

/* What identifies a sequence. Its elements are the two pieces, one after the other. */
typedef struct sequence_key {
    td_kind kind;
    td_spelling spelling;
    const td_type *type;
    size_t count;
    uint32_t hash;
    piece head, tail;
} sequence_key;

static storage *storage_of(const td_value *value)
{
    return (storage *)td_notes(value)->operands;
}

static uint32_t base_power(size_t exponent)
{
    uint32_t power = 1;
    for (uint32_t square = HASH_BASE; exponent; exponent /= 2) {
        if (exponent % 2)
            power *= square;
        square *= square;
    }
    return power;
}

static uint32_t hash_text(const char *text, size_t length)
{
    uint32_t hash = 0;
    for (size_t i = 0; i < length; i++)
        hash = hash * HASH_BASE + (unsigned char)text[i];
    return hash;
}

static uint32_t hash_items(uint32_t hash, const td_value *const *items, size_t count)
{
    for (size_t i = 0; i < count; i++)
        hash = hash * HASH_BASE + td_hash_finish((uintptr_t)items[i]);
    return hash;
}

static uint32_t hash_of(const td_value *value)
{
    if (value->kind == TD_STRING)
        return value->count < TD_LONG_BYTES ? hash_text(value->text, value->count)
                                            : storage_of(value)->hash;
    return value->count < TD_LONG_ITEMS ? hash_items(0, value->items, value->count)
                                        : storage_of(value)->hash;
}

static td_summary summarize_items(td_summary summary, const td_value *const *items, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (items[i])
            td_summarize(&summary, items[i]);
    return summary;
}

static td_summary summary_of(const td_value *value)
{
    return (td_summary){ value->depends, value->depth, value->weight };
}

static bool same_bytes(const char *bytes, piece expected)
{
    return bytes == expected.bytes || !expected.size ||
           memcmp(bytes, expected.bytes, expected.size) == 0;
}

static const td_value *find_sequence(const td_model *m, const sequence_key *key, td_probe *probe)
{
    uint64_t content = (uint64_t)key->count << 32 | key->hash;
    *probe = td_probe_table(
        &m->values, td_hash_finish(td_hash_step((uintptr_t)key->type + key->spelling, content)));
    for (const td_value *value; (value = td_probe_next(&m->values, probe));)
        if (value->kind == key->kind && value->type == key->type && value->count == key->count &&
            value->is_code == (key->spelling == TD_CODE) && same_bytes(value->text, key->head) &&
            same_bytes(value->text + key->head.size, key->tail))
            return value;
    return NULL;
}

static void copy_pieces(char *to, const sequence_key *key)
{
    if (key->head.size)
        memcpy(to, key->head.bytes, key->head.size);
    if (key->tail.size)
        memcpy(to + key->head.size, key->tail.bytes, key->tail.size);
}

static reserve *new_reserve(td_model *m, const sequence_key *key)
{
    size_t size = key->head.size + key->tail.size;
    size_t before = key->tail.home ? td_word_aligned(size) : 0;
    size_t after = key->head.home ? size : 0;
    td_spend(m, size / 64);
    reserve *home = TD_ALLOC(&m->arena, reserve, 1);
    home->floor = td_arena_alloc(&m->arena, before + size + after + 1);
    home->begin = home->floor + before;
    home->end = home->begin + size;
    home->ceiling = home->end + after;
    copy_pieces(home->begin, key);
    *home->end = '\0';
    return home;
}

/* Puts a long join's elements side by side, copying as little as it can. */
static piece store_join(td_model *m, const sequence_key *key)
{
    piece head = key->head, tail = key->tail;
    size_t size = head.size + tail.size;
    reserve *home = head.home;
    if (home && head.bytes + head.size == home->end &&
        home->ceiling - home->end >= (ptrdiff_t)tail.size) {
        memcpy(home->end, tail.bytes, tail.size);
        home->end += tail.size;
        *home->end = '\0';
        return (piece){ head.bytes, size, home };
    }
    home = tail.home;
    if (home && tail.bytes == home->begin && home->begin - home->floor >= (ptrdiff_t)head.size) {
        home->begin -= head.size;
        memcpy(home->begin, head.bytes, head.size);
        return (piece){ home->begin, size, home };
    }
    home = new_reserve(m, key);
    return (piece){ home->begin, size, home };
}

static const td_value *new_sequence(td_model *m, const sequence_key *key, td_summary summary)
{
    bool is_string = key->kind == TD_STRING;
    bool holds_elements = !key->tail.size;
    td_check_limit(m, is_string ? TD_OPTION_MAX_STRING : TD_OPTION_MAX_LIST,
                   key->kind == TD_DAG ? key->count / 2 - 1 : key->count);
    td_value *value = td_node_new(m, key->kind, key->type, summary,
                                  sizeof(storage) + (holds_elements ? key->head.size + 1 : 0));
    piece whole = { 0 };
    if (holds_elements) {
        char *bytes = (char *)(storage_of(value) + 1);
        copy_pieces(bytes, key);
        bytes[key->head.size] = '\0';
        whole.bytes = bytes;
    } else {
        whole = store_join(m, key);
    }
    *storage_of(value) = (storage){ whole.home, key->hash };
    value->text = whole.bytes;
    value->has_reserve = whole.home != NULL;
    value->is_code = key->spelling == TD_CODE;
    value->count = (uint32_t)key->count;
    if (!is_string)
        value->rewrite = m->rewriters[key->kind];
    return value;
}

static const td_value *intern_sequence(td_model *m, const sequence_key *key, td_summary summary)
{
    td_probe probe;
    const td_value *known = find_sequence(m, key, &probe);
    return known ? known : td_node_add(m, new_sequence(m, key, summary), probe);
}

static sequence_key string_key(const td_model *m, const char *text, size_t length,
                               td_spelling spelling)
{
    return (sequence_key){ TD_STRING,
                           spelling,
                           m->types.string,
                           length,
                           hash_text(text, length),
                           .head = { .bytes = text, .size = length } };
}

const td_value *td_long_string(td_model *m, const char *text, size_t length, td_spelling spelling)
{
    sequence_key key = string_key(m, text, length, spelling);
    return intern_sequence(m, &key, (td_summary){ .weight = length });
}

const td_value *td_find_long_string(const td_model *m, const char *text, size_t length)
{
    sequence_key key = string_key(m, text, length, TD_PLAIN);
    return find_sequence(m, &key, &(td_probe){ 0 });
}

void td_end_long_string(const td_value *string)
{
    reserve *home = storage_of(string)->home;
    if (string->text + string->count == home->end) {
        home->ceiling = home->end;
    } else {
        td_notes(string)->text =
            td_arena_text(&string->type->model->arena, string->text, string->count);
        td_notes(string)->has_reserve = false;
    }
}

static piece piece_of_items(const td_value *const *items, size_t count)
{
    return (piece){ .bytes = (const char *)items, .size = count * sizeof *items };
}

const td_value *td_long_items(td_kind kind, const td_type *type, const td_value *const *items,
                              size_t count)
{
    sequence_key key = { .kind = kind,
                         .type = type,
                         .count = count,
                         .hash = hash_items(0, items, count),
                         .head = piece_of_items(items, count) };
    return intern_sequence(type->model, &key, summarize_items((td_summary){ 0 }, items, count));
}

static piece piece_of(const td_value *value)
{
    size_t size = value->kind == TD_STRING ? value->count : value->count * sizeof(td_value *);
    return (piece){ value->text, size, value->has_reserve ? storage_of(value)->home : NULL };
}

const td_value *td_long_join(const td_value *a, const td_value *b)
{
    sequence_key key = { .kind = a->kind,
                         .spelling = a->is_code || b->is_code ? TD_CODE : TD_PLAIN,
                         .type = a->type,
                         .count = (size_t)a->count + b->count,
                         .hash = hash_of(a) * base_power(b->count) + hash_of(b),
                         .head = piece_of(a),
                         .tail = piece_of(b) };
    td_summary summary = { .depends = a->depends | b->depends,
                           .depth = TD_MAX(a->depth, b->depth),
                           .weight = (uint64_t)a->weight + b->weight };
    td_spend(a->type->model,
             (key.head.home ? 0 : key.head.size / 64) + (key.tail.home ? 0 : key.tail.size / 64));
    return intern_sequence(a->type->model, &key, summary);
}

const td_value *td_long_append(const td_value *a, const td_value *const *items, size_t count)
{
    sequence_key key = { .kind = a->kind,
                         .type = a->type,
                         .count = a->count + count,
                         .hash = hash_items(hash_of(a), items, count),
                         .head = piece_of(a),
                         .tail = piece_of_items(items, count) };
    td_spend(a->type->model, count / 2);
    return intern_sequence(a->type->model, &key, summarize_items(summary_of(a), items, count));
}
