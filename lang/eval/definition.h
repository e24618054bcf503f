/* Elaborating the statements that define records: class, def, multiclass and defm. */
#ifndef TD_DEFINITION_H
#define TD_DEFINITION_H

#include "eval/define.h"

void td_elaborate_class(td_elaborator *e, const td_statement *statement);
void td_elaborate_def(td_elaborator *e, const td_statement *statement);
void td_elaborate_multiclass(td_elaborator *e, const td_statement *statement);
void td_elaborate_defm(td_elaborator *e, const td_statement *statement);

/* These two stand only in the body of e->record. */
void td_elaborate_field(td_elaborator *e, const td_statement *statement);
void td_elaborate_body_let(td_elaborator *e, const td_statement *statement);

/* One item of a `let ... in`, in scratch memory. */
const td_assignment *td_elaborate_outer_let(td_elaborator *e, const td_statement *item);

#endif
