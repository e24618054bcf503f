/* The part of the printer that chooses among an instruction's aliases. */
#ifndef BACKENDS_C_PRINTER_ALIASES_H
#define BACKENDS_C_PRINTER_ALIASES_H

#include "backends/c/writer.h"
#include "backends/target/aliases.h"

/* Defines prefix_choose_format(). The aliases' formats must follow those of the opcodes. */
void c_define_aliases(c_writer *w, const target_alias_list *aliases);

#endif
