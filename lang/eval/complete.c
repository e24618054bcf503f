/* Completing a def: its last pass, the test that nothing is left unresolved, and its checks. */
#include "eval/cast.h"
#include "eval/culprit.h"
#include "eval/evaluator.h"
#include "eval/observer.h"
#include "model/bits.h"
#include "model/sequence.h"

enum { REPORT_COST = 1000 }; /* in steps, so that a flood of messages ends */

void td_run_check(td_model *m, td_check check)
{
    int64_t holds = 0;
    if (check.condition && !td_as_int(check.condition, &holds)) {
        td_error(m, check.loc, "an assert needs a bit, bits or an int as its condition, but %s",
                 td_explain_unusable(m, check.condition));
    } else if (holds) {
        return;
    } else if (check.message->kind == TD_STRING) {
        td_task_charge(&m->task, sizeof(td_message) + check.message->count);
        if (!check.condition) {
            td_report(m, TD_MESSAGE_REMARK, check.loc, "%s", td_c_string(check.message));
            return;
        }
        td_error(m, check.loc, "assertion failed: %s", td_c_string(check.message));
    } else {
        td_error(m, check.loc, "%s needs a string as its message, but %s",
                 check.condition ? "assertion failed, and" : "a dump",
                 td_explain_unusable(m, check.message));
    }
    td_spend(m, REPORT_COST);
    td_note_frames(m);
    td_check_error_count(m);
}

/* Bits may stay as references to the def's own fields: that is how an encoding names operands.
 * Returns what else is unresolved in the value, or NULL. */
static const td_value *unresolved_part(const td_record *def, const td_value *value)
{
    if (value->kind != TD_BITS)
        return value;
    for (const td_run *run = td_bits_runs(value); run < td_bits_runs_end(value); run++) {
        const td_value *source = run->source;
        if (source->kind != TD_VARIABLE ||
            (!run->is_whole && td_layout_find(def->layout, source->name) == TD_NO_SLOT))
            return source;
    }
    return NULL;
}

static void require_resolved(td_model *m, const td_record *def)
{
    for (uint32_t slot = td_next_open_slot(def, 0); slot != TD_NO_SLOT;
         slot = td_next_open_slot(def, slot + 1)) {
        const td_field *field = def->layout->fields[slot];
        const td_value *part =
            field->is_marked ? NULL : unresolved_part(def, td_slot(m, def, slot));
        if (!part)
            continue;
        td_culprit culprit = td_find_culprit(m, def, part);
        td_error(m, culprit.argument.begin ? culprit.argument : def->loc,
                 "field '%s' of '%s' could not be resolved: %s", td_name_text(field->name),
                 td_quote(m, def->name), culprit.reason);
        if (culprit.origin)
            td_note(m, td_loc_at(culprit.origin), "in this expression");
        td_abort(m);
    }
}

static const td_record *namesake(const td_record *def)
{
    const td_value *name = def->name->kind == TD_ANONYMOUS ? def->name->operands[0] : def->name;
    return name->kind == TD_STRING ? td_def_named(name) : NULL;
}

/* LLVM misses a clash that shows only in the last pass, as with a nameless defm in a loop, and
 * keeps the first def. Such input is accepted, but not in silence. */
static bool check_name_is_new(td_model *m, const td_record *def, bool was_known)
{
    if (def->name->kind != TD_STRING)
        td_fail(m, def->loc, "a def's name must be a string, but %s",
                td_explain_unusable(m, def->name));
    const td_record *earlier = namesake(def);
    if (!earlier)
        return true;
    td_report(m, was_known ? TD_MESSAGE_ERROR : TD_MESSAGE_WARNING, def->loc,
              "def '%s' is already defined%s", td_quote(m, def->name),
              was_known ? "" : ", so this one is dropped");
    td_note(m, earlier->expansions ? earlier->expansions->loc : earlier->loc,
            "the first definition is here");
    if (was_known)
        td_abort(m);
    td_spend(m, REPORT_COST);
    return false;
}

/* The copies of a nameless prototype share its number, so all but the first take a new one. */
static const td_value *name_to_take(td_model *m, const td_record *def)
{
    if (def->kind != TD_RECORD_NAMELESS || !namesake(def))
        return NULL;
    return td_unused_anonymous_name(m);
}

bool td_complete_def(td_model *m, td_record *def)
{
    bool name_was_known = def->name->kind == TD_STRING || def->name->kind == TD_ANONYMOUS;
    td_resolver fields;
    td_start_fields(&fields, m, def, name_to_take(m, def));
    td_resolve_record(&fields, def);

    TD_ENTER(m, frame, .kind = TD_RESOLVING, .slot = TD_NO_SLOT, .record = def);
    bool is_new = check_name_is_new(m, def, name_was_known);
    if (def->kind != TD_RECORD_HELPER)
        require_resolved(m, def);
    if (is_new) {
        td_catalog_add_def(m, def);
        TD_OBSERVE(m, complete, def);
    }
    for (size_t i = 0; def->checks && i < def->checks->count; i++)
        td_run_check(m, def->checks->items[i]);
    TD_LEAVE(m, frame);
    return is_new;
}
