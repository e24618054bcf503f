/* Frames: what the evaluator is in the middle of. They live on the C stack, and after an error each
 * becomes a note, such as "while inheriting from 'Reg'". */
#ifndef TD_FRAME_H
#define TD_FRAME_H

#include "model/model.h"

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

#define TD_ENTER(m, frame, ...)                                                                    \
    td_frame frame = { .outer = td_evaluator_of(m)->frames, __VA_ARGS__ };                         \
    td_evaluator_of(m)->frames = &(frame)
#define TD_LEAVE(m, frame) (td_evaluator_of(m)->frames = (frame).outer)

/* Blames the record being resolved, if there is one, and else the statement in hand. */
extern const td_narrator td_frame_narrator;

void td_note_frames(td_model *m);

/* For a fault in the expression that starts at the offset `origin`. It blames the record being
 * resolved, with a note at the expression; or if there is none, the expression itself. */
noreturn void td_fail_at_origin(td_model *m, uint32_t origin, const char *format, ...)
    TD_PRINTF(3, 4);

/* Runs a body that may give up. If it does, all that it reported is dropped. */
bool td_attempt(td_model *m, void (*body)(void *), void *argument);

#endif
