#include "eval/failure.h"

#include "context.h"
#include "model/format.h"

/* A long chain of frames is shown by its two ends. */
enum { LONGEST_QUOTE = 160, FRAMES_AT_EACH_END = 8 };

static const char *cut_short(td_context *td, td_value_writer *writer, const td_value *value)
{
    char text[LONGEST_QUOTE + 1];
    td_sink sink = { .text = text, .capacity = sizeof text };
    writer(&sink, value);
    size_t length = sink.length <= LONGEST_QUOTE ? sink.length : LONGEST_QUOTE;
    while (length < sink.length && length && (text[length] & 0xc0) == 0x80)
        length--; /* keep UTF-8 characters whole */
    return td_arena_printf(&td->arena, "%.*s%s", (int)length, text,
                           length < sink.length ? "..." : "");
}

const char *td_show(td_context *td, const td_value *value)
{
    return cut_short(td, td_put_value, value);
}

const char *td_quote(td_context *td, const td_value *value)
{
    return cut_short(td, td_put_bare, value);
}

const char *td_describe(td_context *td, const td_value *value)
{
    if (!value->type)
        return "'?', which has no type";
    if (value->kind == TD_DEF && !value->type->classes.count)
        return td_arena_printf(&td->arena, "the classless def '%s'", td_show(td, value));
    return td_arena_printf(&td->arena, "'%s' of type %s", td_show(td, value),
                           td_type_text(value->type));
}

const char *td_did_you_mean(td_context *td, const td_suggestions *suggestions)
{
    if (!suggestions->count)
        return "";
    const char *text = td_arena_printf(&td->arena, "'%s'", suggestions->names[0]);
    for (size_t i = 1; i < suggestions->count; i++)
        if (suggestions->distances[i] == suggestions->distances[0])
            text = td_arena_printf(&td->arena, "%s or '%s'", text, suggestions->names[i]);
    return td_arena_printf(&td->arena, "; did you mean %s?", text);
}

void td_error(td_context *td, td_loc loc, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    td_task_vlog(&td->task, TD_ERROR, loc, format, args);
    va_end(args);
}

void td_note(td_context *td, td_loc loc, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    td_task_vlog(&td->task, TD_NOTE, loc, format, args);
    va_end(args);
}

void td_aside(td_context *td, td_loc loc, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    td_task_vlog(&td->task, TD_NOTE, loc, format, args);
    va_end(args);
    if (!td->task.log.lost_message)
        td->task.log.last->only_elsewhere = true;
}

static void note_expansions(td_context *td, const td_expansion *expansion, size_t room)
{
    if (expansion && room) {
        note_expansions(td, expansion->inner, room - 1);
        td_note(td, expansion->loc, "in the multiclass instantiated here");
    }
}

static void note_resolving(td_context *td, const td_frame *frame)
{
    const td_record *record = frame->record;
    if (frame->slot != TD_NO_SLOT) {
        td_note(td, record->loc, "while resolving field '%s' of '%s'",
                td_name_text(record->layout->fields[frame->slot]->name),
                td_quote(td, record->name));
    } else {
        td_aside(td, record->loc, "while resolving '%s'", td_quote(td, record->name));
    }
    note_expansions(td, record->expansions, 4 * FRAMES_AT_EACH_END);
}

static void note_frame(td_context *td, const td_frame *frame)
{
    switch (frame->kind) {
    case TD_DEFINING:
        td_aside(td, frame->record->loc, "in the definition of '%s'",
                 td_quote(td, frame->record->name));
        break;
    case TD_INHERITING:
        td_aside(td, frame->loc, "while inheriting from '%s'", td_quote(td, frame->record->name));
        break;
    case TD_RESOLVING:
        note_resolving(td, frame);
        break;
    case TD_HELPING:
        td_note(td, frame->loc, "in the record that '%s' makes", td_show(td, frame->subject));
        break;
    case TD_EXPANDING:
        td_note(td, frame->loc, "while instantiating multiclass '%s'",
                td_quote(td, frame->subject));
        break;
    case TD_ITERATING:
        td_note(td, frame->loc, "in this loop, with %s = %s", td_show(td, frame->subject),
                td_show(td, frame->value));
        break;
    case TD_DEAD_ARM:
        break;
    }
}

void td_note_frames(td_context *td)
{
    size_t count = 0, index = 0;
    const td_frame *dead_arm = NULL;
    for (const td_frame *frame = td->frame_stack; frame; frame = frame->outer, count++)
        if (frame->kind == TD_DEAD_ARM && !dead_arm)
            dead_arm = frame;
    if (dead_arm && !td->dialect->has_lazy_cond)
        td_note(td, dead_arm->loc,
                "this comes after the first true condition, but LLVM %s resolves every arm; "
                "--std=latest leaves it alone",
                td->dialect->name);
    for (const td_frame *frame = td->frame_stack; frame; frame = frame->outer, index++) {
        if (index < FRAMES_AT_EACH_END || count - index <= FRAMES_AT_EACH_END)
            note_frame(td, frame);
        else if (index == FRAMES_AT_EACH_END)
            td_note(td, TD_NOWHERE, "%zu more steps are not shown", count - 2 * index);
    }
}

void td_abort(td_context *td)
{
    td_note_frames(td);
    td_task_abort(&td->task);
}

void td_fail(td_context *td, td_loc loc, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    td_task_vlog(&td->task, TD_ERROR, loc, format, args);
    va_end(args);
    td_abort(td);
}

static const td_record *record_being_resolved(const td_context *td)
{
    const td_frame *frame = td->frame_stack;
    while (frame && frame->kind == TD_DEAD_ARM)
        frame = frame->outer;
    return frame && frame->kind == TD_RESOLVING ? frame->record : NULL;
}

static td_loc here(const td_context *td)
{
    const td_record *record = record_being_resolved(td);
    return record ? record->loc : td->task.place;
}

TD_PRINTF(3, 0)
static noreturn void fail_at_origin(td_context *td, uint32_t origin, const char *format,
                                    va_list args)
{
    bool blames_origin = origin && !record_being_resolved(td);
    td_task_vlog(&td->task, TD_ERROR, blames_origin ? td_loc_at(origin) : here(td), format, args);
    if (origin && !blames_origin)
        td_note(td, td_loc_at(origin), "in this expression");
    td_abort(td);
}

void td_fail_here(td_context *td, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    fail_at_origin(td, 0, format, args);
}

void td_fail_at_origin(td_context *td, uint32_t origin, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    fail_at_origin(td, origin, format, args);
}

TD_OUT_OF_LINE void td_fail_to_spend(td_context *td, uint64_t steps)
{
    td->steps_left += (int64_t)steps;
    td_fail_limit(td, TD_OPTION_MAX_STEPS);
}

void td_fail_limit(td_context *td, td_option limit)
{
    td_log_limit(&td->task, here(td), limit);
    td_abort(td);
}

bool td_attempt(td_context *td, td_task_body *body, void *argument)
{
    td_log earlier = td->task.log;
    const td_frame *frames = td->frame_stack;
    uint64_t recursion = td->recursion;
    td->task.log = (td_log){ 0 };
    bool has_finished = td_task_run(&td->task, body, argument);
    if (!has_finished)
        td_log_clear(&td->task.log);
    td_log_move(&earlier, &td->task.log);
    td->task.log = earlier;
    td->frame_stack = frames;
    td->recursion = recursion;
    return has_finished;
}
