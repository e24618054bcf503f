/* Strings, plain and code. Equal text makes one value for each spelling. */
#ifndef TD_STRING_H
#define TD_STRING_H

#include "model/value.h"

typedef enum td_spelling { TD_PLAIN, TD_CODE } td_spelling;

const td_value *td_string(td_model *m, const char *text, size_t length, td_spelling spelling);

/* The plain string with that text, or NULL if there is none yet. Never fails. */
const td_value *td_find_string(const td_model *m, const char *text, size_t length);

/* "anonymous_N". Each N below `number` must have been asked for already. */
const td_value *td_anonymous_string(td_model *m, size_t number);

/* "Class:argument", or with two colons. It is not interned, as it only ever names a variable. */
const td_value *td_qualified_string(const td_value *owner, size_t colons, const td_value *member);

/* Code if any of them is. */
const td_value *td_join_strings(td_model *m, const td_value *const *strings, size_t count);

/* The same text, spelled as a plain string. */
static inline const td_value *td_plain_string(const td_value *string)
{
    return string->is_code ? td_string(string->type->model, string->text, string->count, TD_PLAIN)
                           : string;
}

/* A string's `text` need not end in a NUL; this does, for good. */
const char *td_c_string(const td_value *string);

#endif
