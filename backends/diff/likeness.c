/* Each def becomes a set of traits. To stay near linear time, a def is measured only against the
 * few that share its rarest traits, and the closest pairs are taken first. */
#include "backends/diff/likeness.h"

#include "backends/support/budget.h"
#include "backends/support/key_index.h"

#include <ctype.h>
#include <string.h>

enum {
    MAX_TRAITS = 512,    /* past this, the parts of a def's values are not traits */
    MAX_CANDIDATES = 32, /* for one def in one round */
    MAX_ROUNDS = 32
};

typedef struct profile {
    size_t position; /* in the list of defs */
    const td_record *def;
    digest classes;
    digest_list traits;
    size_t *trait_numbers;
    index_list candidates; /* of an old def: new profiles */
} profile;

typedef ARRAY(profile) profile_list;

/* The profiles that have one trait, in source order. */
typedef struct holders {
    index_list profiles[SIDES];
} holders;

typedef ARRAY(holders) holders_list;

typedef struct proposal {
    size_t position[SIDES];
    double likeness;
} proposal;

typedef ARRAY(proposal) proposal_list;

/* ---- Traits ---- */

static void add_value_traits(pool *memory, contents *side, profile *of, digest field,
                             const td_value *value)
{
    ARRAY_PUSH(memory, &of->traits, digest_add(field, digest_of_value(side, value)));
    if (td_dag_operator(value) && of->traits.count < MAX_TRAITS)
        add_value_traits(memory, side, of, field, td_dag_operator(value));
    for (size_t i = 0; of->traits.count < MAX_TRAITS && td_value_item(value, i); i++)
        add_value_traits(memory, side, of, digest_add(field, i), td_value_item(value, i));
}

static digest field_trait(const td_record *def, size_t index)
{
    return digest_of_name(td_field_name(td_record_field(def, index)));
}

/* Each run of three characters, in any case. */
static void add_name_traits(pool *memory, digest_list *traits, const char *name)
{
    for (; name[0] && name[1] && name[2]; name++) {
        digest run = 0;
        for (size_t i = 0; i < 3; i++)
            run = digest_add(run, (uint64_t)tolower((unsigned char)name[i]));
        ARRAY_PUSH(memory, traits, run);
    }
}

static profile make_profile(pool *memory, contents *side, const td_record *def, size_t position)
{
    td_record_span classes = td_record_superclasses(def);
    profile result = { .position = position, .def = def, .classes = digest_of_classes(classes) };
    for (size_t i = 0; i < classes.count; i++)
        ARRAY_PUSH(memory, &result.traits, digest_of_name(td_record_name(classes.items[i])));
    if (!is_nameless(side, def))
        add_name_traits(memory, &result.traits, td_record_name(def));
    else if (!td_record_is_anonymous(def))
        ARRAY_PUSH(memory, &result.traits, digest_of_stem(def));
    for (size_t i = 0; i < td_record_field_count(def); i++) {
        if (is_ignored_field(side, def, i))
            continue;
        ARRAY_PUSH(memory, &result.traits, field_trait(def, i));
        add_value_traits(memory, side, &result, field_trait(def, i), td_record_value(def, i));
    }
    return result;
}

static key_index field_names_of(pool *memory, const profile_list *profiles)
{
    key_index names = { 0 };
    for (size_t i = 0; i < profiles->count; i++) {
        const td_record *def = profiles->items[i].def;
        for (size_t j = 0; j < td_record_field_count(def); j++)
            key_index_add_name(memory, &names, td_field_name(td_record_field(def, j)));
    }
    return names;
}

/* All of a def's values that the other side has fields for. This trait is rare even if each value
 * is common, so it leads a def that was only reshaped to its partner. */
static digest combined_trait(contents *side, const td_record *def, const key_index *other_fields)
{
    digest sum = 0;
    for (size_t i = 0; i < td_record_field_count(def); i++)
        if (!is_ignored_field(side, def, i) &&
            key_index_find_name(other_fields, td_field_name(td_record_field(def, i))) != KEY_ABSENT)
            sum += digest_add(field_trait(def, i), digest_of_value(side, td_record_value(def, i)));
    return sum ? digest_add(sum, 0) : digest_of_def(side, def);
}

static void make_profiles(pool *memory, contents *const sides[SIDES], const record_list defs[SIDES],
                          const matching *pairs, const likeness_rules *rules,
                          profile_list profiles[SIDES])
{
    for (side_id s = OLD; s < SIDES; s++)
        for (size_t i = 0; i < pairs->count[s]; i++)
            if (pairs->partner[s][i] == UNMATCHED)
                ARRAY_PUSH(memory, &profiles[s],
                           make_profile(memory, sides[s], defs[s].items[i], i));

    for (side_id s = OLD; s < SIDES; s++) {
        key_index other_fields = field_names_of(memory, &profiles[!s]);
        for (size_t i = 0; i < profiles[s].count; i++) {
            profile *of = &profiles[s].items[i];
            ARRAY_PUSH(memory, &of->traits, combined_trait(sides[s], of->def, &other_fields));
            digest family = rules->family ? rules->family(rules->user, s, of->def) : 0;
            for (size_t j = 0; j < of->traits.count; j++)
                of->traits.items[j] += family;
            digest_list_make_set(&of->traits);
        }
    }
}

bool have_like_names(const td_record *old, const td_record *new)
{
    pool scratch = { 0 };
    digest_list traits[SIDES] = { 0 };
    for (side_id s = OLD; s < SIDES; s++) {
        add_name_traits(&scratch, &traits[s], td_record_name(s == OLD ? old : new));
        digest_list_make_set(&traits[s]);
    }
    bool alike = traits[OLD].count > 0 && digest_sets_overlap(&traits[OLD], &traits[NEW]) >= 0.5;
    pool_free(&scratch);
    return alike;
}

/* ---- Candidates ---- */

static int compare_rarity(const void *left, const void *right, const void *context)
{
    const holders *a = left, *b = right;
    (void)context;
    return COMPARE_NUMBERS(a->profiles[NEW].count, b->profiles[NEW].count);
}

/* Returns how many distinct traits there are. */
static size_t number_traits(pool *memory, const profile_list profiles[SIDES])
{
    key_index traits = { 0 };
    for (side_id s = OLD; s < SIDES; s++) {
        for (profile *of = profiles[s].items; of < TD_END(profiles[s]); of++) {
            of->trait_numbers = POOL_ARRAY(memory, size_t, of->traits.count);
            for (size_t i = 0; i < of->traits.count; i++)
                of->trait_numbers[i] =
                    key_index_add(memory, &traits, &of->traits.items[i], sizeof(digest));
        }
    }
    return traits.count;
}

/* The holders of each trait among the defs that are still free, rarest first. */
static holders_list index_traits(pool *memory, const profile_list profiles[SIDES],
                                 size_t trait_count, const matching *pairs)
{
    size_t *places = POOL_ARRAY(memory, size_t, trait_count); /* in `all`, from 1 */
    holders_list all = { 0 };
    for (side_id s = OLD; s < SIDES; s++) {
        for (size_t i = 0; i < profiles[s].count; i++) {
            const profile *of = &profiles[s].items[i];
            if (pairs->partner[s][of->position] != UNMATCHED)
                continue;
            for (size_t j = 0; j < of->traits.count; j++) {
                size_t *place = &places[of->trait_numbers[j]];
                if (!*place && s == OLD) {
                    ARRAY_PUSH(memory, &all, (holders){ 0 });
                    *place = all.count;
                }
                if (*place)
                    ARRAY_PUSH(memory, &all.items[*place - 1].profiles[s], i);
            }
        }
    }
    ARRAY_SORT(&all, compare_rarity, NULL);
    return all;
}

static bool adopt_candidate(pool *memory, profile *old, size_t candidate)
{
    for (size_t i = 0; i < old->candidates.count; i++)
        if (old->candidates.items[i] == candidate)
            return false;
    ARRAY_PUSH(memory, &old->candidates, candidate);
    return true;
}

static void propose(pool *memory, proposal_list *proposals, const likeness_rules *rules,
                    const profile *old, const profile *new)
{
    double likeness = digest_sets_overlap(&old->traits, &new->traits);
    if ((likeness >= 0.5 || old->classes == new->classes) &&
        (!rules->allows || rules->allows(rules->user, old->def, new->def)))
        ARRAY_PUSH(memory, proposals, (proposal){ { old->position, new->position }, likeness });
}

/* Each old holder starts from the new one of its own rank, so that source order breaks ties. */
static void propose_holders(pool *memory, proposal_list *proposals, const likeness_rules *rules,
                            const profile_list profiles[SIDES], const holders *trait)
{
    const index_list *olds = &trait->profiles[OLD], *news = &trait->profiles[NEW];
    for (size_t i = 0; i < olds->count; i++) {
        profile *old = &profiles[OLD].items[olds->items[i]];
        for (size_t j = 0; j < news->count && old->candidates.count < MAX_CANDIDATES; j++) {
            size_t candidate = news->items[(i + j) % news->count];
            if (adopt_candidate(memory, old, candidate))
                propose(memory, proposals, rules, old, &profiles[NEW].items[candidate]);
        }
    }
}

static int compare_proposals(const void *left, const void *right, const void *context)
{
    const proposal *a = left, *b = right;
    (void)context;
    return COMPARE_NUMBERS(b->likeness, a->likeness);
}

/* False if it paired nothing. */
static bool pair_closest(const profile_list profiles[SIDES], size_t trait_count, matching *pairs,
                         const likeness_rules *rules)
{
    pool scratch = { 0 };
    for (size_t i = 0; i < profiles[OLD].count; i++)
        profiles[OLD].items[i].candidates = (index_list){ 0 };
    holders_list traits = index_traits(&scratch, profiles, trait_count, pairs);
    proposal_list proposals = { 0 };
    for (size_t i = 0; i < traits.count; i++)
        propose_holders(&scratch, &proposals, rules, profiles, &traits.items[i]);

    ARRAY_SORT(&proposals, compare_proposals, NULL);
    for (size_t i = 0; i < proposals.count; i++) {
        const size_t *at = proposals.items[i].position;
        if (pairs->partner[OLD][at[OLD]] == UNMATCHED && pairs->partner[NEW][at[NEW]] == UNMATCHED)
            matching_pair(pairs, at[OLD], at[NEW]);
    }
    pool_free(&scratch);
    return proposals.count > 0;
}

void pair_by_likeness(contents *const sides[SIDES], const record_list defs[SIDES], matching *pairs,
                      const likeness_rules *rules)
{
    pool scratch = { 0 };
    profile_list profiles[SIDES] = { 0 };
    make_profiles(&scratch, sides, defs, pairs, rules, profiles);
    size_t trait_count = number_traits(&scratch, profiles);
    for (int round = 0; round < MAX_ROUNDS && pair_closest(profiles, trait_count, pairs, rules);
         round++)
        continue;
    pool_free(&scratch);
}

/* ---- Resemblance ---- */

static bool holds_name(const td_value *value, const td_record *def)
{
    return td_value_kind_of(value) == TD_VALUE_STRING &&
           strstr(td_value_string(value), td_record_name(def));
}

bool is_inherited(const td_record *def, const char *field, const td_value *value)
{
    td_record_span parents = td_record_parents(def);
    for (size_t i = 0; i < parents.count; i++)
        if (td_record_get(parents.items[i], field) == value)
            return true;
    return false;
}

resemblance resemblance_of(contents *const sides[SIDES], const td_record *old, const td_record *new)
{
    resemblance alike = { .has_same_parents = digest_of_classes(td_record_parents(old)) ==
                                              digest_of_classes(td_record_parents(new)),
                          .unshared = td_record_field_count(old) + td_record_field_count(new) };
    budget_spend(1 + alike.unshared / FIELDS_PER_STEP);
    for (size_t i = 0; i < td_record_field_count(old); i++) {
        const char *field = td_field_name(td_record_field(old, i));
        const td_value *before = td_record_value(old, i), *after = td_record_get(new, field);
        if (!after)
            continue;
        alike.unshared -= 2;
        if (is_ignored_field(sides[OLD], old, i))
            continue;
        if (digest_of_value(sides[OLD], before) == digest_of_value(sides[NEW], after)) {
            alike.kept++;
            alike.kept_own += !is_inherited(old, field, before);
        } else if (!holds_name(before, old) || !holds_name(after, new)) {
            alike.changed++;
        }
    }
    return alike;
}
