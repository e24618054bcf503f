/* Cross-references: each place where the sources define or use a name, with the definition that it
 * means. They are kept only after td_track_references(). */
#ifndef TD_REFERENCES_H
#define TD_REFERENCES_H

#include "eval/observer.h"

/* A td_reference whose places have not yet been turned into lines and columns. */
typedef struct td_noted_reference {
    td_reference_kind kind;
    td_reference_role role;
    const char *name;
    td_loc loc, definition, statement, owner;
    td_bit_spans bits;
} td_noted_reference;

void td_add_reference(td_model *m, const td_mention *mention);
void td_add_def_reference(td_model *m, const td_record *def);

/* For a bare name, which is known by the value that it gave. */
void td_add_name_reference(const td_elaborator *e, const td_expr *expr, const td_value *value);

/* An outer `let` learns which field it sets from the first record that it reaches. */
void td_link_outer_let(td_model *m, const td_record *record, const td_assignment *let);

/* For the includes that were read since the last call. */
void td_add_includes(td_model *m);

#endif
