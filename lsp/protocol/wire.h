/* The protocol's basic types, to and from JSON. */
#ifndef LSP_PROTOCOL_WIRE_H
#define LSP_PROTOCOL_WIRE_H

#include "backends/support/buffer.h"
#include "lsp/text/text.h"

#include <jansson.h>

typedef enum error_code {
    ERROR_PARSE = -32700,
    ERROR_INVALID_REQUEST = -32600,
    ERROR_METHOD_NOT_FOUND = -32601,
    ERROR_INVALID_PARAMS = -32602,
    ERROR_NOT_INITIALIZED = -32002,
    ERROR_REQUEST_FAILED = -32803,
    ERROR_CONTENT_MODIFIED = -32801,
    ERROR_CANCELLED = -32800
} error_code;

/* A member of a member, as in "textDocument.uri". NULL if there is none. */
json_t *member(const json_t *object, const char *path);

/* Whether an array has the string. */
bool has_string(const json_t *array, const char *wanted);

/* Any bytes: those that are not UTF-8 become U+FFFD. */
json_t *string_json(pool *memory, const char *bytes);

/* False unless it is a Position, or a Range that does not run backwards. */
bool read_offset(const json_t *json, file_text *in, encoding unit, size_t *offset);
bool read_span(const json_t *json, file_text *in, encoding unit, span *part);

json_t *position_json(file_text *in, size_t offset, encoding unit);
json_t *range_json(file_text *in, span part, encoding unit);

/* For a URI that is no file's, a name that starts with no slash. */
const char *path_of_uri(pool *memory, const char *uri);
const char *uri_of_path(pool *memory, const char *path);

/* A MarkupContent being written. Start from one with only `is_markdown` set. */
typedef struct markup {
    bool is_markdown;
    buffer out;
} markup;

/* A paragraph in the server's own words. Nothing from a source may be among them. */
void markup_say(markup *to, const char *format, ...) PRINTF_LIKE(2, 3);

/* Any text, to be shown as it is. `language` may be "". */
void markup_quote(markup *to, const char *language, const char *quoted);

/* Frees it. NULL if it is empty. */
json_t *markup_finish(markup *to, pool *memory);

#endif
