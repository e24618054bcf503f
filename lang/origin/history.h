/* A record's history: how its fields came by their values, and what was substituted into them. It
 * is kept only after td_track_origins(). Events never change, so copies of a record share their
 * past. Values are as they stood at the time; origin/replay.h replays the later substitutions on
 * them. */
#ifndef TD_HISTORY_H
#define TD_HISTORY_H

#include "eval/observer.h"
#include "tdgen-inspect.h"

/* A class or a multiclass, named with its arguments. */
typedef struct td_use {
    const td_template *template;
    td_arguments arguments;
    const td_value *name; /* for NAME, or NULL */
    td_loc loc;           /* of the name and the arguments */
    td_loc defm;          /* the whole statement, if it is one */
    bool is_instance;     /* it makes one record for all the places that spell it */
} td_use;

/* An iterator's value in one round of its loop. */
typedef struct td_iteration {
    td_loc head; /* from `foreach` to the end of the list */
    const td_name *iterator;
    const td_value *value;
} td_iteration;

/* What one pass over a record substitutes. */
typedef struct td_pass {
    const td_use *use;          /* or NULL */
    const td_iteration *rounds; /* outermost first */
    size_t round_count;
} td_pass;

typedef enum td_event_kind { TD_CHANGED, TD_INHERITED, TD_EXPANDED } td_event_kind;

typedef struct td_event {
    const struct td_event *earlier;
    td_event_kind kind;
    union {
        struct {
            td_change_kind change;
            td_loc source;
            bool is_redeclaration;
            const td_assignment *assignment; /* a declaration's has only the field and its place */
        };
        struct {
            td_pass pass;
            const td_record *parent;               /* inherited from... */
            const struct td_event *parent_history; /* ...as it then stood */
        };
    };
} td_event;

/* Where the field was last declared or assigned. */
td_loc td_history_last_change(const td_record *record, td_name *field);

#endif
