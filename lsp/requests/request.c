#include "lsp/requests/request.h"

void request_focus(request *r, document *about)
{
    r->document = about;
    r->text = about->text;
    r->view_count = 0;
    if (about->project && about->project->latest)
        r->views[r->view_count++] = about->project->latest;
    if (about->project && about->project->good)
        r->views[r->view_count++] = about->project->good;
}

void request_finish(request *r)
{
    for (size_t i = 0; i < r->own_snapshots.count; i++)
        snapshot_free(r->own_snapshots.items[i]);
    for (size_t i = 0; i < r->own_drafts.count; i++)
        text_release(r->own_drafts.items[i].text);
}

json_t *refuse(request *r, error_code error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    r->error = error;
    r->refusal = pool_vprintf(r->memory, format, arguments);
    va_end(arguments);
    return NULL;
}

/* Only the one line is scanned, since a search may touch a hundred files. */
place place_at(const snapshot *view, td_location location)
{
    enum { LONGEST_TOKEN = 1024 };
    place found = { .file = snapshot_source(view, location.file) };
    if (!found.file)
        return found;
    file_text *in = found.file->text;
    size_t begin = text_locate(in, location);
    size_t rest = text_line(in, text_line_of(in, begin)).end - begin;
    td_token first = leading_token(in->bytes + begin, TD_MIN(rest, LONGEST_TOKEN));
    found.at = (span){ begin, begin + first.length };
    return found;
}

const char *uri_for(const request *r, const char *path)
{
    const document *open = document_with_path(r->ws, path);
    return open ? open->uri : uri_of_path(r->memory, path);
}

json_t *location_json(const request *r, place where)
{
    if (!where.file)
        return NULL;
    const document *open = document_with_path(r->ws, where.file->path);
    const source *latest = r->view_count ? snapshot_source(r->views[0], where.file->path) : NULL;
    file_text *now = open ? open->text : latest ? latest->text : where.file->text;
    size_t begin = where.at.end == 0 ? 0 : text_follow(where.file->text, where.at.begin, now);
    if (begin == NONE)
        return NULL;
    span part = { begin, TD_MIN(begin + (where.at.end - where.at.begin), now->length) };
    return json_pack("{s:o, s:o}", "uri", string_json(r->memory, uri_for(r, where.file->path)),
                     "range", range_json(now, part, r->peer->unit));
}
