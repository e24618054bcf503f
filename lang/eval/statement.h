/* Elaborating statements, and going on after one that fails. */
#ifndef TD_STATEMENT_H
#define TD_STATEMENT_H

#include "eval/elaborator.h"

/* Takes one statement from the parser. False when evaluation must stop. */
bool td_elaborate_parsed(td_elaborator *e, const td_parsed *parsed);

/* Each that fails is reported and left out. False if there was one, here or further in. */
bool td_elaborate_statements(td_elaborator *e, const td_statement *statements);

/* Ends the evaluation if it has had more errors than will be shown. */
void td_check_error_count(td_model *m);

#endif
