/* A program while it is assembled.
 *
 * The source is cut into statements once. Each pass then gives them addresses by their sizes so
 * far, and runs those whose bytes may have changed, until no size does. Until then a statement that
 * fails may yet succeed, so nothing is reported: those that still fail are run once more, aloud. */
#ifndef BACKENDS_ASSEMBLER_PROGRAM_H
#define BACKENDS_ASSEMBLER_PROGRAM_H

#include "backends/assembler/assembler.h"
#include "backends/support/key_index.h"

typedef enum statement_kind {
    STATEMENT_LABEL,
    STATEMENT_CONSTANT,
    STATEMENT_INSTRUCTION,
    STATEMENT_DATA,
    STATEMENT_GAP, /* a directive whose size follows from its address or its operands */
    STATEMENT_FAULT
} statement_kind;

typedef enum constant_state {
    CONSTANT_WAITING, /* for another to be evaluated */
    CONSTANT_KNOWN,
    CONSTANT_FAILED,
    CONSTANT_CIRCULAR
} constant_state;

typedef struct symbol {
    const char *name;
    size_t statement; /* that defines it */
    bool is_register; /* its name is a register's too */

    /* For a constant. These hold while `layout` is the program's. */
    size_t layout;
    constant_state state;
    prefix_operand value;
    size_t horizon; /* see symbol_uses */
} symbol;

typedef ARRAY(symbol *) symbol_list;

typedef struct directive directive;

typedef struct statement {
    statement_kind kind;
    bool is_settled; /* no address changes its bytes */
    bool has_failed;
    const char *text; /* in the program's `code`; of a directive or a constant, its operands */
    uint64_t address;
    uint32_t size;
    uint32_t capacity; /* of `bytes` */
    uint8_t *bytes;    /* NULL for a gap */
    union {
        const directive *directive;
        symbol *defined;
        const char *fault;
        const symbol *target; /* of a branch whose bytes follow from `distance` alone; or NULL */
    };
    uint64_t distance;
} statement;

/* What the text being read has looked up. */
typedef struct symbol_uses {
    size_t horizon; /* it needs the addresses of the statements before this one */
    const symbol *last;
    const char *last_name; /* where the text has it */
    bool has_several;      /* more than `last` */
    bool found_register;   /* a symbol that has the name of one */
    bool found_failed;     /* a constant that has an error of its own */
    const char *missing;   /* a name that is no symbol's */
    size_t missing_length;
    symbol *needed; /* a constant that must be evaluated first */
} symbol_uses;

struct program {
    const machine *cpu;
    const assembler_input *input;
    reporter *report;
    pool *memory;
    prefix_config config; /* the CPU's, with the hook that finds symbols */

    char *code; /* the source, with blanks for comments and a NUL after each statement */
    index_list line_starts;
    ARRAY(statement) statements;
    size_t current;
    const statement **recent; /* as many places, for settled ones by a hash of their text */

    key_index names;
    symbol_list symbols;
    key_index local_names;
    ARRAY(symbol_list) local_labels; /* for each number, in order */
    bool has_register_names;
    symbol_list waiting; /* constants, each for the next */
    symbol_uses uses;

    size_t layout;   /* changes whenever addresses do */
    uint64_t origin; /* the address of the first byte */
    bool has_origin;
    bool is_reporting;
    buffer data;   /* of the statement being run */
    buffer reason; /* for its refusal */

    uint8_t *image;
    size_t size;
};

static inline statement *current_statement(const program *p)
{
    return &p->statements.items[p->current];
}

/* ---- statements.c ---- */

void read_statements(program *p);
void add_statement(program *p, statement added);

/* Adds a statement that is only an error at `place`. */
void add_fault(program *p, const char *place, const char *format, ...) PRINTF_LIKE(3, 4);

/* Reports an error at a place in the code, if the program is reporting. Returns false. */
bool fail_at(program *p, const char *place, const char *format, ...) PRINTF_LIKE(3, 4);

td_location location_of(const program *p, const char *place);

/* ---- symbols.c ---- */

/* Each adds a statement. */
void define_label(program *p, const char *name, size_t length);
void define_constant(program *p, const char *name, size_t length, const char *expression);

/* The hook. It adds to the program's `uses`. */
bool find_symbol(const prefix_config *config, const char *name, size_t length,
                 prefix_operand *value);

/* Starts to read some of the current statement's text. */
engine_text begin_text(program *p, const char *text);

/* Reports the engine's refusal of that text, as fail_at() does. */
bool fail_in(program *p, const engine_text *source);

/* Whether the current statement, a constant, has a value. */
bool check_constant(program *p);

/* ---- directives.c ---- */

/* Adds the statement, if any, for a name that starts with a dot and the text after it. */
void add_directive(program *p, const char *name, size_t length);

/* Fails unless only a comment is left of the text. */
bool expect_end(program *p, const engine_text *source);

/* Appends the bytes of the current statement to `data`. */
bool run_data(program *p);

/* Sets the size of the current statement, and with `bytes` stores that many there. */
bool run_gap(program *p, uint8_t *bytes);

#endif
