#include "backends/lint/lint.h"
#include "backends/support/json.h"

void lint_write_text(buffer *out, bool color, const lint_findings *found)
{
    reporter report = { .capture = out, .color = color };
    for (const lint_finding *one = found->items; one < TD_END(*found); one++) {
        report_at(&report, TD_WARNING, one->location, "%s [%s]", one->message,
                  lint_check_name(one->check));
        if (one->note)
            report_at(&report, TD_NOTE, one->note_location, "%s", one->note);
    }
}

static void write_finding(json_writer *json, const lint_finding *one)
{
    json_begin_object(json);
    json_text(json_key(json, "check"), lint_check_name(one->check));
    json_text(json_key(json, "name"), one->name);
    json_text(json_key(json, "message"), one->message);
    json_location(json_key(json, "location"), one->location);
    json_location(json_key(json, "start"), one->start);
    json_location(json_key(json, "end"), one->end);
    json_location(json_key(json, "related"), one->note ? one->note_location : (td_location){ 0 });
    json_end_object(json);
}

void lint_write_json(buffer *out, const lint_findings *found, const string_list *roots)
{
    json_writer json = { .out = out };
    json_begin_object(&json);
    json_begin_array(json_key(&json, "findings"));
    for (size_t i = 0; i < found->count; i++)
        write_finding(&json, &found->items[i]);
    json_end_array(&json);
    json_begin_array(json_key(&json, "roots"));
    for (size_t i = 0; i < roots->count; i++)
        json_text(&json, roots->items[i]);
    json_end_array(&json);
    json_end_object(&json);
    buffer_char(out, '\n');
}
