/* Finds which of the named defs that only one side has are one def under two names.
 *
 * They are compared blind: a reference to any of them counts as a reference to any other, so that
 * defs that were renamed together still look the same. Evidence is taken strongest first: a content
 * that only one def of each side has, the references that lead to a def, its place in the source,
 * and last its likeness. */
#include "backends/diff/comparison.h"
#include "backends/diff/likeness.h"
#include "backends/support/budget.h"

enum {
    MAX_CHANGED_FIELDS = 4, /* of a def that no reference vouches for */
    FEW_DEFS = 8,
    MAX_DEPTH = 100
};

/* References that lead to one def on the old side and to another on the new. */
typedef struct vote {
    size_t position[SIDES];
    size_t count;
} vote;

typedef ARRAY(vote) vote_list;

typedef struct search {
    comparer *c;
    pool memory;
    contents *blind[SIDES];
    record_list lone[SIDES];    /* the named defs without a namesake, in source order */
    size_t *positions[SIDES];   /* in `lone`, by serial; UNMATCHED for other defs */
    digest_list digests[SIDES]; /* of their blind contents */
    matching pairs;
    bool *has_voted; /* by old position */
    key_index visits;
    key_index ballots;
    vote_list votes;
} search;

/* ---- Judging a pair ---- */

/* Any two instructions share most fields, so only those that a def does not merely inherit speak
 * for it. */
static bool is_close(resemblance alike)
{
    if (!alike.has_same_parents)
        return alike.changed == 0 && alike.kept_own > 0 && alike.kept >= alike.unshared;
    if (alike.changed <= 1)
        return alike.kept >= alike.changed + alike.unshared / 2;
    return alike.changed <= MAX_CHANGED_FIELDS && alike.kept_own > alike.changed;
}

/* Where many defs came and went, and not as many of each, some will be close by chance. Then one
 * that changed must have kept much of its name. */
static bool is_believable(const search *s, const td_record *old, const td_record *new,
                          resemblance alike)
{
    size_t went = s->lone[OLD].count, came = s->lone[NEW].count;
    return alike.changed == 0 || went == came || (went <= FEW_DEFS && came <= FEW_DEFS) ||
           have_like_names(old, new);
}

/* Pairs the two if they are free and believable, and their resemblance passes the test. */
static bool try_pair(search *s, size_t old, size_t new, bool passes(resemblance))
{
    if (new == UNMATCHED || s->pairs.partner[OLD][old] != UNMATCHED ||
        s->pairs.partner[NEW][new] != UNMATCHED)
        return false;
    const td_record *before = s->lone[OLD].items[old], *after = s->lone[NEW].items[new];
    resemblance alike = resemblance_of(s->blind, before, after);
    if (!passes(alike) || !is_believable(s, before, after, alike))
        return false;
    matching_pair(&s->pairs, old, new);
    return true;
}

/* ---- References ---- */

static void poll_defs(search *s, const td_record *old, const td_record *new, size_t depth);

static void cast_vote(search *s, size_t old, size_t new)
{
    vote cast = { { old, new }, 0 };
    size_t number = key_index_add(&s->memory, &s->ballots, cast.position, sizeof cast.position);
    if (number == s->votes.count)
        ARRAY_PUSH(&s->memory, &s->votes, cast);
    s->votes.items[number].count++;
}

static bool is_first_visit(search *s, const td_value *old, const td_value *new)
{
    size_t key[] = { td_value_number(old), td_value_number(new) }, known = s->visits.count;
    return key_index_add(&s->memory, &s->visits, key, sizeof key) == known;
}

static void poll_values(search *s, const td_value *old, const td_value *new, size_t depth)
{
    if (!old || !new || depth == MAX_DEPTH ||
        digest_of_value(s->c->contents[OLD], old) == digest_of_value(s->c->contents[NEW], new))
        return;
    const td_record *old_def = td_value_def(old), *new_def = td_value_def(new);
    if (old_def && new_def) {
        size_t from = s->positions[OLD][td_record_serial(old_def)];
        size_t to = s->positions[NEW][td_record_serial(new_def)];
        if (from != UNMATCHED && to != UNMATCHED)
            cast_vote(s, from, to);
        else if (is_nameless(s->blind[OLD], old_def) && is_nameless(s->blind[NEW], new_def) &&
                 is_first_visit(s, old, new))
            poll_defs(s, old_def, new_def, depth + 1);
        return;
    }
    if (td_value_count(old) != td_value_count(new) || !is_first_visit(s, old, new))
        return;
    poll_values(s, td_dag_operator(old), td_dag_operator(new), depth + 1);
    for (size_t i = 0; td_value_item(old, i); i++)
        poll_values(s, td_value_item(old, i), td_value_item(new, i), depth + 1);
}

static void poll_defs(search *s, const td_record *old, const td_record *new, size_t depth)
{
    if (surely_same(s->c->contents, old, new))
        return;
    budget_spend(td_record_field_count(old));
    for (size_t i = 0; i < td_record_field_count(old); i++) {
        const td_value *value = td_record_value(old, i);
        td_value_kind kind = td_value_kind_of(value);
        if (kind == TD_VALUE_DEF || kind == TD_VALUE_LIST || kind == TD_VALUE_DAG)
            poll_values(s, value, td_record_get(new, td_field_name(td_record_field(old, i))),
                        depth);
    }
}

/* Those that have their name or their blind content on both sides. */
static void poll_other_defs(search *s)
{
    td_record_span defs = td_defs_by_serial(s->c->side[OLD]->td);
    for (size_t i = 0; i < defs.count; i++)
        if (partner_of(s->c, OLD, defs.items[i]))
            poll_defs(s, defs.items[i], partner_of(s->c, OLD, defs.items[i]), 0);
    const record_list *old = nameless_defs(s->blind[OLD]), *new = nameless_defs(s->blind[NEW]);
    matching pairs = match_equal_nameless(&s->memory, s->blind);
    for (size_t i = 0; i < old->count; i++)
        if (pairs.partner[OLD][i] != UNMATCHED)
            poll_defs(s, old->items[i], new->items[pairs.partner[OLD][i]], 0);
}

static size_t distance_of(const vote *cast)
{
    size_t old = cast->position[OLD], new = cast->position[NEW];
    return old > new ? old - new : new - old;
}

static int compare_votes(const void *left, const void *right, const void *context)
{
    const vote *a = left, *b = right;
    (void)context;
    int by_count = COMPARE_NUMBERS(b->count, a->count);
    return by_count ? by_count : COMPARE_NUMBERS(distance_of(a), distance_of(b));
}

static void poll_pair(search *s, size_t old)
{
    size_t new = s->pairs.partner[OLD][old];
    if (new != UNMATCHED && !s->has_voted[old]) {
        s->has_voted[old] = true;
        poll_defs(s, s->lone[OLD].items[old], s->lone[NEW].items[new], 0);
    }
}

static bool is_of_a_kind(resemblance alike)
{
    return alike.has_same_parents || is_close(alike);
}

/* Each new pair votes in its turn, for the defs that it refers to. */
static void pair_by_references(search *s)
{
    for (size_t i = 0; i < s->lone[OLD].count; i++)
        poll_pair(s, i);
    while (s->votes.count > 0) {
        vote_list votes = s->votes;
        ARRAY_SORT(&votes, compare_votes, NULL);
        s->votes = (vote_list){ 0 };
        s->ballots = (key_index){ 0 };
        for (size_t i = 0; i < votes.count; i++) {
            const size_t *position = votes.items[i].position;
            if (try_pair(s, position[OLD], position[NEW], is_of_a_kind))
                poll_pair(s, position[OLD]);
        }
    }
}

/* ---- Places ---- */

/* A free def's place is the last def before it that has a partner, and the number of free defs
 * that follow that one. */
static digest_list place_digests(search *s, side_id side)
{
    td_record_span defs = td_defs_by_serial(s->c->side[side]->td);
    size_t old_count = td_defs_by_serial(s->c->side[OLD]->td).count;
    size_t *followers = POOL_ARRAY(&s->memory, size_t, old_count + 1);
    size_t *leaders = POOL_ARRAY(&s->memory, size_t, s->lone[side].count);
    size_t leader = old_count; /* an old serial, or this at the start */
    for (size_t i = 0; i < defs.count; i++) {
        size_t position = s->positions[side][i];
        const td_record *partner = partner_of(s->c, side, defs.items[i]);
        if (position != UNMATCHED && s->pairs.partner[side][position] != UNMATCHED)
            partner = s->lone[!side].items[s->pairs.partner[side][position]];
        if (partner) {
            leader = side == OLD ? i : td_record_serial(partner);
        } else if (position != UNMATCHED) {
            leaders[position] = leader;
            followers[leader]++;
        }
    }
    digest_list digests = { 0 };
    for (size_t i = 0; i < s->lone[side].count; i++)
        ARRAY_PUSH(&s->memory, &digests, digest_add(leaders[i], followers[leaders[i]]));
    return digests;
}

static bool has_one_change(resemblance alike)
{
    return alike.has_same_parents && alike.changed <= 1 && alike.unshared == 0;
}

/* Where as many defs went as came, each may be the one that stands in its place. Among other
 * renames, that holds even for a def whose only field changed. */
static void pair_by_place(search *s)
{
    digest_list places[SIDES] = { place_digests(s, OLD), place_digests(s, NEW) };
    matching proposed = matching_copy(&s->memory, &s->pairs);
    matching_pair_equals(&proposed, places);

    size_t count = s->lone[OLD].count;
    const size_t *partners = s->pairs.partner[OLD];
    for (size_t i = 0; i < count; i++)
        try_pair(s, i, proposed.partner[OLD][i], is_close);
    for (size_t i = 0; i < count; i++)
        if ((i > 0 && partners[i - 1] != UNMATCHED) ||
            (i + 1 < count && partners[i + 1] != UNMATCHED))
            try_pair(s, i, proposed.partner[OLD][i], has_one_change);
}

/* ---- The search ---- */

/* With nothing else to go by, a def must have kept something of its own. */
static bool allows_likeness(void *user, const td_record *old, const td_record *new)
{
    search *s = user;
    resemblance alike = resemblance_of(s->blind, old, new);
    return is_close(alike) && alike.kept_own > 0 && alike.changed <= MAX_CHANGED_FIELDS / 2 &&
           is_believable(s, old, new, alike);
}

/* False if there is no such def. */
static bool list_lone_defs(search *s, side_id side)
{
    td_record_span defs = td_defs_by_serial(s->c->side[side]->td);
    s->positions[side] = POOL_ARRAY(&s->memory, size_t, defs.count);
    for (size_t i = 0; i < defs.count; i++) {
        const td_record *def = defs.items[i];
        s->positions[side][i] = UNMATCHED;
        if (!partner_of(s->c, side, def) && !is_nameless(s->c->contents[side], def)) {
            s->positions[side][i] = s->lone[side].count;
            ARRAY_PUSH(&s->memory, &s->lone[side], def);
        }
    }
    return s->lone[side].count > 0;
}

static void read_blind(search *s)
{
    for (side_id side = OLD; side < SIDES; side++) {
        td_context *td = s->c->side[side]->td;
        const char **aliases = POOL_ARRAY(&s->memory, const char *, td_defs_by_serial(td).count);
        for (size_t i = 0; i < s->lone[side].count; i++)
            aliases[td_record_serial(s->lone[side].items[i])] = "";
        s->blind[side] = contents_read(&s->memory, td, s->c->filter, aliases);
    }
    contents_resolve_cycles(s->blind);
    for (side_id side = OLD; side < SIDES; side++)
        for (size_t i = 0; i < s->lone[side].count; i++)
            ARRAY_PUSH(&s->memory, &s->digests[side],
                       digest_of_content(s->blind[side], s->lone[side].items[i]));
}

static void find_pairs(search *s)
{
    read_blind(s);
    s->pairs = matching_new(&s->memory, s->lone[OLD].count, s->lone[NEW].count);
    s->has_voted = POOL_ARRAY(&s->memory, bool, s->lone[OLD].count);
    matching_pair_twins(&s->pairs, s->digests, 1);
    poll_other_defs(s);
    pair_by_references(s);
    pair_by_place(s);
    pair_by_references(s);
    matching_pair_twins(&s->pairs, s->digests, SIZE_MAX);
    pair_by_likeness(s->blind, s->lone, &s->pairs,
                     &(likeness_rules){ .user = s, .allows = allows_likeness });
    pair_by_references(s);
}

/* From now on a reference to a renamed def has the digest of its new name. */
static bool adopt_renames(search *s)
{
    comparer *c = s->c;
    td_context *td = c->side[OLD]->td;
    const char **aliases = POOL_ARRAY(&s->memory, const char *, td_defs_by_serial(td).count);
    bool found = false;
    for (size_t i = 0; i < s->lone[OLD].count; i++) {
        if (s->pairs.partner[OLD][i] == UNMATCHED)
            continue;
        const td_record *old = s->lone[OLD].items[i];
        const td_record *new = s->lone[NEW].items[s->pairs.partner[OLD][i]];
        set_partners(c, old, new);
        aliases[td_record_serial(old)] = td_record_name(new);
        found = true;
    }
    if (found) {
        c->contents[OLD] = contents_read(c->memory, td, c->filter, aliases);
        contents_resolve_cycles(c->contents);
    }
    return found;
}

bool match_renamed_defs(comparer *c)
{
    search s = { .c = c };
    bool found = false;
    if (list_lone_defs(&s, OLD) && list_lone_defs(&s, NEW)) {
        find_pairs(&s);
        found = adopt_renames(&s);
    }
    pool_free(&s.memory);
    return found;
}
