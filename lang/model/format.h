/* The text of values and records, as --print-records and !repr give it. */
#ifndef TD_FORMAT_H
#define TD_FORMAT_H

#include "model/value.h"
#include "tdgen-tools.h"

#include <string.h>

/* Stores what fits and counts everything, as snprintf does. With no capacity it only measures.
 * With a drain, it empties itself into that instead of overflowing. */
typedef struct td_sink {
    char *text;
    size_t capacity, length;
    td_text_writer *drain;
    td_value_override *override; /* or NULL; it needs a drain */
    void *user;
} td_sink;

void td_put_overflow(td_sink *sink, const char *bytes, size_t length);

/* Inline, so that copying a literal takes a move or two. */
static inline void td_put_bytes(td_sink *sink, const char *bytes, size_t length)
{
    if (sink->length + length < sink->capacity) {
        memcpy(sink->text + sink->length, bytes, length);
        sink->length += length;
    } else {
        td_put_overflow(sink, bytes, length);
    }
}

static inline void td_put(td_sink *sink, const char *text)
{
    td_put_bytes(sink, text, strlen(text));
}

void td_put_int(td_sink *sink, int64_t integer);
void td_put_value(td_sink *sink, const td_value *value);

/* Separated by commas. */
void td_put_values(td_sink *sink, const td_value *const *values, size_t count);

/* A string without its quotes; any other value as usual. */
void td_put_bare(td_sink *sink, const td_value *value);

/* "field bits<4> Name = ". A string's type reads "code" when its value was written as code. */
void td_put_declarator(td_sink *sink, const td_field *field, bool holds_code);

/* The comment that ends a record's first line, after `gap`; nothing if there are none. */
void td_put_ancestors(td_sink *sink, const char *gap, td_record_span ancestors);

/* A def's name, superclasses and fields. */
void td_put_def(td_sink *sink, const td_value *def);

typedef void td_value_writer(td_sink *sink, const td_value *value);

/* What the writer puts, as a string value. */
const td_value *td_written_string(td_model *m, td_value_writer *writer, const td_value *value);

#endif
