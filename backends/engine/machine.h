/* One CPU of the description that the engine holds, and how programs for it are written. */
#ifndef BACKENDS_ENGINE_MACHINE_H
#define BACKENDS_ENGINE_MACHINE_H

#include "backends/engine/engine.h"

typedef struct comment_mark {
    const char *text;
    bool is_syntax; /* instructions have it too, as in `lda #5`, so only the parser can tell */
} comment_mark;

typedef struct machine {
    td_context *td;
    target_model *model;
    prefix_config config;     /* without hooks */
    size_t shortest, longest; /* the bytes of an instruction */

    ARRAY(comment_mark) comments;
    const char *punctuation; /* each byte that may start a comment or a quote, or end a statement */
    bool has_separator;      /* a semicolon ends a statement */

    /* As in RuleMachine. */
    size_t data_word_size;
    bool aligns_by_powers;
    const char *padding;
} machine;

/* Loads the job's description into the engine. False after reporting an error. */
bool machine_load(machine *cpu, const backend_job *job, engine_use use);

/* Takes "cpu,+feature,-feature", or NULL. A description's only CPU need not be named. False after
 * reporting what could have been named. */
bool machine_choose_cpu(machine *cpu, const char *text, reporter *report, pool *memory);

/* Stores a number of at most 8 bytes in the machine's byte order. */
void machine_store(const machine *cpu, uint8_t *bytes, uint64_t number, size_t size);

/* Appends bytes as "13 05 a0 00". */
void buffer_hex_bytes(buffer *out, const uint8_t *bytes, size_t count);

/* The hexadecimal digits in which to show addresses up to this one: 4, 8, 12 or 16. */
int address_digits(uint64_t highest);

#endif
