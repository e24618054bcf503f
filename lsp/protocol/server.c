/* JSON-RPC, the server's life cycle, and the order of things. A request that needs an evaluation is
 * parked until that is there, while other messages go on being read. */
#include "lsp/protocol/server.h"

#include "lsp/protocol/methods.h"

#include <stdlib.h>

enum {
    MAX_PARKED = 1000,
    SLICE = 10,   /* of waiting, in milliseconds */
    PATIENCE = 20 /* slices for which an edit waits behind parked requests */
};

typedef enum stage { STAGE_NEW, STAGE_RUNNING, STAGE_SHUT_DOWN } stage;

struct server {
    host owner;
    stage stage;
    bool has_ended;
    client peer;
    workspace ws;
    json_t *parked;    /* requests, oldest first */
    json_t *published; /* by URI, the parameters last sent with publishDiagnostics */
};

/* ---- Sending. Each takes over the JSON that it is given, except an id. ---- */

static void send_message(server *s, json_t *message)
{
    json_object_set_new(message, "jsonrpc", json_string("2.0"));
    char *bytes = json_dumps(message, JSON_COMPACT);
    if (bytes)
        s->owner.send(bytes, strlen(bytes), s->owner.user);
    free(bytes);
    json_decref(message);
}

static void send_result(server *s, json_t *id, json_t *result)
{
    send_message(s, json_pack("{s:O, s:o?}", "id", id, "result", result));
}

static void send_error(server *s, json_t *id, error_code code, const char *reason)
{
    pool memory = { 0 };
    send_message(s, json_pack("{s:O?, s:{s:i, s:o}}", "id", id, "error", "code", code, "message",
                              string_json(&memory, reason)));
    pool_free(&memory);
}

void server_reject(server *s, const char *reason)
{
    send_error(s, NULL, ERROR_INVALID_REQUEST, reason);
}

static void publish_news(void *user)
{
    server *s = user;
    pool memory = { 0 };
    request r = { .ws = &s->ws, .peer = &s->peer, .memory = &memory };
    json_t *news = changed_diagnostics(&r, s->published);
    for (size_t i = 0; i < json_array_size(news); i++)
        send_message(s, json_pack("{s:s, s:O}", "method", "textDocument/publishDiagnostics",
                                  "params", json_array_get(news, i)));
    json_decref(news);
    pool_free(&memory);
}

/* ---- Requests ---- */

static document *document_in(const server *s, const json_t *params)
{
    const char *uri = json_string_value(member(params, "textDocument.uri"));
    return uri ? document_with_uri(&s->ws, uri) : NULL;
}

static const method *method_of(const json_t *message)
{
    return find_method(json_string_value(member(message, "method")));
}

static bool must_wait(const server *s, const json_t *message)
{
    const method *wanted = method_of(message);
    const document *about = document_in(s, member(message, "params"));
    for (const document *each = s->ws.documents; each; each = each->next) {
        if (wanted->need == NEEDS_TEXT || (wanted->subject != ABOUT_WORKSPACE && each != about))
            continue;
        bool old_will_do = wanted->need == NEEDS_ANY_EVALUATION && project_is_large(each->project);
        if (!old_will_do && !project_is_fresh(&s->ws, each->project))
            return true;
    }
    return false;
}

typedef struct call {
    const method *method;
    request r;
    json_t *result;
} call;

static void run_call(void *argument)
{
    call *c = argument;
    request *r = &c->r;
    subject about = c->method->subject;
    if (about != ABOUT_WORKSPACE && !r->document) {
        refuse(r, ERROR_INVALID_PARAMS, "that document is not open");
        return;
    }
    if (about != ABOUT_WORKSPACE)
        request_focus(r, r->document);
    if (about == ABOUT_POSITION &&
        !read_offset(member(r->params, "position"), r->text, r->peer->unit, &r->offset))
        refuse(r, ERROR_INVALID_PARAMS, "'position' is no position");
    else if (about == ABOUT_RANGE &&
             !read_span(member(r->params, "range"), r->text, r->peer->unit, &r->range))
        refuse(r, ERROR_INVALID_PARAMS, "'range' is no range");
    else
        c->result = c->method->answer(r);
}

static void answer(server *s, const json_t *message)
{
    pool memory = { 0 };
    call c = { .method = method_of(message),
               .r = { .ws = &s->ws, .peer = &s->peer, .memory = &memory } };
    c.r.params = member(message, "params");
    c.r.document = document_in(s, c.r.params);
    if (!budget_guard(s->ws.setup->limits, NULL, run_call, &c))
        refuse(&c.r, ERROR_REQUEST_FAILED, "the answer would exceed --max-steps or --max-memory");
    if (c.r.refusal)
        send_error(s, member(message, "id"), c.r.error, c.r.refusal);
    else
        send_result(s, member(message, "id"), c.result);
    request_finish(&c.r);
    pool_free(&memory);
}

static void answer_parked(server *s)
{
    for (size_t i = 0; i < json_array_size(s->parked);) {
        const json_t *message = json_array_get(s->parked, i);
        if (must_wait(s, message)) {
            i++;
        } else {
            answer(s, message);
            json_array_remove(s->parked, i);
        }
    }
}

/* Those whose member at `path` has that value get an error. */
static void drop_parked(server *s, const char *path, const json_t *value, error_code code,
                        const char *reason)
{
    for (size_t i = 0; i < json_array_size(s->parked);) {
        const json_t *message = json_array_get(s->parked, i);
        if (json_equal(member(message, path), value)) {
            send_error(s, member(message, "id"), code, reason);
            json_array_remove(s->parked, i);
        } else {
            i++;
        }
    }
}

static bool advance(server *s, unsigned milliseconds)
{
    bool is_busy = workspace_advance(&s->ws, milliseconds);
    answer_parked(s);
    return is_busy;
}

static void serve_parked(server *s, size_t slices)
{
    for (; slices > 0 && json_array_size(s->parked) > 0; slices--)
        advance(s, SLICE);
}

static void initialize(server *s, json_t *id, const json_t *params)
{
    const json_t *can = member(params, "capabilities");
    const json_t *formats = member(can, "textDocument.hover.contentFormat");
    bool has_utf8 = has_string(member(can, "general.positionEncodings"), "utf-8");
    s->peer = (client){
        .unit = has_utf8 ? ENCODING_UTF8 : ENCODING_UTF16,
        .reads_markdown = !formats || has_string(formats, "markdown"),
        .watches_files =
            json_is_true(member(can, "workspace.didChangeWatchedFiles.dynamicRegistration")),
    };
    s->stage = STAGE_RUNNING;
    send_result(s, id, describe_server(&s->peer));
}

static void receive_request(server *s, json_t *message, const char *name)
{
    json_t *id = member(message, "id");
    bool is_initialize = strcmp(name, "initialize") == 0;
    if (s->stage == STAGE_NEW && is_initialize) {
        initialize(s, id, member(message, "params"));
    } else if (s->stage == STAGE_NEW) {
        send_error(s, id, ERROR_NOT_INITIALIZED, "'initialize' must come first");
    } else if (s->stage == STAGE_SHUT_DOWN || is_initialize) {
        send_error(s, id, ERROR_INVALID_REQUEST, "it is too late for this request");
    } else if (strcmp(name, "shutdown") == 0) {
        serve_parked(s, SIZE_MAX);
        s->stage = STAGE_SHUT_DOWN;
        send_result(s, id, NULL);
    } else if (!find_method(name)) {
        send_error(s, id, ERROR_METHOD_NOT_FOUND, "there is no such method");
    } else if (json_array_size(s->parked) >= MAX_PARKED) {
        send_error(s, id, ERROR_REQUEST_FAILED, "too many requests are waiting");
    } else {
        workspace_check_disk(&s->ws);
        json_array_append(s->parked, message);
        answer_parked(s);
    }
}

/* ---- Notifications. One that makes no sense is ignored, as it can get no answer. ---- */

/* A parked request speaks of the text as it was, and gets an error. It first gets a moment, unless
 * its project is known to take longer. */
static void prepare_for_edit(server *s, const json_t *params)
{
    if (!project_is_large(document_in(s, params)->project))
        serve_parked(s, PATIENCE);
    drop_parked(s, "params.textDocument.uri", member(params, "textDocument.uri"),
                ERROR_CONTENT_MODIFIED, "the document has changed");
}

static void did_close(server *s, const json_t *params)
{
    document *closed = document_in(s, params);
    if (closed) {
        prepare_for_edit(s, params);
        workspace_close(&s->ws, closed);
    }
}

static void did_open(server *s, const json_t *params)
{
    const char *uri = json_string_value(member(params, "textDocument.uri"));
    const json_t *content = member(params, "textDocument.text");
    if (!uri || !json_is_string(content))
        return;
    did_close(s, params);
    json_object_del(s->published, uri);
    pool memory = { 0 };
    file_text *whole = text_new(json_string_value(content), json_string_length(content));
    document *opened = workspace_open(&s->ws, uri, path_of_uri(&memory, uri), whole);
    opened->version = json_integer_value(member(params, "textDocument.version"));
    pool_free(&memory);
}

/* Releases the old text. */
static file_text *apply_change(file_text *old, const json_t *change, encoding unit)
{
    const json_t *range = member(change, "range"), *content = member(change, "text");
    span part = { 0, old->length };
    if (!json_is_string(content) ||
        (range && !json_is_null(range) && !read_span(range, old, unit, &part)))
        return old;
    file_text *changed =
        text_replace(old, part, json_string_value(content), json_string_length(content));
    text_release(old);
    return changed;
}

static void did_change(server *s, const json_t *params)
{
    document *changed = document_in(s, params);
    if (!changed)
        return;
    prepare_for_edit(s, params);
    const json_t *changes = member(params, "contentChanges");
    file_text *content = text_hold(changed->text);
    for (size_t i = 0; i < json_array_size(changes); i++)
        content = apply_change(content, json_array_get(changes, i), s->peer.unit);
    changed->version = json_integer_value(member(params, "textDocument.version"));
    workspace_change(&s->ws, changed, content);
}

/* The server sees for itself when a file that it read changes, but not when a new root appears. */
static void initialized(server *s, const json_t *params)
{
    (void)params;
    if (!s->peer.watches_files)
        return;
    json_t *watch = json_pack("{s:s, s:s, s:{s:[{s:s}, {s:s}]}}", "id", "files", "method",
                              "workspace/didChangeWatchedFiles", "registerOptions", "watchers",
                              "globPattern", "**/*.td", "globPattern", "**/" DATABASE_NAME);
    send_message(s, json_pack("{s:s, s:s, s:{s:[o]}}", "id", "watch", "method",
                              "client/registerCapability", "params", "registrations", watch));
}

static void did_change_files(server *s, const json_t *params)
{
    pool memory = { 0 };
    const json_t *changes = member(params, "changes");
    for (size_t i = 0; i < json_array_size(changes); i++) {
        const char *uri = json_string_value(member(json_array_get(changes, i), "uri"));
        if (uri && !document_with_path(&s->ws, real_path_of(&memory, path_of_uri(&memory, uri))))
            workspace_resurvey(&s->ws);
    }
    pool_free(&memory);
}

/* The errors may come of a root that has appeared since, which not every editor tells of. */
static void did_save(server *s, const json_t *params)
{
    const document *saved = document_in(s, params);
    if (saved && saved->project && saved->project->latest && saved->project->latest->has_errors)
        workspace_resurvey(&s->ws);
}

static void cancel_request(server *s, const json_t *params)
{
    drop_parked(s, "id", member(params, "id"), ERROR_CANCELLED, "the request was cancelled");
}

static void receive_notification(server *s, const json_t *params, const char *name)
{
    static const struct {
        const char *name;
        void (*act)(server *s, const json_t *params);
    } notifications[] = {
        { "$/cancelRequest", cancel_request },
        { "initialized", initialized },
        { "textDocument/didChange", did_change },
        { "textDocument/didClose", did_close },
        { "textDocument/didOpen", did_open },
        { "textDocument/didSave", did_save },
        { "workspace/didChangeWatchedFiles", did_change_files },
    };
    s->has_ended |= strcmp(name, "exit") == 0;
    for (size_t i = 0; s->stage == STAGE_RUNNING && i < COUNT_OF(notifications); i++)
        if (strcmp(notifications[i].name, name) == 0)
            notifications[i].act(s, params);
}

/* ---- The host's calls ---- */

void server_receive(server *s, const char *message, size_t length)
{
    json_error_t error;
    json_t *json = json_loadb(message, length, JSON_DECODE_ANY | JSON_ALLOW_NUL, &error);
    json_t *id = member(json, "id");
    const char *name = json_string_value(member(json, "method"));
    bool has_id = json_is_integer(id) || json_is_string(id);
    bool is_response = id && (member(json, "result") || member(json, "error"));
    if (!json)
        send_error(s, NULL, ERROR_PARSE, error.text);
    else if (name && has_id)
        receive_request(s, json, name);
    else if (name && !id)
        receive_notification(s, member(json, "params"), name);
    else if (name || !is_response)
        send_error(s, has_id ? id : NULL, ERROR_INVALID_REQUEST, "this is no JSON-RPC message");
    json_decref(json);
}

void server_advance(server *s)
{
    if (s->stage != STAGE_RUNNING)
        return;
    advance(s, 0);
    workspace_check_disk(&s->ws);
    advance(s, 0);
}

void server_settle(server *s)
{
    server_advance(s);
    while (s->stage == STAGE_RUNNING && advance(s, SLICE))
        continue;
}

bool server_has_ended(const server *s)
{
    return s->has_ended;
}

int server_exit_status(const server *s)
{
    return s->stage == STAGE_SHUT_DOWN ? 0 : 1;
}

server *server_new(const settings *setup, host owner)
{
    server *s = heap_resize(NULL, 1, sizeof *s);
    *s = (server){ .owner = owner, .parked = json_array(), .published = json_object() };
    workspace_init(&s->ws, setup, owner.wake, owner.user);
    s->ws.on_news = publish_news;
    s->ws.user = s;
    return s;
}

void server_free(server *s)
{
    workspace_destroy(&s->ws);
    json_decref(s->parked);
    json_decref(s->published);
    free(s);
}
