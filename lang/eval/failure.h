/* The evaluator's diagnostics. Frames on the C stack record what it is in the middle of, and
 * become the notes after an error. */
#ifndef TD_FAILURE_H
#define TD_FAILURE_H

#include "model/value.h"
#include "tdgen-tools.h"

typedef enum td_frame_kind {
    TD_DEFINING,   /* record, whose source is being elaborated */
    TD_INHERITING, /* from the class `record`, named at loc */
    TD_RESOLVING,  /* record, at `slot` if it has reached the fields */
    TD_HELPING,    /* building the helper record for the instance `subject` */
    TD_EXPANDING,  /* the multiclass called `subject`, named at loc */
    TD_ITERATING,  /* the loop at loc, whose variable is `subject` and has `value` */
    TD_DEAD_ARM    /* a clause of !cond after the first true one */
} td_frame_kind;

typedef struct td_frame {
    const struct td_frame *outer;
    td_frame_kind kind;
    uint32_t slot;
    td_loc loc;
    const td_record *record;
    const td_value *subject, *value;
} td_frame;

#define TD_ENTER(td, frame, ...)                                                                   \
    td_frame frame = { .outer = (td)->frame_stack, __VA_ARGS__ };                                  \
    (td)->frame_stack = &(frame)
#define TD_LEAVE(td, frame) ((td)->frame_stack = (frame).outer)

void td_error(td_context *td, td_loc loc, const char *format, ...) TD_PRINTF(3, 4);
void td_note(td_context *td, td_loc loc, const char *format, ...) TD_PRINTF(3, 4);

/* A note that is shown only if it is on another line than its error. */
void td_aside(td_context *td, td_loc loc, const char *format, ...) TD_PRINTF(3, 4);

/* Runs a body that may give up. If it does, all that it reported is dropped. */
bool td_attempt(td_context *td, td_task_body *body, void *argument);

/* Adds a note for each frame. */
void td_note_frames(td_context *td);

/* Adds those notes and gives up, an error having been logged. */
noreturn void td_abort(td_context *td);

noreturn void td_fail(td_context *td, td_loc loc, const char *format, ...) TD_PRINTF(3, 4);

/* These blame the record being resolved, if there is one, and else the current statement. */
noreturn void td_fail_here(td_context *td, const char *format, ...) TD_PRINTF(2, 3);
noreturn void td_fail_limit(td_context *td, td_option limit);

/* Gives the steps back, so that there are some to report with. */
noreturn void td_fail_to_spend(td_context *td, uint64_t steps);

/* Blames the record being resolved, with a note at `origin`; if there is none, `origin` itself. */
noreturn void td_fail_at_origin(td_context *td, uint32_t origin, const char *format, ...)
    TD_PRINTF(3, 4);

/* Texts for messages. A long value is cut short; td_quote() leaves a string's quotes out. */
const char *td_show(td_context *td, const td_value *value);
const char *td_quote(td_context *td, const td_value *value);

/* "'5' of type int", or "'?', which has no type". */
const char *td_describe(td_context *td, const td_value *value);

/* "; did you mean 'x'?", or nothing. */
const char *td_did_you_mean(td_context *td, const td_suggestions *suggestions);

static inline td_loc td_loc_at(uint32_t offset)
{
    return (td_loc){ offset, offset };
}

#endif
