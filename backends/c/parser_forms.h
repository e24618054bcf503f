/* The ways to write each instruction, in the order in which the parser tries them. */
#ifndef BACKENDS_C_PARSER_FORMS_H
#define BACKENDS_C_PARSER_FORMS_H

#include "backends/c/unit.h"
#include "backends/target/aliases.h"

typedef struct parser_form {
    const char *key;   /* see prefix_parse_key; in the letter case of the description */
    asm_format format; /* its head is what follows the key */
    const target_instr *instr;
    const target_alias *alias;         /* may be NULL */
    const target_condition *condition; /* what it needs besides its instruction's features */
    uint32_t size, test_count;         /* of its instruction, for sorting */
} parser_form;

typedef ARRAY(parser_form) parser_form_list;

/* Those of the instructions, of their InstAliases and of the MnemonicAliases of both, the preferred
 * ones first. False after errors. */
bool c_read_parser_forms(const c_unit *unit, parser_form_list *forms);

#endif
