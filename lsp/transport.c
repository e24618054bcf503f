#include "lsp/transport.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

enum { MAX_HEADER_BYTES = 4096, CHUNK_BYTES = 65536, DISK_CHECK_MILLISECONDS = 1000 };

/* ---- Frames ---- */

/* The field may stand anywhere, since what is left of a broken message can come before it. */
static bool read_length(const char *header, size_t size, uint64_t *length)
{
    static const char field[] = "Content-Length:";
    for (size_t i = size; i-- > 0;) {
        if (strncasecmp(header + i, field, strlen(field)) != 0)
            continue;
        const char *digits = header + i + strlen(field);
        digits += strspn(digits, " \t");
        size_t count = strspn(digits, "0123456789");
        *length = strtoull(digits, NULL, 10);
        return count > 0 && digits[count + strspn(digits + count, " \t")] == '\r';
    }
    return false;
}

static void lose_track(frame_reader *reader, server *to)
{
    if (!reader->is_lost)
        server_reject(to, "the header has no valid Content-Length");
    reader->is_lost = true;
}

/* Returns how many of the bytes it is done with: 0 if it needs more. A NUL follows them. */
static size_t read_frame(frame_reader *reader, const char *bytes, size_t size, server *to)
{
    if (reader->to_skip > 0) {
        size_t skipped = (size_t)TD_MIN(reader->to_skip, size);
        reader->to_skip -= skipped;
        return skipped;
    }
    const char *gap = memmem(bytes, size, "\r\n\r\n", 4);
    if (!gap && size <= MAX_HEADER_BYTES)
        return 0;
    size_t header = gap ? (size_t)(gap - bytes) + 4 : size - MAX_HEADER_BYTES / 2;
    uint64_t length = 0;
    if (!gap || !read_length(bytes, header, &length)) {
        lose_track(reader, to);
        return header;
    }
    reader->is_lost = false;
    if (length > MAX_MESSAGE_BYTES) {
        server_reject(to, "the message is longer than the limit of 64 MiB");
        reader->to_skip = length;
        return header;
    }
    if (size - header < length)
        return 0;
    server_receive(to, bytes + header, (size_t)length);
    return header + (size_t)length;
}

void read_frames(frame_reader *reader, const char *bytes, size_t length, server *to)
{
    buffer *held = &reader->held;
    buffer_bytes(held, bytes, length);
    const char *all = buffer_string(held);
    size_t used = 0;
    for (size_t step = 1; step > 0 && !server_has_ended(to); used += step)
        step = read_frame(reader, all + used, held->length - used, to);
    held->length -= used;
    if (used > 0)
        memmove(held->bytes, all + used, held->length);
}

/* ---- Standard input and output ---- */

typedef struct streams {
    buffer out;
    int alarm[2]; /* a pipe, by which the evaluating thread ends a poll() */
    frame_reader reader;
    server *served;
} streams;

static void send_frame(const char *message, size_t length, void *user)
{
    streams *own = user;
    buffer_printf(&own->out, "Content-Length: %zu\r\n\r\n", length);
    buffer_bytes(&own->out, message, length);
    buffer_flush(&own->out);
}

static void ring_alarm(void *user)
{
    const streams *own = user;
    ssize_t written = write(own->alarm[1], "", 1);
    (void)written; /* if the pipe is full, it is ringing already */
}

static void serve_until_the_end(void *argument)
{
    streams *own = argument;
    server *s = own->served;
    while (!server_has_ended(s) && !own->out.error) {
        struct pollfd inputs[] = { { STDIN_FILENO, POLLIN, 0 }, { own->alarm[0], POLLIN, 0 } };
        char chunk[CHUNK_BYTES];
        poll(inputs, COUNT_OF(inputs), DISK_CHECK_MILLISECONDS);
        if (inputs[1].revents && read(own->alarm[0], chunk, sizeof chunk) < 0)
            continue;
        if (inputs[0].revents) {
            ssize_t got = read(STDIN_FILENO, chunk, sizeof chunk);
            if (got == 0 || (got < 0 && errno != EINTR && errno != EAGAIN))
                break;
            read_frames(&own->reader, chunk, got > 0 ? (size_t)got : 0, s);
        }
        server_advance(s);
    }
}

int serve_standard_streams(const settings *setup)
{
    streams own = { .out = buffer_for_file(STDOUT_FILENO) };
    if (pipe(own.alarm) != 0 || fcntl(own.alarm[1], F_SETFL, O_NONBLOCK) != 0) {
        perror("tdgen-lsp");
        return 1;
    }
    signal(SIGPIPE, SIG_IGN);
    own.served = server_new(setup, (host){ send_frame, ring_alarm, &own });
    int status = budget_run(serve_until_the_end, &own) ? server_exit_status(own.served) : 1;
    server_free(own.served);
    buffer_free(&own.reader.held);
    buffer_free(&own.out);
    return status;
}
