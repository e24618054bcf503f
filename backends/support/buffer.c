#include "backends/support/buffer.h"

#include "backends/support/budget.h"
#include "base/decimal.h"
#include "tdgen-tools.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* A stream's buffer makes system calls rare, yet stays in the processor's cache. */
enum { MEMORY_CAPACITY = 256, STREAM_CAPACITY = 256 * 1024, READ_SIZE = 64 * 1024 };

/* Room for most formatted texts, so that one attempt is enough. */
enum { USUAL_TEXT = 128 };

buffer buffer_for_file(int file)
{
    return (buffer){ .streams = true, .file = file };
}

bool buffer_flush(buffer *out)
{
    if (!out->streams)
        return true;
    for (size_t done = 0; done < out->length && !out->error;) {
        ssize_t written = write(out->file, out->bytes + done, out->length - done);
        if (written >= 0)
            done += (size_t)written;
        else if (errno != EINTR)
            out->error = errno;
    }
    out->length = 0;
    return !out->error;
}

void buffer_free(buffer *out)
{
    free(out->bytes);
    budget_give_back(out->capacity);
    *out = (buffer){ 0 };
}

void buffer_make_room(buffer *out, size_t length)
{
    if (out->streams)
        budget_spend(out->length / BYTES_PER_STEP);
    buffer_flush(out);
    if (length > SIZE_MAX / 4 - out->length)
        out_of_memory();
    size_t capacity = out->streams ? STREAM_CAPACITY : MEMORY_CAPACITY;
    while (capacity <= out->length + length)
        capacity *= 2;
    if (capacity > out->capacity) {
        budget_take(capacity - out->capacity);
        out->bytes = heap_resize(out->bytes, capacity, 1);
        out->capacity = capacity;
    }
}

void buffer_move(buffer *out, buffer *from)
{
    if (out->streams || out->bytes) {
        buffer_bytes(out, from->bytes, from->length);
        buffer_free(from);
    } else {
        *out = *from;
        *from = (buffer){ 0 };
    }
}

void buffer_repeat(buffer *out, char c, size_t count)
{
    memset(buffer_reserve(out, count), c, count);
    out->length += count;
}

void buffer_int(buffer *out, int64_t number)
{
    size_t length = number < 0 ? 2 : 1;
    for (int64_t rest = number / 10; rest; rest /= 10)
        length++;
    td_decimal_before(buffer_reserve(out, length) + length, number);
    out->length += length;
}

void buffer_printf(buffer *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(out, format, arguments);
    va_end(arguments);
}

void buffer_vprintf(buffer *out, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    char *place = buffer_reserve(out, USUAL_TEXT);
    size_t room = out->capacity - out->length;
    int result = vsnprintf(place, room, format, again);
    va_end(again);
    if (result < 0)
        out_of_memory();
    size_t length = (size_t)result;
    if (length >= room)
        vsnprintf(buffer_reserve(out, length), length + 1, format, arguments);
    out->length += length;
}

static void append_piece(const char *bytes, size_t length, void *out)
{
    buffer_bytes(out, bytes, length);
}

void buffer_value(buffer *out, const td_value *value)
{
    td_value_write(value, append_piece, out);
}

bool buffer_read_file(buffer *out, int file)
{
    for (;;) {
        ssize_t got = read(file, buffer_reserve(out, READ_SIZE), READ_SIZE);
        if (got > 0)
            out->length += (size_t)got;
        else if (got == 0 || errno != EINTR)
            return got == 0;
    }
}

const char *buffer_string(buffer *out)
{
    *buffer_reserve(out, 0) = '\0';
    return out->bytes;
}

char *buffer_finish(buffer *out, pool *memory)
{
    char *text = pool_bytes(memory, out->bytes, out->length);
    buffer_free(out);
    return text;
}
