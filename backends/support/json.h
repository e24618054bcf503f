/* Compact JSON, streamed into a buffer. The writer places the commas:
 *
 *     json_writer json = { .out = out };
 *     json_begin_object(&json);
 *     json_int(json_key(&json, "added"), 3);
 *     json_end_object(&json);
 *
 * Invalid UTF-8 becomes U+FFFD, so any bytes give valid JSON. */
#ifndef BACKENDS_SUPPORT_JSON_H
#define BACKENDS_SUPPORT_JSON_H

#include "backends/support/buffer.h"

typedef struct json_writer {
    buffer *out;
    bool after_value;
} json_writer;

void json_begin_object(json_writer *json);
void json_end_object(json_writer *json);
void json_begin_array(json_writer *json);
void json_end_array(json_writer *json);

/* Returns its writer, for the call that writes the member's value. */
json_writer *json_key(json_writer *json, const char *key);

void json_nothing(json_writer *json);
void json_bool(json_writer *json, bool truth);
void json_int(json_writer *json, int64_t number);
void json_bytes(json_writer *json, const char *bytes, size_t length);

/* NULL gives null. */
void json_text(json_writer *json, const char *text);

/* A string that holds the value as --print-records shows it; NULL gives null. */
void json_printed_value(json_writer *json, const td_value *value);

/* {"file":..., "line":..., "column":...}, or null if there is no location. */
void json_location(json_writer *json, td_location location);

/* Starts a value that the caller writes, already as JSON, into the buffer returned. */
buffer *json_raw(json_writer *json);

/* Appends a quoted string, with no comma. */
void json_quote(buffer *out, const char *bytes, size_t length);

#endif
