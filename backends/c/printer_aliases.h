/* The aliases that prefix_print() may use. */
#ifndef BACKENDS_C_PRINTER_ALIASES_H
#define BACKENDS_C_PRINTER_ALIASES_H

#include "backends/c/writer.h"
#include "backends/target/aliases.h"

typedef struct printed_alias {
    const target_alias *alias;
    asm_format format;
} printed_alias;

typedef ARRAY(printed_alias) printed_alias_list;

/* Those that a variant may print, in the order in which they are tried. False after errors. */
bool c_choose_aliases(const c_unit *unit, size_t variant, printed_alias_list *chosen);

/* Defines prefix_choose_format(), which gives alias n the format PREFIX_NUM_OPCODES + n. */
void c_define_aliases(c_writer *w, const printed_alias_list *aliases);

#endif
