#include "model/name.h"

#include "context.h"
#include "model/sequence.h"

td_name *td_name_of(const td_value *plain_string)
{
    if (!plain_string->as_name) {
        int first = __builtin_ctz(TD_ON_NAMES), choices = __builtin_popcount(TD_ON_NAMES);
        td_c_string(plain_string);
        td_notes(plain_string)->as_name =
            TD_NEW(&plain_string->type->td->arena, td_name, .string = plain_string,
                   .mark = 1U << (first + (int)(plain_string->number % (unsigned)choices)));
    }
    return plain_string->as_name;
}

const td_value *td_intern_symbol(td_context *td, td_symbol *symbol)
{
    return symbol->string = td_lasting_string(td, symbol->text, symbol->length, TD_PLAIN);
}

td_name *td_find_name(const td_context *td, const char *text)
{
    const td_value *string = td_find_string(td, text, strlen(text));
    return string ? string->as_name : NULL;
}
