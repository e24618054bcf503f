/* Entries, and their expansion.
 *
 * What a multiclass or a loop holds is a list of entries: prototypes of defs, inner loops and
 * checks, all elaborated as far as they can be. Expanding the list copies it with the variables
 * substituted; what reaches the top level is completed. An `if` is a loop of one round or none. */
#ifndef TD_EXPAND_H
#define TD_EXPAND_H

#include "eval/define.h"

typedef enum td_entry_kind { TD_ENTRY_DEF, TD_ENTRY_LOOP, TD_ENTRY_CHECK } td_entry_kind;

typedef struct td_entry td_entry;

typedef struct td_entries {
    td_entry *first, *last;
} td_entries;

typedef struct td_loop {
    const td_value *iterator; /* a variable; NULL for an `if` */
    const td_value *list;
    td_loc loc;
    td_entries body;
} td_loop;

struct td_entry {
    td_entry *next;
    td_entry_kind kind;
    union {
        td_record *def;
        td_loop loop;
        td_check check;
    };
};

typedef struct td_multiclass {
    td_template template;
    td_loc loc;
    td_entries body;
} td_multiclass;

/* Each takes its entry over, and puts it in the enclosing loop or multiclass, or carries it out. */
void td_add_def(td_elaborator *e, td_record *def);
void td_add_loop(td_elaborator *e, const td_loop *loop);
void td_add_check(td_elaborator *e, td_check check);

/* Takes over each in turn. */
void td_add_entries(td_elaborator *e, td_entries entries);

/* A multiclass that a defm or another multiclass names. */
typedef struct td_multiclass_use {
    const td_multiclass *multiclass;
    td_arguments arguments;
    const td_value *name; /* for NAME */
    td_loc loc;
    bool is_defm;              /* and so goes into the locations of its defs */
    const struct td_use *kept; /* the observer's own copy, once it has made one */
} td_multiclass_use;

/* Appends the multiclass's entries to `out`, substituted. */
void td_expand_multiclass(td_elaborator *e, td_multiclass_use *use, td_entries *out);

/* Visits every prototype, those inside loops too. */
typedef void td_prototype_visitor(td_elaborator *e, td_record *def, const td_parent *parent);
void td_each_prototype(td_elaborator *e, td_entries entries, td_prototype_visitor *visit,
                       const td_parent *parent);

#endif
