/* Text being written. All zeros is an empty buffer that grows in memory; one from buffer_for_file()
 * streams instead, emptying itself into the file whenever it is full. Appending never fails: the
 * first write error is kept for buffer_flush(), and later text is dropped. */
#ifndef BACKENDS_SUPPORT_BUFFER_H
#define BACKENDS_SUPPORT_BUFFER_H

#include "backends/support/memory.h"
#include "tdgen.h"

#include <string.h>

typedef struct buffer {
    char *bytes;
    size_t length, capacity; /* of what is held now; a memory buffer's length may be cut back */
    bool streams;
    int file;
    int error; /* an errno value, or 0 */
} buffer;

/* The descriptor stays the caller's. */
buffer buffer_for_file(int file);

/* Writes out what a streaming buffer holds. False, with `error` set, if any write has failed. */
bool buffer_flush(buffer *out);

/* Does not flush. */
void buffer_free(buffer *out);

void buffer_make_room(buffer *out, size_t length);

/* Where the next `length` bytes may be stored; add to `out->length` what was used. */
static inline char *buffer_reserve(buffer *out, size_t length)
{
    if (!out->bytes || length >= out->capacity - out->length)
        buffer_make_room(out, length);
    return out->bytes + out->length;
}

static inline void buffer_bytes(buffer *out, const char *bytes, size_t length)
{
    if (length) {
        memcpy(buffer_reserve(out, length), bytes, length);
        out->length += length;
    }
}

static inline void buffer_text(buffer *out, const char *text)
{
    buffer_bytes(out, text, strlen(text));
}

static inline void buffer_char(buffer *out, char c)
{
    *buffer_reserve(out, 1) = c;
    out->length++;
}

/* Appends a memory buffer's text, and frees that buffer. */
void buffer_move(buffer *out, buffer *from);

void buffer_repeat(buffer *out, char c, size_t count);
void buffer_int(buffer *out, int64_t number);
void buffer_printf(buffer *out, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_vprintf(buffer *out, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* As --print-records shows it. */
void buffer_value(buffer *out, const td_value *value);

/* Appends all that is left in a file. False, with errno set, if it cannot be read. */
bool buffer_read_file(buffer *out, int file);

/* A memory buffer's text with a NUL after it, valid until the buffer next changes. */
NEVER_NULL const char *buffer_string(buffer *out);

/* Moves a memory buffer's text into the pool, and frees the buffer. */
NEVER_NULL char *buffer_finish(buffer *out, pool *memory);

#endif
