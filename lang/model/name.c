#include "model/name.h"

#include "model/model.h"
#include "model/sequence.h"

/* One of the bits of TD_ON_NAMES, which lie side by side. */
static td_depends mark_for(const td_value *string)
{
    unsigned lowest = (unsigned)__builtin_ctz(TD_ON_NAMES);
    unsigned choices = (unsigned)__builtin_popcount(TD_ON_NAMES);
    return 1U << (lowest + td_hash_finish(string->number) % choices);
}

td_name *td_name_of(const td_value *plain_string)
{
    if (!plain_string->as_name) {
        td_arena *arena = &plain_string->type->model->arena;
        td_c_string(plain_string);
        td_notes(plain_string)->as_name =
            TD_NEW(arena, td_name, .string = plain_string, .mark = mark_for(plain_string));
    }
    return plain_string->as_name;
}

td_name *td_find_name(const td_model *m, const char *text)
{
    const td_value *string = td_find_string(m, text, strlen(text));
    return string ? string->as_name : NULL;
}
