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
    const td_value *string = td_string_of_symbol(td, symbol, TD_PLAIN);
    symbol->string = td_handle_of(td, string);
    return string;
}

void td_intern_symbols(td_context *td, td_symbol *after, const td_symbol *last)
{
    enum { LEAD = 8, LONGEST = 128 }; /* a longer one is likely code */
    td_symbol *scout = after;
    for (size_t round = 0; after != last; round++) {
        if (scout != last) {
            scout = scout->newer;
            td_fetch_ahead(scout, 1);
            td_table_soon(&td->values.table, scout->hash);
        }
        if (round < LEAD)
            continue;
        after = after->newer;
        if (after->length <= LONGEST && after->length <= td->options[TD_OPTION_MAX_STRING])
            td_intern_symbol(td, after);
    }
}

td_name *td_find_name(const td_context *td, const char *text)
{
    const td_value *string = td_find_string(td, text, strlen(text));
    return string ? string->as_name : NULL;
}
