#include "eval/frame.h"

#include "eval/evaluator.h"

/* A long chain of frames is shown by its two ends. */
enum { FRAMES_AT_EACH_END = 8 };

static void note_expansions(td_model *m, const td_expansion *expansion, size_t room)
{
    if (expansion && room) {
        note_expansions(m, expansion->inner, room - 1);
        td_note(m, expansion->loc, "in the multiclass instantiated here");
    }
}

static void note_resolving(td_model *m, const td_frame *frame)
{
    const td_record *record = frame->record;
    if (frame->slot != TD_NO_SLOT) {
        td_note(m, record->loc, "while resolving field '%s' of '%s'",
                td_name_text(record->layout->fields[frame->slot]->name), td_quote(m, record->name));
    } else {
        td_aside(m, record->loc, "while resolving '%s'", td_quote(m, record->name));
    }
    note_expansions(m, record->expansions, 4 * FRAMES_AT_EACH_END);
}

static void note_frame(td_model *m, const td_frame *frame)
{
    switch (frame->kind) {
    case TD_DEFINING:
        td_aside(m, frame->record->loc, "in the definition of '%s'",
                 td_quote(m, frame->record->name));
        break;
    case TD_INHERITING:
        td_aside(m, frame->loc, "while inheriting from '%s'", td_quote(m, frame->record->name));
        break;
    case TD_RESOLVING:
        note_resolving(m, frame);
        break;
    case TD_HELPING:
        td_note(m, frame->loc, "in the record that '%s' makes", td_show(m, frame->subject));
        break;
    case TD_EXPANDING:
        td_note(m, frame->loc, "while instantiating multiclass '%s'", td_quote(m, frame->subject));
        break;
    case TD_ITERATING:
        td_note(m, frame->loc, "in this loop, with %s = %s", td_show(m, frame->subject),
                td_show(m, frame->value));
        break;
    case TD_DEAD_ARM:
        break;
    }
}

void td_note_frames(td_model *m)
{
    size_t count = 0, index = 0;
    const td_frame *dead_arm = NULL;
    for (const td_frame *frame = td_evaluator_of(m)->frames; frame; frame = frame->outer, count++)
        if (frame->kind == TD_DEAD_ARM && !dead_arm)
            dead_arm = frame;
    if (dead_arm && !m->dialect->has_lazy_cond)
        td_note(m, dead_arm->loc,
                "this comes after the first true condition, but LLVM %s resolves every arm; "
                "--std=latest leaves it alone",
                m->dialect->name);
    for (const td_frame *frame = td_evaluator_of(m)->frames; frame; frame = frame->outer, index++) {
        if (index < FRAMES_AT_EACH_END || count - index <= FRAMES_AT_EACH_END)
            note_frame(m, frame);
        else if (index == FRAMES_AT_EACH_END)
            td_note(m, TD_NOWHERE, "%zu more steps are not shown", count - 2 * index);
    }
}

static const td_record *record_being_resolved(td_model *m)
{
    const td_frame *frame = td_evaluator_of(m)->frames;
    while (frame && frame->kind == TD_DEAD_ARM)
        frame = frame->outer;
    return frame && frame->kind == TD_RESOLVING ? frame->record : NULL;
}

static td_loc blame(td_task *task)
{
    const td_record *record = record_being_resolved(TD_CONTAINER(task, td_model, task));
    return record ? record->loc : task->place;
}

static void add_notes(td_task *task)
{
    td_note_frames(TD_CONTAINER(task, td_model, task));
}

const td_narrator td_frame_narrator = { blame, add_notes };

void td_fail_at_origin(td_model *m, uint32_t origin, const char *format, ...)
{
    bool blames_origin = origin && !record_being_resolved(m);
    va_list args;
    va_start(args, format);
    td_log_vadd(&m->task.log, TD_MESSAGE_ERROR, blames_origin ? td_loc_at(origin) : blame(&m->task),
                format, args);
    va_end(args);
    if (origin && !blames_origin)
        td_note(m, td_loc_at(origin), "in this expression");
    td_abort(m);
}

bool td_attempt(td_model *m, void (*body)(void *), void *argument)
{
    td_evaluator *evaluator = td_evaluator_of(m);
    td_message *last = m->task.log.last;
    const td_frame *frames = evaluator->frames;
    uint64_t recursion = evaluator->recursion;
    if (td_task_run(&m->task, body, argument))
        return true;
    td_log_cut(&m->task.log, last);
    m->task.has_fatal_error = false;
    evaluator->frames = frames;
    evaluator->recursion = recursion;
    td_task_check_cancelled(&m->task);
    return false;
}
