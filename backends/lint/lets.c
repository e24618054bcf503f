/* A `let` that is overridden in every def that it reaches, or that only repeats what was there. */
#include "backends/lint/linter.h"

/* Summed over the roots, but for `reached`, which is that of the root with the most. */
typedef struct let_record {
    lint_finding finding;
    size_t reached;
    bool survives, matters;
    ARRAY(lint_place) rests_on;
} let_record;

typedef struct lets {
    key_index places;
    ARRAY(let_record) all;
} lets;

static bool is_linted(const char *path, void *user)
{
    const lint_root *root = user;
    return root->find_file(path, root->user) != NOT_LINTED;
}

static void add_verdict(lint_root *root, const td_let_verdict *verdict)
{
    pool *memory = root->lint->memory;
    lets *known = root->lint->lets;
    lint_place place = place_of(root, verdict->source.location);
    size_t number = key_index_add(memory, &known->places, &place, sizeof place);
    if (number == known->all.count) {
        lint_finding draft = draft_finding(root, LINT_OVERRIDDEN_LET, verdict->field,
                                           verdict->source.location, verdict->source);
        draft.note_location = keep_location(root, verdict->overrider);
        ARRAY_PUSH(memory, &known->all, (let_record){ .finding = draft });
    }
    let_record *let = &known->all.items[number];
    let->reached = verdict->reached > let->reached ? verdict->reached : let->reached;
    let->survives |= verdict->survives > 0;
    let->matters |= verdict->matters;
    for (size_t i = 0; i < verdict->rests_on.count && !let->matters; i++)
        ARRAY_PUSH(memory, &let->rests_on, place_of(root, verdict->rests_on.items[i]));
}

static bool are_both_off(const linter *lint)
{
    const lint_checks both = 1U << LINT_OVERRIDDEN_LET | 1U << LINT_REDUNDANT_LET;
    for (size_t i = 0; i < lint->files->count; i++)
        if ((lint->off[i].in_file & both) != both)
            return false;
    return true;
}

bool note_lets(lint_root *root)
{
    linter *lint = root->lint;
    if (are_both_off(lint))
        return true;
    if (!lint->lets)
        lint->lets = POOL_NEW(lint->memory, lets);
    td_let_verdicts verdicts = { 0 };
    bool ok = td_judge_lets(root->td, is_linted, root, &verdicts);
    for (size_t i = 0; ok && i < verdicts.count; i++)
        add_verdict(root, verdicts.items[i]);
    return ok;
}

/* Of two `let`s that say the same, either could go but not both. So the later is spared. */
static bool rests_on_a_suspect(const linter *lint, const let_record *let)
{
    for (size_t i = 0; i < let->rests_on.count; i++) {
        size_t number =
            key_index_find(&lint->lets->places, &let->rests_on.items[i], sizeof(lint_place));
        const let_record *earlier = number == KEY_ABSENT ? NULL : &lint->lets->all.items[number];
        if (earlier && !earlier->matters && !is_turned_off(lint, &earlier->finding))
            return true;
    }
    return false;
}

void report_lets(linter *lint)
{
    if (!lint->lets || lint->lets->all.count == 0)
        return;
    let_record *first = lint->lets->all.items, *end = TD_END(lint->lets->all);
    for (let_record *let = first; let < end; let++)
        let->finding.check = let->survives ? LINT_REDUNDANT_LET : LINT_OVERRIDDEN_LET;
    for (const let_record *let = first; let < end; let++) {
        if (let->matters || rests_on_a_suspect(lint, let))
            continue;
        lint_finding finding = let->finding;
        const char *defs = let->reached == 1
                               ? "the one def"
                               : pool_printf(lint->memory, "all %zu defs", let->reached);
        if (let->survives) {
            finding.message = pool_printf(
                lint->memory, "without this let, '%s' would be the same in %s that it reaches",
                finding.name, defs);
        } else {
            finding.message =
                pool_printf(lint->memory, "this let of '%s' is overridden in %s that it reaches",
                            finding.name, defs);
            finding.note = let->reached == 1 ? "it is overridden here" : "here, for one";
        }
        add_finding(lint, finding);
    }
}
