/* A record's history: how its fields came by their values. It is kept only after
 * td_track_origins(). Events never change, so copies of a record share their past. */
#ifndef TD_HISTORY_H
#define TD_HISTORY_H

#include "model/record.h"

typedef enum td_event_kind { TD_DECLARED, TD_ASSIGNED, TD_INHERITED } td_event_kind;

typedef struct td_event {
    const struct td_event *earlier;
    td_event_kind kind;
    td_loc loc;
    const td_name *field;                  /* declared or assigned */
    const td_record *parent;               /* inherited from... */
    const struct td_event *parent_history; /* ...as it then stood */
} td_event;

void td_history_add(td_context *td, td_record *record, td_event event);

/* Where the field was last declared or assigned. */
td_loc td_history_last_change(const td_record *record, td_name *field);

#endif
