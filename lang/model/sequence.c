#include "model/sequence.h"

#include "context.h"

/* A long result of joining keeps its elements in a reserve, with room on both sides. The next join
 * writes into that room and shares the rest, if its operand still reaches the edge of what is used.
 * Hashes are polynomial, so that of a join follows from those of its operands. */
enum { LONG_JOIN_BYTES = 256 };
#define HASH_BASE 0x01000193U

typedef struct reserve {
    char *floor, *begin, *end, *ceiling; /* one more byte follows, for a NUL */
} reserve;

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
    bool may_borrow; /* the head is the whole, and lasts as long as the context */
} sequence_key;

static uint32_t base_power(size_t exponent)
{
    uint32_t power = 1;
    for (uint32_t square = HASH_BASE; exponent; exponent /= 2, square *= square)
        power *= exponent % 2 ? square : 1;
    return power;
}

static uint32_t hash_text(const char *text, size_t length)
{
    const uint32_t base2 = HASH_BASE * HASH_BASE, base3 = base2 * HASH_BASE;
    const unsigned char *byte = (const unsigned char *)text;
    uint32_t hash = 0;
    for (; length >= 4; length -= 4, byte += 4)
        hash = hash * (base2 * base2) +
               (byte[0] * base3 + byte[1] * base2 + byte[2] * HASH_BASE + byte[3]);
    while (length--)
        hash = hash * HASH_BASE + *byte++;
    return hash;
}

static uint32_t hash_items(uint32_t hash, const td_value *const *items, size_t count)
{
    for (size_t i = 0; i < count; i++)
        hash = hash * HASH_BASE + td_hash_finish((uintptr_t)items[i]);
    return hash;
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
    return (td_summary){ value->depends, value->depth, value->weight, !value->is_concrete };
}

static uint32_t table_hash(const sequence_key *key)
{
    uint64_t content = (uint64_t)key->count << 32 | key->hash;
    return td_hash_finish(td_hash_step((uintptr_t)key->type + key->spelling, content));
}

static bool same_bytes(const char *bytes, piece expected)
{
    return bytes == expected.bytes || !expected.size ||
           memcmp(bytes, expected.bytes, expected.size) == 0;
}

static const td_value *newest_item(const td_value *anchor, piece items)
{
    for (size_t i = 0; i < items.size / sizeof anchor; i++)
        anchor = td_newer(anchor, ((const td_value *const *)items.bytes)[i]);
    return anchor;
}

static inline td_probe probe_for(const td_context *td, const sequence_key *key)
{
    bool is_anchored = key->kind != TD_STRING && key->count <= TD_MOST_ANCHORED_PARTS;
    return td_probe_start(&td->values, table_hash(key),
                          is_anchored ? newest_item(newest_item(NULL, key->head), key->tail)
                                      : NULL);
}

static inline const td_value *find_sequence(td_probe *probe, const sequence_key *key)
{
    for (const td_value *value; (value = td_probe_next(probe));)
        if (value->hash == key->hash && value->kind == key->kind && value->type == key->type &&
            value->count == key->count && value->is_code == (key->spelling == TD_CODE) &&
            same_bytes(value->text, key->head) &&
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

static reserve *new_reserve(td_context *td, const sequence_key *key)
{
    size_t size = key->head.size + key->tail.size;
    size_t before = key->tail.home ? td_word_aligned(size) : 0, after = key->head.home ? size : 0;
    td_spend(td, size / 64);
    reserve *home = TD_ALLOC(&td->arena, reserve, 1);
    home->floor = td_arena_alloc(&td->arena, before + size + after + 1);
    home->begin = home->floor + before;
    home->end = home->begin + size;
    home->ceiling = home->end + after;
    copy_pieces(home->begin, key);
    *home->end = '\0';
    return home;
}

/* Puts a long join's elements side by side, copying as little as it can. */
static piece store_join(td_context *td, const sequence_key *key)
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
    home = new_reserve(td, key);
    return (piece){ home->begin, size, home };
}

static reserve **home_of(const td_value *value)
{
    return (reserve **)td_notes(value)->operands;
}

static const td_value *add_sequence(td_context *td, const sequence_key *key, const td_probe *probe,
                                    td_summary summary)
{
    bool is_string = key->kind == TD_STRING;
    td_check_limit(td, is_string ? TD_OPTION_MAX_STRING : TD_OPTION_MAX_LIST,
                   key->kind == TD_DAG ? key->count / 2 - 1 : key->count);
    size_t size = key->head.size + key->tail.size;
    bool is_long_join = key->tail.size && size >= LONG_JOIN_BYTES;
    td_value *value = td_value_alloc(td, key->kind, key->type, summary,
                                     key->may_borrow ? 0
                                     : is_long_join  ? sizeof(reserve *)
                                                     : size + is_string);
    if (key->may_borrow) {
        value->text = key->head.bytes;
    } else if (is_long_join) {
        piece whole = store_join(td, key);
        value->text = whole.bytes;
        value->has_reserve = true;
        *home_of(value) = whole.home;
    } else {
        char *bytes = (char *)value->operands;
        copy_pieces(bytes, key);
        if (is_string)
            bytes[size] = '\0';
        value->text = bytes;
    }
    value->is_code = key->spelling == TD_CODE;
    value->count = (uint32_t)key->count;
    value->hash = key->hash;
    return td_intern_add(td, value, probe);
}

static inline const td_value *intern_sequence(td_context *td, const sequence_key *key,
                                              td_summary summary)
{
    td_probe probe = probe_for(td, key);
    const td_value *known = find_sequence(&probe, key);
    return known ? known : add_sequence(td, key, &probe, summary);
}

static sequence_key string_key(const td_context *td, const char *text, size_t length,
                               td_spelling spelling)
{
    return (sequence_key){ TD_STRING,
                           spelling,
                           td->types.string,
                           length,
                           hash_text(text, length),
                           .head = { .bytes = text, .size = length } };
}

const td_value *td_string(td_context *td, const char *text, size_t length, td_spelling spelling)
{
    sequence_key key = string_key(td, text, length, spelling);
    td_spend(td, length / 16);
    return intern_sequence(td, &key, (td_summary){ .weight = length });
}

const td_value *td_lasting_string(td_context *td, const char *text, size_t length,
                                  td_spelling spelling)
{
    sequence_key key = string_key(td, text, length, spelling);
    key.may_borrow = true;
    return intern_sequence(td, &key, (td_summary){ .weight = length });
}

const td_value *td_find_string(const td_context *td, const char *text, size_t length)
{
    sequence_key key = string_key(td, text, length, TD_PLAIN);
    td_probe probe = probe_for(td, &key);
    return find_sequence(&probe, &key);
}

void td_expect_string(const td_context *td, const char *text, size_t length)
{
    sequence_key key = string_key(td, text, length, TD_PLAIN);
    td_probe_soon(&td->values, table_hash(&key));
}

const char *td_c_string(const td_value *string)
{
    if (!string->has_reserve)
        return string->text;
    reserve *home = *home_of(string);
    if (string->text + string->count == home->end) {
        home->ceiling = home->end;
    } else {
        td_notes(string)->text =
            td_arena_text(&string->type->td->arena, string->text, string->count);
        td_notes(string)->has_reserve = false;
    }
    return string->text;
}

static piece piece_of_items(const td_value *const *items, size_t count)
{
    return (piece){ .bytes = (const char *)items, .size = count * sizeof *items };
}

static const td_value *intern_items(td_kind kind, const td_type *type, const td_value *const *items,
                                    size_t count)
{
    sequence_key key = { kind,
                         TD_PLAIN,
                         type,
                         count,
                         hash_items(0, items, count),
                         .head = piece_of_items(items, count) };
    td_spend(type->td, count / 2);
    td_probe probe = probe_for(type->td, &key);
    const td_value *known = find_sequence(&probe, &key);
    return known ? known
                 : add_sequence(type->td, &key, &probe,
                                summarize_items((td_summary){ 0 }, items, count));
}

const td_value *td_list(const td_type *list_type, const td_value *const *items, size_t count)
{
    return intern_items(TD_LIST, list_type, items, count);
}

const td_value *td_int_list(td_context *td, int64_t first, int64_t step, uint64_t count)
{
    td_check_limit(td, TD_OPTION_MAX_LIST, count);
    td_spend(td, count);
    td_arena_mark mark = td_arena_save(&td->scratch);
    const td_value **items = TD_ALLOC(&td->scratch, const td_value *, count);
    for (uint64_t i = 0; i < count; i++)
        items[i] = td_int(td, (int64_t)((uint64_t)first + i * (uint64_t)step));
    const td_value *list = td_list(td_list_type(td->types.integer), items, count);
    td_arena_release(&td->scratch, mark);
    return list;
}

const td_value *td_dag(td_context *td, const td_value *const *items, size_t count)
{
    return intern_items(TD_DAG, td->types.dag, items, count);
}

static piece piece_of(const td_value *value)
{
    size_t size = value->kind == TD_STRING ? value->count : value->count * sizeof(td_value *);
    return (piece){ value->text, size, value->has_reserve ? *home_of(value) : NULL };
}

static const td_value *join(const td_value *a, const td_value *b)
{
    sequence_key key = { .kind = a->kind,
                         .spelling = a->is_code || b->is_code ? TD_CODE : TD_PLAIN,
                         .type = a->type,
                         .count = (size_t)a->count + b->count,
                         .hash = a->hash * base_power(b->count) + b->hash,
                         .head = piece_of(a),
                         .tail = piece_of(b) };
    td_summary summary = { .depends = a->depends | b->depends,
                           .depth = a->depth > b->depth ? a->depth : b->depth,
                           .weight = (uint64_t)a->weight + b->weight,
                           .is_open = !a->is_concrete || !b->is_concrete };
    td_spend(a->type->td,
             (key.head.home ? 0 : key.head.size / 64) + (key.tail.home ? 0 : key.tail.size / 64));
    return intern_sequence(a->type->td, &key, summary);
}

const td_value *td_join_strings(const td_value *a, const td_value *b)
{
    const td_value *empty = a->type->td->values.empty_string;
    return a == empty ? b : b == empty ? a : join(a, b);
}

const td_value *td_join_lists(const td_value *a, const td_value *b)
{
    return b->count ? join(a, b) : a;
}

const td_value *td_join_dags(const td_value *a, const td_value *b)
{
    const td_value *const *added = b->items + TD_DAG_ARGUMENTS;
    size_t count = b->count - TD_DAG_ARGUMENTS;
    if (!count)
        return a;
    sequence_key key = { .kind = TD_DAG,
                         .type = a->type,
                         .count = a->count + count,
                         .hash = hash_items(a->hash, added, count),
                         .head = piece_of(a),
                         .tail = piece_of_items(added, count) };
    td_spend(a->type->td, count / 2);
    return intern_sequence(a->type->td, &key, summarize_items(summary_of(a), added, count));
}
