/* What some bytes turned out to be, and the ways to write that. */
#ifndef BACKENDS_DISASSEMBLER_ITEM_H
#define BACKENDS_DISASSEMBLER_ITEM_H

#include "backends/disassembler/disassembler.h"
#include "backends/disassembler/offsets.h"
#include "backends/support/json.h"

/* Why bytes are written as data. */
typedef enum item_problem {
    PROBLEM_NONE,
    PROBLEM_INVALID,
    PROBLEM_TRUNCATED,
    PROBLEM_MISSING_RULE,
    PROBLEM_NO_TEXT,
    PROBLEM_ASSEMBLES_OTHERWISE
} item_problem;

typedef struct item {
    uint64_t address;
    const uint8_t *bytes;
    size_t size;
    item_problem problem;
    const char *reason;            /* for a problem */
    const char *opcode;            /* NULL if the bytes match none */
    const prefix_inst *inst;       /* NULL unless it was decoded whole */
    const char *text;              /* NULL unless it was printed too */
    bool has_target, names_target; /* it jumps; its text has a label for where */
    uint64_t target;
} item;

enum { LABEL_SIZE = sizeof ".L" + 16 };

/* Stores the name of the label at an address, and returns it. */
const char *label_name(char *name, uint64_t address);

typedef struct item_writer {
    const disassembly_job *job;
    const offset_set *labels;
    int digits;               /* of an address */
    const char *comment_mark; /* NULL for block comments */
    json_writer json;
} item_writer;

/* `size` is that of the input, if it is known. */
item_writer begin_items(const disassembly_job *job, const offset_set *labels, uint64_t size);
void write_item(item_writer *writer, const item *each);
void end_items(item_writer *writer, uint64_t size);

/* False after reporting that the bytes are no instruction. */
bool draw_item(const disassembly_job *job, const item *only);

#endif
