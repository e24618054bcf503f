/* The hooks of td/buf. */
#ifndef BUF_HOOKS_H
#define BUF_HOOKS_H

#include "buf_instrs.h"

/* Puts the hooks into a configuration. */
void buf_configure(buf_config *config);

#endif
