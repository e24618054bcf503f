#include "model/name.h"

#include "model/model.h"
#include "model/sequence.h"

td_name *td_name_of(const td_value *plain_string)
{
    if (!plain_string->as_name) {
        int first = __builtin_ctz(TD_ON_NAMES), choices = __builtin_popcount(TD_ON_NAMES);
        td_c_string(plain_string);
        td_notes(plain_string)->as_name =
            TD_NEW(&plain_string->type->model->arena, td_name, .string = plain_string,
                   .mark = 1U << (first +
                                  (int)(td_hash_finish(plain_string->number) % (unsigned)choices)));
    }
    return plain_string->as_name;
}

td_name *td_find_name(const td_model *m, const char *text)
{
    const td_value *string = td_find_string(m, text, strlen(text));
    return string ? string->as_name : NULL;
}
