/* One request while it is answered, and the handlers, which have a file for each family. */
#ifndef LSP_REQUESTS_REQUEST_H
#define LSP_REQUESTS_REQUEST_H

#include "lsp/evaluation/workspace.h"
#include "lsp/protocol/wire.h"
#include "lsp/text/outline.h"

/* What the editor said that it can do. */
typedef struct client {
    encoding unit;
    bool reads_markdown, watches_files;
} client;

typedef struct request {
    workspace *ws;
    const client *peer;
    pool *memory;
    const json_t *params;

    document *document; /* this and the rest are set if the method has them */
    file_text *text;
    size_t offset;
    span range;

    /* The project's latest evaluation, and if that has errors, the last one without. The second
     * knows what the errors have cost the first. */
    snapshot *views[2];
    size_t view_count;

    ARRAY(snapshot *) own_snapshots; /* request_finish() frees these */
    draft_list own_drafts;

    error_code error;
    const char *refusal;
} request;

/* A part of a file, in the text that some evaluation read. `file` is NULL for nowhere. */
typedef struct place {
    source *file;
    span at;
} place;

void request_focus(request *r, document *about);
void request_finish(request *r);

/* Makes the answer an error. Returns NULL. */
json_t *refuse(request *r, error_code error, const char *format, ...) PRINTF_LIKE(3, 4);

/* The token that starts at a location; for the start of a file, maybe nothing. */
place place_at(const snapshot *view, td_location location);

const char *uri_for(const request *r, const char *path);

/* The Location that the place has now; NULL if it is nowhere, or was edited away. */
json_t *location_json(const request *r, place where);

/* Each gives its method's result, or NULL for null. */
typedef json_t *request_handler(request *r);

request_handler answer_code_action;                                          /* diagnostics.c */
request_handler answer_completion;                                           /* completion.c */
request_handler answer_definition, answer_implementation, answer_references; /* navigation.c */
request_handler answer_links;
request_handler answer_document_symbols, answer_workspace_symbols, answer_folding; /* structure.c */
request_handler answer_hover;                                                      /* hover.c */
request_handler answer_prepare_rename, answer_rename;                              /* rename.c */
request_handler answer_semantic_tokens;                    /* highlighting.c */
request_handler answer_signature_help, answer_inlay_hints; /* signatures.c */

json_t *semantic_token_legend(void);

/* The parameters of each publishDiagnostics that is due. `published` has, by URI, those last sent,
 * and is brought up to date. */
json_t *changed_diagnostics(request *r, json_t *published);

#endif
