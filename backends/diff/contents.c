#include "backends/diff/contents.h"

#include "backends/support/budget.h"
#include "backends/support/buffer.h"
#include "backends/support/key_index.h"

#include <stdio.h>

/* Values' numbers are sparse and reach millions, so their digests are kept a page at a time. */
enum { DIGESTS_PER_PAGE = 512 };

/* A digest that rests on a record not yet digested holds only for the round that made it. */
typedef struct passing_digest {
    digest content;
    int round;
} passing_digest;

typedef struct def_memo {
    digest content;
    digest reference; /* a named def's name, or a nameless one's content */
    bool is_nameless;
    bool has_content, is_final;
} def_memo;

typedef struct slot_memo {
    digest declaration; /* its name and type */
    digest latest;      /* of the declaration with its latest value; 0 if it is ignored */
    bool is_ignored;
} slot_memo;

/* A record has most of its values in common with the latest that had its layout. */
typedef struct layout_memo {
    slot_memo *slots;
    uint32_t *keys; /* of the latest values; 0, which none has, where a digest may not last */
    digest sum;     /* of the slots' latest digests */
} layout_memo;

struct contents {
    pool *memory;
    const td_context *td;
    const diff_filter *filter;
    record_list nameless;
    record_list pending;   /* the nameless defs whose digests are not final */
    def_memo *defs;        /* by serial */
    ARRAY(digest *) pages; /* of the final digests of values, by number; 0 if there is none */
    key_index passing_values;
    ARRAY(passing_digest) passing; /* by the number in passing_values */
    ARRAY(layout_memo) layouts;    /* by number */
    key_index lineages;            /* the spans of superclasses, which records share */
    digest_list lineage_digests;
    int round;
    bool met_pending; /* whether the digest being made rests on a pending def */
};

static const char number_prefix[] = "anonymous_";
enum { PREFIX_LENGTH = sizeof number_prefix - 1, MAX_NUMBER_DIGITS = 20 };

/* ---- Numbers in names and strings ---- */

static size_t count_digits(const char *text, const char *end)
{
    size_t count = 0;
    while (text + count < end && text[count] >= '0' && text[count] <= '9')
        count++;
    return count;
}

/* Takes the text up to the next number, and skips the number. */
static text_piece take_until_number(text_cursor *text)
{
    const char *start = text->next, *at = start;
    for (; (at = memchr(at, *number_prefix, (size_t)(text->end - at))); at++) {
        if (text->end - at <= PREFIX_LENGTH || memcmp(at, number_prefix, PREFIX_LENGTH) != 0)
            continue;
        const char *digits = at + PREFIX_LENGTH;
        text->next = digits + count_digits(digits, text->end);
        if (text->next > digits)
            return (text_piece){ start, (size_t)(digits - start), NULL };
    }
    text->next = NULL;
    return (text_piece){ start, (size_t)(text->end - start), NULL };
}

text_piece text_take_piece(const contents *of, text_cursor *text)
{
    text_piece piece = take_until_number(text);
    const char *digits = piece.bytes + piece.length;
    if (text->next && text->next - digits <= MAX_NUMBER_DIGITS) {
        char name[sizeof number_prefix + MAX_NUMBER_DIGITS];
        snprintf(name, sizeof name, "%s%.*s", number_prefix, (int)(text->next - digits), digits);
        piece.def = td_find_def(of->td, name);
    }
    return piece;
}

static text_cursor name_cursor(const td_record *def)
{
    const char *name = td_record_name(def);
    return (text_cursor){ name, name + strlen(name) };
}

bool name_has_number(const td_record *def)
{
    text_cursor name = name_cursor(def);
    take_until_number(&name);
    return name.next != NULL;
}

digest digest_of_stem(const td_record *def)
{
    digest result = 0;
    for (text_cursor name = name_cursor(def); name.next;) {
        text_piece piece = take_until_number(&name);
        result = digest_add_bytes(result, piece.bytes, piece.length);
    }
    return result;
}

/* ---- Values ---- */

static def_memo *memo_of(const contents *of, const td_record *def)
{
    return &of->defs[td_record_serial(def)];
}

digest digest_of_def(contents *of, const td_record *def)
{
    const def_memo *memo = memo_of(of, def);
    of->met_pending |= memo->is_nameless && !memo->is_final;
    return memo->reference;
}

static digest add_text(contents *of, digest result, const char *bytes, size_t length)
{
    for (text_cursor text = { bytes, bytes + length }; text.next;) {
        text_piece piece = text_take_piece(of, &text);
        result = digest_add_bytes(result, piece.bytes, piece.length);
        if (piece.def)
            result = digest_add(result, digest_of_def(of, piece.def));
    }
    return result;
}

static digest add_string(contents *of, digest result, const td_value *string)
{
    result = digest_add(result, td_value_is_code(string));
    if (!of->filter->ignores_space)
        return add_text(of, result, td_value_string(string), td_value_count(string));
    buffer text = { 0 };
    buffer_without_space(&text, td_value_string(string), td_value_count(string));
    result = add_text(of, result, buffer_string(&text), text.length);
    buffer_free(&text);
    return result;
}

static digest add_printed(contents *of, digest result, const td_value *value)
{
    buffer text = { 0 };
    buffer_value(&text, value);
    result = add_text(of, result, buffer_string(&text), text.length);
    buffer_free(&text);
    return result;
}

/* Equal bits are always cut into the same stretches. */
static digest add_stretch(contents *of, digest result, td_bit_stretch bits)
{
    result = digest_add(result, (uint64_t)bits.width << 8 | bits.first.kind);
    if (!bits.first.source)
        return digest_add(result, bits.ones);
    return digest_add(digest_add(result, bits.first.index), digest_of_value(of, bits.first.source));
}

static digest add_bits(contents *of, digest result, const td_value *bits)
{
    for (size_t done = 0, width = td_value_count(bits); done < width;) {
        td_bit_stretch next = td_value_bits_from(bits, done);
        result = add_stretch(of, result, next);
        done += next.width;
    }
    return result;
}

static digest add_dag_name(contents *of, digest result, const char *name)
{
    return name ? add_text(of, result, name, strlen(name)) : digest_add(result, 0);
}

static digest add_items(contents *of, digest result, const td_value *value)
{
    budget_spend(td_value_count(value));
    for (size_t i = 0, count = td_value_count(value); i < count; i++) {
        result = digest_add(result, digest_of_value(of, td_value_item(value, i)));
        result = add_dag_name(of, result, td_dag_argument_name(value, i));
    }
    return result;
}

static digest make_value_digest(contents *of, const td_value *value)
{
    td_value_kind kind = td_value_kind_of(value);
    digest result = digest_add(0, kind);
    int64_t number = 0;
    switch (kind) {
    case TD_VALUE_UNSET:
        break;
    case TD_VALUE_BIT: /* a dag's `true` is its `1` in every dump */
    case TD_VALUE_INT:
        td_value_int(value, &number);
        return digest_add(digest_add(0, TD_VALUE_INT), (uint64_t)number);
    case TD_VALUE_BITS:
        return add_bits(of, result, value);
    case TD_VALUE_STRING:
        return add_string(of, result, value);
    case TD_VALUE_DAG:
        result = digest_add(result, digest_of_value(of, td_dag_operator(value)));
        return add_items(of, add_dag_name(of, result, td_dag_operator_name(value)), value);
    case TD_VALUE_LIST:
        return add_items(of, result, value);
    case TD_VALUE_DEF:
        return digest_add(result, digest_of_def(of, td_value_def(value)));
    case TD_VALUE_VARIABLE:
    case TD_VALUE_VARIABLE_BIT:
    case TD_VALUE_EXPRESSION:
        return add_printed(of, result, value);
    }
    return result;
}

static digest *final_digest_of(contents *of, size_t number)
{
    ARRAY_RESERVE(of->memory, &of->pages, number / DIGESTS_PER_PAGE + 1);
    digest **page = &of->pages.items[number / DIGESTS_PER_PAGE];
    if (!*page)
        *page = POOL_ARRAY(of->memory, digest, DIGESTS_PER_PAGE);
    return &(*page)[number % DIGESTS_PER_PAGE];
}

digest digest_of_value(contents *of, const td_value *value)
{
    size_t number = td_value_number(value);
    digest *final = final_digest_of(of, number);
    if (*final)
        return *final;
    size_t known = key_index_find(&of->passing_values, &number, sizeof number);
    if (known != KEY_ABSENT && of->passing.items[known].round == of->round) {
        of->met_pending = true;
        return of->passing.items[known].content;
    }

    bool met_before = of->met_pending;
    of->met_pending = false;
    digest content = make_value_digest(of, value);
    if (of->met_pending) {
        known = key_index_add(of->memory, &of->passing_values, &number, sizeof number);
        ARRAY_RESERVE(of->memory, &of->passing, known + 1);
        of->passing.items[known] = (passing_digest){ content, of->round };
    } else {
        *final = content;
    }
    of->met_pending |= met_before;
    return content;
}

/* ---- Defs ---- */

digest digest_of_classes(td_record_span classes)
{
    digest sum = 0;
    for (size_t i = 0; i < classes.count; i++)
        sum += digest_of_name(td_record_name(classes.items[i]));
    return sum;
}

static digest lineage_digest(contents *of, const td_record *def)
{
    td_record_span classes = td_record_superclasses(def);
    size_t number = key_index_add(of->memory, &of->lineages, &classes, sizeof classes);
    if (number >= of->lineage_digests.count)
        ARRAY_PUSH(of->memory, &of->lineage_digests, digest_of_classes(classes));
    return of->lineage_digests.items[number];
}

static layout_memo *layout_of(contents *of, const td_record *def)
{
    size_t number = td_record_layout(def);
    ARRAY_RESERVE(of->memory, &of->layouts, number + 1);
    layout_memo *layout = &of->layouts.items[number];
    if (!layout->slots) {
        size_t count = td_record_field_count(def);
        slot_memo *slots = POOL_ARRAY(of->memory, slot_memo, count);
        for (size_t i = 0; i < count; i++) {
            const td_field *field = td_record_field(def, i);
            slots[i].is_ignored = filter_ignores_field(of->filter, td_field_name(field));
            slots[i].declaration = digest_add(digest_of_name(td_field_name(field)),
                                              digest_of_name(td_type_name(td_field_type(field))));
        }
        *layout = (layout_memo){ slots, POOL_ARRAY(of->memory, uint32_t, count), 0 };
    }
    return layout;
}

bool is_ignored_field(contents *of, const td_record *def, size_t index)
{
    return layout_of(of, def)->slots[index].is_ignored;
}

/* Of its classes and its fields. Sets `met_pending`. */
static digest make_def_digest(contents *of, const td_record *def)
{
    layout_memo *layout = layout_of(of, def);
    const uint32_t *keys = td_record_value_keys(def);
    uint32_t *latest = layout->keys;
    budget_spend(1 + td_record_field_count(def) / FIELDS_PER_STEP);
    of->met_pending = false;
    for (size_t i = 0, count = td_record_field_count(def); i < count; i++) {
        if (keys[i] == latest[i] || layout->slots[i].is_ignored)
            continue;
        slot_memo *slot = &layout->slots[i];
        digest value = digest_of_value(of, td_record_value(def, i));
        layout->sum -= slot->latest;
        slot->latest = digest_add(slot->declaration, value);
        layout->sum += slot->latest;
        latest[i] = of->met_pending ? 0 : keys[i];
    }
    return digest_add(lineage_digest(of, def), layout->sum);
}

static digest make_nameless_digest(contents *of, const td_record *def)
{
    return digest_add(digest_of_stem(def), make_def_digest(of, def));
}

/* Finishes each pending def that refers to no other. References mostly point backwards, so one pass
 * does nearly all. False if it finished none. */
static bool finish_some(contents *of)
{
    size_t kept = 0, before = of->pending.count;
    of->round++;
    for (size_t i = 0; i < before; i++) {
        td_fetch_records((td_record_span){ of->pending.items, before }, i);
        const td_record *def = of->pending.items[i];
        digest content = make_nameless_digest(of, def);
        if (of->met_pending)
            of->pending.items[kept++] = def;
        else
            *memo_of(of, def) = (def_memo){ content, content, .is_nameless = true,
                                            .has_content = true, .is_final = true };
    }
    of->pending.count = kept;
    return kept < before;
}

contents *contents_read(pool *memory, td_context *td, const diff_filter *filter,
                        const char *const *aliases)
{
    td_record_span defs = td_defs_by_serial(td);
    contents *of = POOL_NEW(memory, contents);
    *of = (contents){ .memory = memory,
                      .td = td,
                      .filter = filter,
                      .defs = POOL_ARRAY(memory, def_memo, defs.count) };
    for (size_t i = 0; i < defs.count; i++) {
        td_fetch_names(defs, i);
        of->defs[i].is_nameless = name_has_number(defs.items[i]);
        if (of->defs[i].is_nameless) {
            if (!td_record_is_helper(defs.items[i]))
                ARRAY_PUSH(memory, &of->nameless, defs.items[i]);
            ARRAY_PUSH(memory, &of->pending, defs.items[i]);
        } else {
            const char *alias = aliases ? aliases[i] : NULL;
            of->defs[i].reference = digest_of_name(alias ? alias : td_record_name(defs.items[i]));
        }
    }
    while (finish_some(of))
        continue;
    return of;
}

static const def_memo *memo_with_content(contents *of, const td_record *def)
{
    def_memo *memo = memo_of(of, def);
    if (!memo->has_content && !memo->is_nameless) {
        memo->content = make_def_digest(of, def);
        memo->has_content = true;
        memo->is_final = !of->met_pending;
    }
    return memo;
}

void contents_digest_named(contents *of)
{
    td_record_span defs = td_defs_by_serial(of->td);
    for (size_t i = 0; i < defs.count; i++) {
        td_fetch_records(defs, i);
        memo_with_content(of, defs.items[i]);
    }
}

digest digest_of_content(contents *of, const td_record *def)
{
    return make_def_digest(of, def);
}

/* Makes each pending def's digest see one reference further, and appends the digests to `all`. */
static void deepen(contents *of, digest_list *all)
{
    size_t first = all->count;
    of->round++;
    for (size_t i = 0; i < of->pending.count; i++)
        ARRAY_PUSH(of->memory, all, make_nameless_digest(of, of->pending.items[i]));
    for (size_t i = 0; i < of->pending.count; i++)
        memo_of(of, of->pending.items[i])->reference = all->items[first + i];
}

/* Once looking further tells no more defs apart, it never will. */
void contents_resolve_cycles(contents *const sides[SIDES])
{
    digest_list distinct = { 0 };
    size_t before = 0;
    for (side_id s = OLD; s < SIDES; s++)
        for (size_t i = 0; i < sides[s]->pending.count; i++)
            memo_of(sides[s], sides[s]->pending.items[i])->reference = 0;
    do {
        before = distinct.count;
        distinct.count = 0;
        for (side_id s = OLD; s < SIDES; s++)
            deepen(sides[s], &distinct);
        digest_list_make_set(&distinct);
    } while (distinct.count > before);

    for (side_id s = OLD; s < SIDES; s++)
        sides[s]->round++;
}

const record_list *nameless_defs(const contents *of)
{
    return &of->nameless;
}

bool is_nameless(const contents *of, const td_record *def)
{
    return memo_of(of, def)->is_nameless;
}

bool surely_same(contents *const sides[SIDES], const td_record *old, const td_record *new)
{
    const def_memo *before = memo_with_content(sides[OLD], old);
    const def_memo *after = memo_with_content(sides[NEW], new);
    return before->is_final && after->is_final && before->content == after->content;
}
