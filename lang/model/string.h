/* Strings, plain and code. Equal text makes one value for each spelling. */
#ifndef TD_STRING_H
#define TD_STRING_H

#include "model/value.h"
#include "syntax/symbol.h"

typedef enum td_spelling { TD_PLAIN, TD_CODE } td_spelling;

const td_value *td_string(td_context *td, const char *text, size_t length, td_spelling spelling);

/* The same, with the symbol's own text and hash. */
const td_value *td_string_of_symbol(td_context *td, const td_symbol *symbol, td_spelling spelling);

/* The plain string with that text, or NULL if there is none yet. Never fails. */
const td_value *td_find_string(const td_context *td, const char *text, size_t length);

/* "anonymous_N". Each N below `number` must have been asked for already. */
const td_value *td_anonymous_string(td_context *td, size_t number);

/* "Class:argument", or with two colons. It is not interned, as it only ever names a variable. */
const td_value *td_qualified_string(const td_value *owner, size_t colons, const td_value *member);

/* Code if any of them is. */
const td_value *td_join_strings(td_context *td, const td_value *const *strings, size_t count);

/* The same text, spelled as a plain string. */
static inline const td_value *td_plain_string(const td_value *string)
{
    return string->is_code ? td_string(string->type->td, string->text, string->count, TD_PLAIN)
                           : string;
}

/* A string's `text` need not end in a NUL; this does, for good. */
const char *td_c_string(const td_value *string);

#endif
