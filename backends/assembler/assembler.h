/* Assembles a program to flat bytes. docs/assembler.md describes its language. */
#ifndef BACKENDS_ASSEMBLER_ASSEMBLER_H
#define BACKENDS_ASSEMBLER_ASSEMBLER_H

#include "backends/engine/machine.h"

enum { MAX_PROGRAM_SIZE = 1 << 30 };

typedef struct assembler_input {
    const char *name; /* for messages */
    const char *text; /* any bytes; they must outlive the program */
    size_t length;
    bool has_address; /* without one, an `.org` that comes before all bytes gives it */
    uint64_t address; /* of the first byte */
    size_t max_size;  /* of the bytes; at most MAX_PROGRAM_SIZE */
} assembler_input;

typedef struct program program;

/* NULL after reporting each bad statement. */
const program *assemble(const machine *cpu, const assembler_input *input, reporter *report,
                        pool *memory);

void write_program_bytes(buffer *out, const program *assembled);
void write_program_hex(buffer *out, const program *assembled);

/* Each line of the source, after its address and its bytes. */
void write_program_listing(buffer *out, const program *assembled);

#endif
