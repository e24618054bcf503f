/* Turns bytes into a program that assembles to them again. Each instruction's text is assembled
 * before it is written, and what would not come back becomes data. */
#ifndef BACKENDS_DISASSEMBLER_DISASSEMBLER_H
#define BACKENDS_DISASSEMBLER_DISASSEMBLER_H

#include "backends/disassembler/input.h"

typedef enum disassembly_form {
    DISASSEMBLY_TEXT,
    DISASSEMBLY_JSON,
    DISASSEMBLY_DIAGRAM /* of the first instruction alone */
} disassembly_form;

typedef struct disassembly_job {
    const machine *cpu; /* its configuration says whether aliases are printed */
    input_source input;
    uint64_t address; /* of the first byte */
    disassembly_form form;
    bool has_labels; /* they take a first pass, so a pipe is then copied to a temporary file */
    bool shows_addresses, shows_bytes, color;
    reporter *report;
    pool *memory;
    buffer *out;
} disassembly_job;

/* False after reporting an error. Bytes that are no instruction are none. */
bool disassemble(const disassembly_job *job);

#endif
