/* The context: the one owner of all state, and the checks against its limits.
 *
 * An evaluation runs two tasks side by side. The parser's, on the caller's thread, turns text
 * into syntax trees; the evaluator's, on a thread with a deep stack, turns those into records.
 * Each keeps to its own part of the context; trees cross through syntax/pipeline.h. */
#ifndef TD_CONTEXT_H
#define TD_CONTEXT_H

#include "base/limit.h"
#include "eval/failure.h"
#include "model/catalog.h"
#include "model/dialect.h"
#include "model/intern.h"
#include "origin/journal.h"
#include "syntax/source.h"
#include "syntax/symbol.h"

#include <stdatomic.h>

/* What the body of a !foreach or the like gave for one item. A class that gains a parent can change
 * that, through !isa, so it holds for one of the lineages' epochs. */
typedef struct td_round {
    uint32_t variable, body, item; /* by number */
    uint32_t epoch;
    const td_value *result;
} td_round;

struct td_context {
    /* The evaluator's, and between evaluations the readers'. What every step uses comes first. */
    int64_t steps_left;
    uintptr_t stack_end;    /* how deep the thread's stack may be used */
    uint32_t passes;        /* resolvers so far */
    uint32_t unrepeatables; /* results so far that must not be remembered: see eval/resolve.h */
    const td_frame *frame_stack; /* the innermost thing that evaluation is in the middle of */
    td_arena scratch;            /* used as a stack */
    td_arena arena;              /* for all that lasts */
    uint64_t recursion;          /* helper records being built, one inside another */
    td_task task;
    td_types types;
    td_layouts layouts;
    td_catalog catalog;
    td_journal journal;
    td_values values;
    td_pool pool; /* for records and entries, many of which are only prototypes */

    /* Set between evaluations. */
    uint64_t options[TD_OPTION_COUNT];
    const td_dialect *dialect;
    const struct td_observer *observer; /* or NULL */
    td_diagnostic_handler *handler;
    void *handler_user;
    uint64_t memory_excused; /* used by what has been rolled back */

    td_round rounds[2048]; /* the evaluator's: a cache */

    _Atomic uint64_t memory_used;
    _Atomic size_t mapped_above, mapped_below; /* see base/handle.c */
    _Atomic bool huge_pages_are_slow;          /* see base/pages.h */

    /* The parser's. */
    td_task parser_task;
    td_arena syntax_arena;
    td_sources sources;
    td_symbol_table symbols;
};

static inline const td_value *td_unset(const td_context *td)
{
    return td->values.unset;
}

static inline const td_value *td_bit_value(const td_context *td, bool bit)
{
    return td->values.bits[bit];
}

static inline const td_value *td_int(td_context *td, int64_t integer)
{
    uint64_t index = (uint64_t)integer + 1;
    bool is_at_hand = index < TD_SMALL_INTS && td->values.small_ints[index];
    return is_at_hand ? td->values.small_ints[index] : td_intern_int(td, integer);
}

static inline void td_check_limit(td_context *td, td_option limit, uint64_t amount)
{
    if (TD_UNLIKELY(amount > td->options[limit]))
        td_fail_limit(td, limit);
}

/* Every loop whose length an input controls counts its work, so that none can hang. */
static inline void td_spend(td_context *td, uint64_t steps)
{
    if (TD_UNLIKELY((td->steps_left -= (int64_t)steps) < 0))
        td_fail_to_spend(td, steps);
}

/* Each kind of nesting has its limit; this catches their product. The stack grows with both. */
static inline void td_check_stack(td_context *td)
{
    if (TD_UNLIKELY((uintptr_t)__builtin_frame_address(0) < td->stack_end))
        td_fail_limit(td, TD_OPTION_MAX_NESTING);
}

#endif
