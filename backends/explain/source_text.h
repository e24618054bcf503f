/* Source text as tokens, for tools that quote it or count its brackets. */
#ifndef BACKENDS_EXPLAIN_SOURCE_TEXT_H
#define BACKENDS_EXPLAIN_SOURCE_TEXT_H

#include "backends/support/buffer.h"
#include "tdgen-tools.h"

/* td_each_token(), with room of its own. */
void each_token(const char *text, size_t length, td_token_visitor *visit, void *user);

/* Appends the source on one line: without comments, and with one space for each gap. */
void buffer_source_line(buffer *out, const char *text, size_t length);

#endif
