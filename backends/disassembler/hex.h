/* Hexadecimal text as people paste it, read a character at a time so that it may be any length:
 *
 *     13 05 a0 00      1305a000      [0x13,0x05,0xa0,0x00]      "\x13\x05\xa0\x00"
 *     1000: 0x00a00513   # an address, and a number in the machine's byte order
 */
#ifndef BACKENDS_DISASSEMBLER_HEX_H
#define BACKENDS_DISASSEMBLER_HEX_H

#include "backends/engine/machine.h"

enum { HEX_LONGEST_WORD = 64, HEX_LONGEST_EXCERPT = 200 };

/* Set the first three. */
typedef struct hex_reader {
    const machine *cpu;
    const char *name;
    reporter *report;

    char word[HEX_LONGEST_WORD]; /* what is unread of the word in hand */
    size_t length;
    bool is_long; /* the word began before that */
    bool in_comment;
    bool follows_cr;                   /* an LF here ends no further line */
    bool addresses_may_come;           /* the line has had no word yet */
    size_t line, column;               /* from 0 */
    char excerpt[HEX_LONGEST_EXCERPT]; /* the start of the line */
} hex_reader;

/* Whether an input that starts so is text, and not code that happens to be printable. */
bool looks_like_hex(const char *text, size_t length);

/* Appends the bytes that the text completes; an empty text is the end. False after reporting an
 * error. */
bool read_hex(hex_reader *reader, const char *text, size_t length, buffer *bytes);

#endif
