/* The engine: the code of the generated headers, compiled into tdgen and run on tables in memory.
 * After engine_load(), the prefix_ functions of template_types.h work as a header's would.
 *
 * That code finds its tables by their names, so the engine holds one description at a time, and
 * only one thread may use it. */
#ifndef BACKENDS_ENGINE_ENGINE_H
#define BACKENDS_ENGINE_ENGINE_H

#include "backends/c/template_types.h"
#include "backends/c/unit.h"
#include "backends/target/rules/rule.h"

/* Only disassembling needs the tables of prefix_decode() and prefix_print(). */
typedef enum engine_use { ENGINE_ASSEMBLES, ENGINE_DISASSEMBLES } engine_use;

/* The unit must have a target, and its memory must last. False after reporting an error. */
bool engine_load(c_unit *unit, engine_use use);

/* Some assembly text to read. */
typedef struct engine_text {
    const char *text;
    size_t length;
    uint64_t address;
    size_t least_size;   /* shorter forms of an instruction are passed over */
    bool takes_any_name; /* a symbol may have the name of a register */
    buffer *reason;      /* gets the message of a refusal; may be NULL */
    size_t at; /* where an expression starts, and then ends; after a refusal, the place of that */
} engine_text;

/* Stores an instruction and at most PREFIX_MAX_SIZE bytes. Returns their number, or an error. */
int engine_assemble(const prefix_config *config, engine_text *source, prefix_inst *inst,
                    uint8_t *bytes);

/* Gives an immediate as the hook find_symbol does: marked, unless it is an address. */
bool engine_evaluate(const prefix_config *config, engine_text *source, prefix_operand *value);

/* What a character stands for after a backslash, or -1. */
int engine_escaped_char(char c);

bool engine_is_register(const char *name, size_t length);
bool engine_is_mnemonic(const char *name, size_t length);

/* Whether the mark occurs in the text of any instruction or operand. */
bool engine_syntax_has(const char *mark);

/* The length of an instruction's encoding, without a literal; 0 if it has none. */
size_t engine_size_of(const prefix_config *config, prefix_opcode opcode);

/* Whether an instruction has a target, which it gives as a distance from itself. */
bool engine_is_relative(const prefix_inst *inst);

/* Stores TARGET_MAX_WORDS words: the bits of an encoding, as the description numbers them. */
void engine_load_bits(const prefix_config *config, const uint8_t *bytes, size_t size,
                      uint64_t *words);

/* Where the byte of this significance lies, in an instruction or a literal of `size` bytes. */
size_t engine_byte_position(const prefix_config *config, size_t byte, size_t size);

/* What a code means under the inner rule of a FIELD or a PART, which must not lead to other
 * operands. Returns 0, PREFIX_ERROR_INVALID, or PREFIX_ERROR_TRUNCATED if it marks a literal. */
int engine_decode_code(const prefix_config *config, const target_rule *rule, uint64_t code,
                       prefix_operand *operand);

/* The reverse. False if the operand has no code, or needs a literal. */
bool engine_encode_code(const prefix_config *config, const target_rule *rule,
                        prefix_operand operand, uint64_t *code);

/* What the decoder gives for an operand that has no bits, and is tied to none that has. */
prefix_operand engine_default_operand(const prefix_config *config, const target_instr *instr,
                                      size_t position);

#endif
