/* Suggestions for names that are not defined. Each gives "; did you mean 'x'?" or nothing. */
#ifndef TD_SPELLING_H
#define TD_SPELLING_H

#include "eval/elaborator.h"

const char *td_similar_field(td_model *m, td_record_span records, const td_name *wanted);
const char *td_similar_def(td_model *m, const td_value *wanted);
const char *td_similar_class(td_model *m, const td_name *wanted);
const char *td_similar_type(td_model *m, const td_name *wanted);
const char *td_similar_multiclass(td_model *m, const td_name *wanted);
const char *td_similar_operator(td_model *m, const td_name *wanted);
const char *td_similar_parameter(td_model *m, const td_template *template, const td_name *wanted);

/* Among all that a name in a value could mean here. */
const char *td_similar_value(const td_elaborator *e, const td_name *wanted);

/* As td_abort(), straight after the error that a name is not defined. If a definition with that
 * keyword comes later, it gets a note. */
noreturn void td_abort_for_missing(td_model *m, td_loc loc, const char *keyword,
                                   const td_name *wanted);

#endif
