/* Tracing a record (what made it, its classes, one of its fields) or a bare term. tdgen-inspect.h
 * describes the results. */
#ifndef TD_TRACE_H
#define TD_TRACE_H

#include "origin/origins.h"

const td_trace *td_make_record_trace(td_model *m, const td_record *record, const char *field,
                                     size_t depth);
const td_step *td_make_term_trace(td_model *m, const td_term *term, size_t depth);

#endif
