/* Whether a rename has changed anything but the name. */
#ifndef LSP_EVALUATION_COMPARISON_H
#define LSP_EVALUATION_COMPARISON_H

#include "lsp/evaluation/snapshot.h"

typedef struct renaming {
    const char *old_name, *new_name;
    key_index defs;      /* the names of the defs that it renames... */
    string_list becomes; /* ...and what each becomes */
} renaming;

const char *name_after_renaming(const renaming *change, const char *def);

/* The first difference that the renaming does not account for, in words; NULL if there is none. */
const char *find_difference(pool *memory, const renaming *change, const td_context *before,
                            const td_context *after);

#endif
