/* Losses: the names that failed statements would have defined. In
 *
 *     class Reg : Missing;
 *     def R0 : Reg;
 *
 * the first line is a mistake, and an error on the second would only be its echo. So Reg is lost,
 * and a statement that needs a lost name fails in silence, which loses R0 in its turn. */
#ifndef TD_LOSSES_H
#define TD_LOSSES_H

#include "model/model.h"
#include "syntax/tree.h"

typedef struct td_losses {
    size_t failures; /* statements and body items, in this evaluation */
    td_name_list names;

    /* What a defm or a loop would have called its defs is not known. Any name that holds one of
     * these strings might have been one. */
    TD_VECTOR(const td_value *) name_parts;
    bool has_defs;

    uint32_t blamed_let; /* the offset of the outer `let` that last had an error */
} td_losses;

/* `makes_defs` is false inside a multiclass, whose defs have no names of their own. */
void td_lose_statement(td_model *m, const td_statement *statement, bool makes_defs);

/* For a name that was not found. It returns if no failure can be the reason. */
void td_skip_if_lost(td_model *m, const td_value *string);

/* For a name that may well be found, as a class is that failed half way. */
static inline void td_skip_if_damaged(td_model *m, const td_name *name)
{
    if (TD_UNLIKELY(name->is_lost))
        td_task_skip(&m->task);
}

void td_forget_losses(td_losses *losses);

#endif
