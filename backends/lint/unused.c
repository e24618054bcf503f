/* Classes, multiclasses and defvars that nothing uses. A use inside another declaration counts only
 * if that one is used in its turn:
 *
 *     class A; class B : A;    // both are unused
 */
#include "backends/lint/linter.h"

#define NO_DECLARATION SIZE_MAX

typedef struct declaration {
    lint_finding finding;
    size_t outer;     /* the declaration that it stands in, or NO_DECLARATION */
    index_list needs; /* the declarations that it uses */
    bool is_used;     /* by something that is used itself */
    bool has_user;    /* other than itself, used or not */
} declaration;

typedef struct declarations {
    key_index places;
    ARRAY(declaration) all;
} declarations;

/* The text of a declaration in one root. Those of one file nest or lie apart. */
typedef struct extent {
    uintptr_t start, end;
    size_t declaration;
    size_t outer; /* the extent around it, or NO_DECLARATION */
} extent;

/* The declarations as one root has them. */
typedef struct survey {
    lint_root *root;
    declarations *known;
    key_index keys;        /* see key_of() */
    index_list meanings;   /* by key */
    ARRAY(extent) extents; /* by start */
} survey;

/* LINT_CHECKS for a kind that is not checked. */
static lint_check check_for(td_reference_kind kind)
{
    if (kind == TD_NAMES_CLASS)
        return LINT_UNUSED_CLASS;
    if (kind == TD_NAMES_MULTICLASS)
        return LINT_UNUSED_MULTICLASS;
    return kind == TD_NAMES_DEFVAR ? LINT_UNUSED_DEFVAR : LINT_CHECKS;
}

/* ---- One root ---- */

/* A class may be declared ahead, and so goes by its name. Anything else goes by its place. */
static const char *key_of(survey *s, const td_reference *met)
{
    if (met->kind == TD_NAMES_CLASS)
        return met->name;
    return pool_printf(&s->root->memory, " %p", (const void *)met->definition.text);
}

static size_t declaration_for(const survey *s, const char *key)
{
    size_t number = key_index_find_name(&s->keys, key);
    return number < s->meanings.count ? s->meanings.items[number] : NO_DECLARATION;
}

static size_t add_declaration(survey *s, const td_reference *met, lint_place place)
{
    pool *memory = s->root->lint->memory;
    size_t number = key_index_add(memory, &s->known->places, &place, sizeof place);
    if (number == s->known->all.count) {
        lint_finding draft = draft_finding(s->root, check_for(met->kind), met->name,
                                           met->place.location, met->statement);
        ARRAY_PUSH(memory, &s->known->all,
                   (declaration){ .finding = draft, .outer = NO_DECLARATION });
    }
    return number;
}

static void add_need(survey *s, size_t user, size_t needed)
{
    declaration *all = s->known->all.items;
    all[needed].has_user |= user != needed;
    if (user == NO_DECLARATION)
        all[needed].is_used = true;
    else
        ARRAY_PUSH(s->root->lint->memory, &all[user].needs, needed);
}

/* A class and its declaration ahead stand or fall together. */
static void declare(survey *s, const td_reference *met)
{
    lint_place place = place_of(s->root, met->place.location);
    if (place.file == NOT_LINTED)
        return;
    size_t number = add_declaration(s, met, place);
    size_t key = key_index_add_name(&s->root->memory, &s->keys, key_of(s, met));
    if (key == s->meanings.count) {
        ARRAY_PUSH(&s->root->memory, &s->meanings, number);
    } else {
        declaration *first = &s->known->all.items[s->meanings.items[key]];
        ARRAY_PUSH(s->root->lint->memory, &first->needs, number);
    }
    uintptr_t start = (uintptr_t)met->statement.text;
    ARRAY_PUSH(&s->root->memory, &s->extents,
               (extent){ start, start + met->statement.length, number, NO_DECLARATION });
}

static int compare_starts(const void *left, const void *right, const void *context)
{
    (void)context;
    return COMPARE_NUMBERS(((const extent *)left)->start, ((const extent *)right)->start);
}

/* The innermost of `last` and those around it that holds the text; else NO_DECLARATION. */
static size_t extent_holding(const survey *s, size_t last, uintptr_t text)
{
    while (last != NO_DECLARATION && s->extents.items[last].end <= text)
        last = s->extents.items[last].outer;
    return last;
}

static void nest_extents(survey *s)
{
    ARRAY_SORT(&s->extents, compare_starts, NULL);
    for (size_t i = 1; i < s->extents.count; i++) {
        extent *inner = &s->extents.items[i];
        inner->outer = extent_holding(s, i - 1, inner->start);
        if (inner->outer != NO_DECLARATION)
            s->known->all.items[inner->declaration].outer =
                s->extents.items[inner->outer].declaration;
    }
}

static size_t declaration_around(const survey *s, const char *text)
{
    size_t low = 0, high = s->extents.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (s->extents.items[middle].start <= (uintptr_t)text)
            low = middle + 1;
        else
            high = middle;
    }
    size_t around = low > 0 ? extent_holding(s, low - 1, (uintptr_t)text) : NO_DECLARATION;
    return around == NO_DECLARATION ? around : s->extents.items[around].declaration;
}

/* Tables, enums and mappings name a class in a string, and it must exist even if it has no def. */
static void note_filter_classes(survey *s)
{
    td_record_span defs = td_defs_by_serial(s->root->td);
    for (size_t i = 0; i < defs.count; i++) {
        const char *name = td_value_string(td_record_get(defs.items[i], "FilterClass"));
        if (name && declaration_for(s, name) != NO_DECLARATION)
            add_need(s, NO_DECLARATION, declaration_for(s, name));
    }
}

void note_declarations(lint_root *root)
{
    linter *lint = root->lint;
    if (!lint->declarations)
        lint->declarations = POOL_NEW(lint->memory, declarations);
    survey s = { .root = root, .known = lint->declarations };
    ARRAY(td_reference) uses = { 0 };
    for (size_t i = 0; i < td_reference_count(root->td); i++) {
        td_reference met = td_reference_at(root->td, i);
        if (check_for(met.kind) == LINT_CHECKS)
            continue;
        if (met.role == TD_DEFINES)
            declare(&s, &met);
        else
            ARRAY_PUSH(&root->memory, &uses, met);
    }
    nest_extents(&s);
    for (size_t i = 0; i < uses.count; i++) {
        size_t needed = declaration_for(&s, key_of(&s, &uses.items[i]));
        if (needed != NO_DECLARATION)
            add_need(&s, declaration_around(&s, uses.items[i].place.text), needed);
    }
    note_filter_classes(&s);
}

/* ---- All of them ---- */

/* What is excused stays, and so must all that it needs. */
static void spread_use(linter *lint)
{
    declaration *all = lint->declarations->all.items;
    index_list pending = { 0 };
    for (size_t i = 0; i < lint->declarations->all.count; i++) {
        all[i].is_used |= is_turned_off(lint, &all[i].finding);
        if (all[i].is_used)
            ARRAY_PUSH(lint->memory, &pending, i);
    }
    while (pending.count > 0) {
        const index_list *needs = &all[pending.items[--pending.count]].needs;
        for (size_t i = 0; i < needs->count; i++) {
            if (!all[needs->items[i]].is_used)
                ARRAY_PUSH(lint->memory, &pending, needs->items[i]);
            all[needs->items[i]].is_used = true;
        }
    }
}

void report_unused(linter *lint)
{
    static const char *const keywords[] = { [LINT_UNUSED_CLASS] = "class",
                                            [LINT_UNUSED_MULTICLASS] = "multiclass",
                                            [LINT_UNUSED_DEFVAR] = "defvar" };
    if (!lint->declarations)
        return;
    spread_use(lint);
    const declaration *all = lint->declarations->all.items;
    for (size_t i = 0; i < lint->declarations->all.count; i++) {
        if (all[i].is_used || (all[i].outer != NO_DECLARATION && !all[all[i].outer].is_used))
            continue;
        lint_finding finding = all[i].finding;
        finding.message =
            pool_printf(lint->memory, "%s '%s' is %s", keywords[finding.check], finding.name,
                        all[i].has_user ? "used only by what is unused itself" : "never used");
        add_finding(lint, finding);
    }
}
