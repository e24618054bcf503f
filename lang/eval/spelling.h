/* Suggestions for names that are not defined. Each gives "; did you mean 'x'?" or nothing. */
#ifndef TD_SPELLING_H
#define TD_SPELLING_H

#include "eval/elaborator.h"

const char *td_similar_field(td_context *td, td_record_span records, const td_name *wanted);
const char *td_similar_def(td_context *td, const td_value *wanted);
const char *td_similar_class(td_context *td, const td_name *wanted);
const char *td_similar_type(td_context *td, const td_name *wanted);
const char *td_similar_multiclass(td_context *td, const td_name *wanted);
const char *td_similar_operator(td_context *td, const td_name *wanted);
const char *td_similar_parameter(td_context *td, const td_template *template,
                                 const td_name *wanted);

/* Among all that a name in a value could mean here. */
const char *td_similar_value(const td_elaborator *e, const td_name *wanted);

#endif
