#include "backends/disassembler/input.h"

#include "backends/support/budget.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

enum { BLOCK_SIZE = 1 << 16, ENOUGH_TO_TELL = 256 };

/* So --max-steps bounds the temporary copy of an endless pipe. */
enum { BYTES_PER_INPUT_STEP = 8 };

byte_input open_bytes(input_source source, const machine *cpu, reporter *report)
{
    struct stat status;
    bool is_regular = fstat(source.file, &status) == 0 && S_ISREG(status.st_mode);
    return (byte_input){ .source = source,
                         .report = report,
                         .hex = { .cpu = cpu, .name = source.name, .report = report },
                         .start = is_regular ? lseek(source.file, 0, SEEK_CUR) : -1 };
}

void close_bytes(byte_input *input)
{
    buffer_free(&input->window);
    if (input->copy)
        fclose(input->copy);
}

static bool fail(byte_input *input, const char *action)
{
    input->has_failed = true;
    return report_error(input->report, "cannot %s '%s': %s", action, input->source.name,
                        strerror(errno));
}

bool measure_bytes(byte_input *input, uint64_t *size)
{
    input->copy = input->start < 0 ? tmpfile() : NULL;
    if (input->start < 0 && !input->copy)
        return fail(input, "make a temporary copy of");
    for (*size = 0; need_bytes(input, 1); input->next = input->window.length) {
        budget_spend(bytes_at_hand(input) / BYTES_PER_INPUT_STEP);
        *size += bytes_at_hand(input);
    }
    return !input->has_failed && rewind_bytes(input);
}

bool rewind_bytes(byte_input *input)
{
    if (input->copy) {
        if (fflush(input->copy) != 0 || ferror(input->copy))
            return fail(input, "make a temporary copy of");
        input->source.file = fileno(input->copy);
    }
    input->hex =
        (hex_reader){ .cpu = input->hex.cpu, .name = input->hex.name, .report = input->report };
    input->window.length = input->next = 0;
    input->is_at_end = input->is_exhausted = false;
    input->start = input->copy ? 0 : input->start;
    return lseek(input->source.file, input->start, SEEK_SET) >= 0 || fail(input, "read");
}

/* Returns how many it stored: 0 at the end, or after reporting an error. */
static size_t read_some(byte_input *input, char *block, size_t capacity)
{
    ssize_t count;
    do
        count = input->is_at_end ? 0 : read(input->source.file, block, capacity);
    while (count < 0 && errno == EINTR);
    input->is_at_end = count <= 0;
    if (count < 0)
        return fail(input, "read");
    if (input->start < 0 && input->copy &&
        fwrite(block, 1, (size_t)count, input->copy) < (size_t)count)
        return fail(input, "make a temporary copy of");
    return (size_t)count;
}

/* A pipe may bring too little at first to tell text from code. */
static size_t read_first_block(byte_input *input, char *block)
{
    size_t length = 0;
    do
        length += read_some(input, block + length, BLOCK_SIZE - length);
    while (length < ENOUGH_TO_TELL && !input->is_at_end && !memchr(block, '\n', length) &&
           !memchr(block, '\0', length));
    bool is_hex = looks_like_hex(block, length < ENOUGH_TO_TELL ? length : ENOUGH_TO_TELL);
    input->source.format = is_hex ? INPUT_HEX : INPUT_RAW;
    return length;
}

static void read_block(byte_input *input)
{
    char block[BLOCK_SIZE];
    size_t length = input->source.format == INPUT_EITHER ? read_first_block(input, block)
                                                         : read_some(input, block, sizeof block);
    input->is_exhausted = !length;
    if (input->source.format == INPUT_RAW)
        buffer_bytes(&input->window, block, length);
    else if (!input->has_failed)
        input->has_failed = !read_hex(&input->hex, block, length, &input->window);
}

bool need_bytes(byte_input *input, size_t count)
{
    while (bytes_at_hand(input) < count && !input->is_exhausted && !input->has_failed) {
        if (input->next)
            memmove(input->window.bytes, next_bytes(input), bytes_at_hand(input));
        input->window.length -= input->next;
        input->next = 0;
        read_block(input);
    }
    return bytes_at_hand(input) && !input->has_failed;
}
