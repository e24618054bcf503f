/* Diagnostics, and the quick fixes for them. */
#include "lsp/requests/request.h"
#include "roots/paths.h"

/* As the protocol numbers them. */
typedef enum level { LEVEL_ERROR = 1, LEVEL_WARNING, LEVEL_INFORMATION, LEVEL_HINT } level;
enum { TAG_UNNECESSARY = 1 };

/* A problem and the notes that follow it. */
typedef struct incident {
    const snapshot *view;
    const problem *lead;
    size_t count;
} incident;

static incident incident_at(const snapshot *view, const problem_list *all, size_t first)
{
    incident found = { view, &all->items[first], 1 };
    while (first + found.count < all->count && found.lead[found.count].is_note)
        found.count++;
    return found;
}

static place place_of_problem(const snapshot *view, const problem *which)
{
    place where = place_at(view, which->said.location);
    if (where.file && which->said.end.line > 0)
        where.at.end = TD_MAX(where.at.end, text_locate(where.file->text, which->said.end));
    return where;
}

/* ---- One diagnostic ---- */

static level level_of(const problem *which)
{
    static const level levels[] = {
        [TD_ERROR] = LEVEL_ERROR, [TD_WARNING] = LEVEL_WARNING, [TD_NOTE] = LEVEL_INFORMATION
    };
    return which->check ? LEVEL_HINT : levels[which->said.severity];
}

/* A diagnostic at the place of the incident's part `shown`; the other parts are related to it. If
 * that is NONE, it stands at the start of the text. */
static json_t *diagnostic_json(const request *r, incident what, size_t shown, file_text *in)
{
    const problem *lead = what.lead;
    const char *message = lead->said.message;
    if (shown != 0 && lead->said.location.file)
        message = pool_printf(r->memory, "in %s:%u: %s", path_name(lead->said.location.file),
                              lead->said.location.line, message);
    json_t *related = json_array();
    for (size_t i = 0; i < what.count; i++) {
        json_t *location =
            i == shown ? NULL : location_json(r, place_of_problem(what.view, &lead[i]));
        if (location)
            json_array_append_new(related, json_pack("{s:o, s:o}", "location", location, "message",
                                                     string_json(r->memory, lead[i].said.message)));
        else if (i > 0 && i != shown)
            message = pool_printf(r->memory, "%s\n%s", message, lead[i].said.message);
    }
    span at = shown == NONE ? text_line(in, 0) : place_of_problem(what.view, &lead[shown]).at;
    json_t *made =
        json_pack("{s:o, s:i, s:s, s:s*, s:o, s:o}", "range", range_json(in, at, r->peer->unit),
                  "severity", level_of(lead), "source", "tdgen", "code", lead->check, "message",
                  string_json(r->memory, message), "relatedInformation", related);
    if (lead->check && strcmp(lead->check, lint_check_name(LINT_OVERLAPPING_BITS)) != 0)
        json_object_set_new(made, "tags", json_pack("[i]", TAG_UNNECESSARY));
    return made;
}

/* The first part of the incident that lies in the file, or NONE. Only an error is marked anywhere
 * but at its own place. */
static size_t part_in(incident what, const source *file)
{
    size_t parts = what.lead->said.severity == TD_ERROR ? what.count : 1;
    for (size_t i = 0; file && i < parts; i++)
        if (snapshot_source(what.view, what.lead[i].said.location.file) == file)
            return i;
    return NONE;
}

/* ---- All of them ---- */

/* An error is also shown if it has no place, or may be why the document was never reached. */
static void add_for_document(const request *r, const problem_list *all, json_t *to)
{
    const source *file = snapshot_source(r->views[0], r->document->path);
    for (size_t i = 0; i < all->count;) {
        incident what = incident_at(r->views[0], all, i);
        size_t shown = part_in(what, file);
        bool is_error = what.lead->said.severity == TD_ERROR;
        if (shown != NONE || (is_error && (!file || !what.lead->said.location.file)))
            json_array_append_new(
                to, diagnostic_json(r, what, shown, shown == NONE ? r->text : file->text));
        i += what.count;
    }
}

/* An edit may break a file that is not open. */
static void add_for_closed_files(const request *r, const snapshot *view, json_t *by_uri)
{
    for (size_t i = 0; i < view->problems.count;) {
        incident what = incident_at(view, &view->problems, i);
        const source *file = snapshot_source(view, what.lead->said.location.file);
        i += what.count;
        if (!file || what.lead->said.severity != TD_ERROR || document_with_path(r->ws, file->path))
            continue;
        const char *uri = uri_for(r, file->path);
        if (!json_object_get(by_uri, uri))
            json_object_set_new(by_uri, uri, json_pack("{s:s, s:[]}", "uri", uri, "diagnostics"));
        json_t *list = member(json_object_get(by_uri, uri), "diagnostics");
        json_t *added = diagnostic_json(r, what, 0, file->text);
        bool is_repeat = false;
        for (size_t j = 0; j < json_array_size(list); j++)
            is_repeat |= json_equal(json_array_get(list, j), added);
        if (!is_repeat)
            json_array_append(list, added);
        json_decref(added);
    }
}

/* In a small project the hints are waited for, so that they do not blink at each key. */
static bool is_due(const workspace *ws, const project *which)
{
    return project_is_fresh(ws, which) &&
           (which->hints || which->latest->has_errors || project_is_large(which));
}

static json_t *current_diagnostics(request *r, const json_t *published)
{
    json_t *by_uri = json_object();
    for (document *each = r->ws->documents; each; each = each->next) {
        if (!is_due(r->ws, each->project)) {
            json_object_set(by_uri, each->uri, json_object_get(published, each->uri));
            continue;
        }
        request_focus(r, each);
        json_t *list = json_array();
        add_for_document(r, &r->views[0]->problems, list);
        if (each->project->hints)
            add_for_document(r, &each->project->hints->found, list);
        json_object_set_new(by_uri, each->uri,
                            json_pack("{s:s, s:I, s:o}", "uri", each->uri, "version",
                                      (json_int_t)each->version, "diagnostics", list));
    }
    r->view_count = 0;
    for (const project *each = r->ws->projects; each; each = each->next)
        if (each->latest)
            add_for_closed_files(r, each->latest, by_uri);
    return by_uri;
}

json_t *changed_diagnostics(request *r, json_t *published)
{
    json_t *current = current_diagnostics(r, published), *news = json_array(), *params;
    const char *uri;
    json_object_foreach(published, uri, params)
    {
        if (!json_object_get(current, uri))
            json_array_append_new(news, json_pack("{s:s, s:[]}", "uri", uri, "diagnostics"));
    }
    json_object_foreach(current, uri, params)
    {
        if (!json_equal(params, json_object_get(published, uri)))
            json_array_append(news, params);
    }
    json_object_clear(published);
    json_object_update_new(published, current);
    return news;
}

/* ---- Quick fixes ---- */

/* The token at fault that the message quotes, and that could be a slip for the suggestion. */
static size_t slip_within(const request *r, span at, const char *complaint, const char *suggestion)
{
    size_t first = token_before(r->text, at.begin + 1);
    if (token_of(r->text, first).kind == TD_TOKEN_OPERATOR && token_is(r->text, first + 1, "<"))
        at.end =
            TD_MAX(at.end, token_of(r->text, token_after_group(r->text, first + 1) + 1).at.end);
    for (size_t i = first; token_of(r->text, i).at.begin < at.end; i++) {
        const char *word = text_copy(r->memory, r->text, token_content(r->text, i));
        td_suggestions near = { .wanted = word };
        td_suggest(&near, suggestion);
        if (near.count > 0 && strstr(complaint, pool_printf(r->memory, "'%s'", word)))
            return i;
    }
    return NONE;
}

/* A failed look-up is reported at its def, and only a note points at the expression. */
static size_t find_slip(const request *r, incident what, const char *complaint,
                        const char *suggestion)
{
    size_t slip = NONE;
    for (size_t i = 0; i < what.count && slip == NONE; i++) {
        place where = place_of_problem(what.view, &what.lead[i]);
        if (where.file && where.file->text == r->text)
            slip = slip_within(r, where.at, complaint, suggestion);
    }
    return slip;
}

static void add_fixes(const request *r, incident what, json_t *to)
{
    static const char lead_in[] = "; did you mean ";
    const char *message = what.lead->said.message, *rest = strstr(message, lead_in);
    if (!rest)
        return;
    const char *complaint = pool_bytes(r->memory, message, (size_t)(rest - message));
    for (const char *end; (rest = strchr(rest, '\'')) && (end = strchr(rest + 1, '\''));
         rest = end + 1) {
        const char *suggestion = pool_bytes(r->memory, rest + 1, (size_t)(end - rest - 1));
        size_t slip = find_slip(r, what, complaint, suggestion);
        if (slip == NONE)
            continue;
        json_t *edit = json_pack("{s:o, s:o}", "range",
                                 range_json(r->text, token_content(r->text, slip), r->peer->unit),
                                 "newText", string_json(r->memory, suggestion));
        size_t shown = part_in(what, snapshot_source(what.view, r->document->path));
        const char *title = pool_printf(r->memory, "Change to '%s'", suggestion);
        json_array_append_new(to, json_pack("{s:o, s:s, s:[o], s:{s:{s:[o]}}}", "title",
                                            string_json(r->memory, title), "kind", "quickfix",
                                            "diagnostics", diagnostic_json(r, what, shown, r->text),
                                            "edit", "changes", r->document->uri, edit));
    }
}

/* An editor asks about the cursor, which is seldom on the very word, so its whole line counts. */
json_t *answer_code_action(request *r)
{
    json_t *actions = json_array();
    const problem_list *all = &r->views[0]->problems;
    span lines = { text_line(r->text, text_line_of(r->text, r->range.begin)).begin,
                   text_line(r->text, text_line_of(r->text, r->range.end)).end };
    for (size_t i = 0; i < all->count;) {
        incident what = incident_at(r->views[0], all, i);
        bool is_near = false;
        for (size_t part = 0; part < what.count; part++) {
            place where = place_of_problem(what.view, &what.lead[part]);
            is_near |= where.file && where.file->text == r->text && where.at.begin <= lines.end &&
                       where.at.end >= lines.begin;
        }
        if (is_near)
            add_fixes(r, what, actions);
        i += what.count;
    }
    return actions;
}
