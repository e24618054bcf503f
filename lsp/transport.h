/* Messages over a stream of bytes, each after a header that gives its Content-Length. */
#ifndef LSP_TRANSPORT_H
#define LSP_TRANSPORT_H

#include "lsp/protocol/server.h"

/* Start from all zeros, and end with buffer_free() of `held`. */
typedef struct frame_reader {
    buffer held;
    uint64_t to_skip; /* what is still to come of a message that is too long */
    bool is_lost;     /* after a bad header, until a good one */
} frame_reader;

/* Gives the server each message that these bytes complete. */
void read_frames(frame_reader *reader, const char *bytes, size_t length, server *to);

/* Serves standard input and output until `exit` or the end of the input. Returns the exit status.
 */
int serve_standard_streams(const settings *setup);

#endif
