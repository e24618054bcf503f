/* POSIX extended regular expressions, as LLVM reads them.
 *
 * The C library's would not do: it follows the locale, gives \w and \b meanings that LLVM does
 * not, stops at a NUL, and has no bound on its time or memory. This one counts its steps. */
#ifndef TD_REGEX_H
#define TD_REGEX_H

#include "model/model.h"

typedef struct td_regex td_regex;

/* In scratch memory. For a bad pattern it is NULL, and `fault` says what is wrong. */
const td_regex *td_regex_compile(td_model *m, const char *pattern, size_t length,
                                 const char **fault);

/* Whether any part of the text matches. */
bool td_regex_search(td_model *m, const td_regex *regex, const char *text, size_t length);

/* False if no text that starts with these bytes can match. */
bool td_regex_may_match(const td_regex *regex, const char *start, size_t length);

#endif
