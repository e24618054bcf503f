/* The bytes to disassemble, through a window of a fixed size. */
#ifndef BACKENDS_DISASSEMBLER_INPUT_H
#define BACKENDS_DISASSEMBLER_INPUT_H

#include "backends/disassembler/hex.h"

#include <stdio.h>
#include <sys/types.h>

typedef enum input_format { INPUT_EITHER, INPUT_RAW, INPUT_HEX } input_format;

typedef struct input_source {
    int file; /* it stays the caller's */
    const char *name;
    input_format format;
} input_source;

typedef struct byte_input {
    input_source source;
    reporter *report;
    hex_reader hex;
    buffer window;
    size_t next;       /* in the window */
    bool is_at_end;    /* of the file */
    bool is_exhausted; /* all of it has come into the window */
    bool has_failed;
    off_t start; /* in the file; -1 if it cannot be read again */
    FILE *copy;  /* then all that was read, if that was asked for */
} byte_input;

byte_input open_bytes(input_source source, const machine *cpu, reporter *report);
void close_bytes(byte_input *input);

/* Counts the bytes and goes back to the first. It comes before any reading, and allows
 * rewind_bytes(). Both are false after reporting an error. */
bool measure_bytes(byte_input *input, uint64_t *size);
bool rewind_bytes(byte_input *input);

/* The bytes that are at hand. Add to `next` those that were used. */
static inline size_t bytes_at_hand(const byte_input *input)
{
    return input->window.length - input->next;
}

static inline const uint8_t *next_bytes(const byte_input *input)
{
    return (const uint8_t *)input->window.bytes + input->next;
}

/* Reads until that many are at hand, or to the end. False if there are none, or on failure. */
bool need_bytes(byte_input *input, size_t count);

#endif
