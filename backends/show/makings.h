/* What a class, a multiclass or a defm makes. The last two need td_track_origins(). */
#ifndef BACKENDS_SHOW_MAKINGS_H
#define BACKENDS_SHOW_MAKINGS_H

#include "backends/support/array.h"
#include "tdgen-inspect.h"

typedef enum maker_kind { MAKER_NONE, MAKER_CLASS, MAKER_MULTICLASS, MAKER_DEFM } maker_kind;

typedef struct making {
    maker_kind kind;
    const char *name;
    td_location location; /* a multiclass has none without td_track_references() */
    record_list defs;     /* in the order made; no helpers */
} making;

/* "class", "multiclass" or "defm". */
const char *maker_keyword(maker_kind kind);

making making_of_class(pool *memory, td_context *td, const td_record *class);

/* Of the multiclass of that name, else of the defms that had it as their NAME. */
making making_of_name(pool *memory, td_context *td, const char *name);

/* Of the defm that has the name of a def that it made. */
making making_of_namesake(pool *memory, td_context *td, const td_record *def);

/* The top-level statement that made a record. Without td_track_origins() this is its outermost
 * location, which as in LLVM stops short at a loop or an `if` inside a multiclass. */
td_location statement_of(const td_record *record);

#endif
