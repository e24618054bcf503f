/* The actions of the default command. To add one, add its row to actions.c. */
#ifndef CLI_ACTIONS_H
#define CLI_ACTIONS_H

#include "backends/support/backend.h"
#include "cli/options.h"

typedef struct action {
    option flag; /* with a value, which names a folder, the back end fills that folder */
    backend *run;
    bool streams;       /* it cannot fail halfway, so its text need not wait for its end */
    bool needs_origins; /* see td_track_origins() */
} action;

/* Ends with a row that has no name. The first is the default. */
extern const action actions[];

/* The options that back ends read. */
extern const option backend_option_table[];

/* False after reporting a bad value. */
bool read_backend_options(const arguments *args, backend_options *options);

#endif
