/* The file that a person names, and the root through which it is evaluated.
 *
 * A file that evaluates as it is given is its own root, and nothing is searched. Otherwise it is
 * tried with the include folders that it needs, and then through a root that includes it. */
#ifndef CLI_INPUTS_H
#define CLI_INPUTS_H

#include "cli/command.h"
#include "roots/roots.h"

/* --root and --compile-commands, for a command's `accept_options`. */
void inputs_accept_options(arguments *args);

/* One way to evaluate. */
typedef struct attempt {
    const char *path;  /* as the evaluator and the user get it */
    const root *found; /* NULL for a file as it was given */
} attempt;

typedef enum tracking { TRACK_NOTHING, TRACK_ORIGINS, TRACK_REFERENCES } tracking;

typedef struct opened_input {
    td_context *td;   /* NULL after an error was reported */
    const char *file; /* the named file, as the context's locations spell it */
    attempt way;
} opened_input;

opened_input open_input(invocation *call, const char *path, tracking tracked);

/* For a run that is part of a build: nothing is searched unless --root asks for it. */
opened_input open_input_as_given(invocation *call, const char *path, tracking tracked);

/* Evaluates a file afresh in the same way, with more tracked and no warnings. */
opened_input reopen_input(invocation *call, opened_input opened, tracking tracked);

/* ---- For commands that evaluate more than once ---- */

/* Searches the tree, with the command line's database and `options`. `folder` is where to start
 * looking for a database. NULL after reporting an error. */
root_finder *open_finder(invocation *call, const evaluation_options *options, source_tree tree,
                         const char *folder);

/* The same for the tree on disk around a real path. */
root_finder *open_finder_around(invocation *call, const evaluation_options *options,
                                const char *path);

/* For a value of --root. NULL after reporting that it cannot be read. */
const root *named_root(invocation *call, root_finder *finder, const char *path);

attempt attempt_at(pool *memory, const root *found);

/* An empty context, set up for the attempt; NULL after reporting an error. It touches nothing but
 * its arguments, so any thread may call it. */
td_context *attempt_context(const attempt *way, const evaluation_options *options, tracking tracked,
                            reporter *report);

/* Frees a context whose reporter is to outlive it. Accepts NULL. */
void discard_context(td_context *td, reporter *report);

/* How the context spells a real path, if it read that file; else NULL. */
const char *spelling_in(pool *memory, const td_context *td, const attempt *way,
                        const source_tree *tree, const char *path);

/* "a, b, c, d and 7 more". */
const char *few_of(pool *memory, const string_list *paths);

/* Says on standard error what was chosen, and which other roots of `rivals` reach the file. */
void announce_root(invocation *call, const char *side, const attempt *way, const root_list *rivals,
                   const char *path);

#endif
