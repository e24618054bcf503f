/* Assembly strings: text with `$op`, `${op}` and `${op:modifier}` in it, `{a|b}` for what differs
 * between variants, and the escapes `$$`, `\$`, `\{`, `\|`, `\}`, `\\`, `\n` and `\t`. */
#ifndef BACKENDS_TARGET_ASM_STRINGS_H
#define BACKENDS_TARGET_ASM_STRINGS_H

#include "backends/support/array.h"
#include "backends/target/instrs.h"

/* An operand, and the text up to the next. */
typedef struct asm_piece {
    /* With a count of 0 it stands for the variadic operands, and its type, if not NULL, is that of
     * the operand whose print hook takes care of them. */
    target_operand_ref operand;
    const char *modifier, *text;
} asm_piece;

typedef ARRAY(asm_piece) asm_piece_list;

typedef struct asm_format {
    const char *head;      /* the text before the first operand */
    asm_piece_list pieces; /* read-only: instructions with the same operands and text share it */
} asm_format;

/* The Variant of the target's nth AsmWriter. False after reporting that there is none. */
bool asm_writer_variant(target_model *model, size_t writer, size_t *variant);

/* 0, and then each other Variant of the target's writers and parsers. */
index_list asm_variants(target_model *model);

/* False only if the string reads the same in every variant. */
bool asm_has_variants(const char *asm_string);

/* Reads an instruction's AsmString. False after an error. */
bool asm_format_of(target_model *model, const target_instr *instr, size_t variant,
                   asm_format *format);

/* Sets `is_shown`, by position, for each flat operand that any variant names. Reports nothing. */
void asm_mark_operands(const target_instr *instr, bool *is_shown);

/* The first word of the first variant, up to any operand. It lasts until the model next reads a
 * string. */
NEVER_NULL const char *asm_mnemonic(target_model *model, const char *asm_string);

/* ---- For aliases, which name their own operands ---- */

/* A copy in which each `{a|b}` is the variant's choice. NULL if a brace is never closed. */
char *asm_choose_variant(pool *memory, const char *asm_string, size_t variant);

/* `names` needs only groups. Errors are reported at `record`. */
bool asm_read_format(target_model *model, const td_record *record, const char *asm_string,
                     const target_operands *names, size_t variant, asm_format *format);

#endif
