/* The options that bear on evaluation, which every command takes, and contexts made from them. */
#ifndef CLI_EVALUATION_H
#define CLI_EVALUATION_H

#include "cli/options.h"

typedef struct context_setting {
    td_option option;
    uint64_t value;
} context_setting;

/* A plain value: copy it and replace a list to evaluate with other folders or macros. */
typedef struct evaluation_options {
    string_list include_dirs;
    string_list macros;
    ARRAY(context_setting) settings;
    const char *library_dir; /* NULL for the installed library */
} evaluation_options;

/* Makes the options known, before parsing. */
void evaluation_accept_options(arguments *args);

/* False after reporting a bad value. */
bool evaluation_read_options(const arguments *args, evaluation_options *options);

/* The value that a limit has under these options. */
uint64_t evaluation_limit(const evaluation_options *options, td_option limit);

/* An empty context that reports to `report`; NULL after reporting an error. */
td_context *evaluation_new_context(const evaluation_options *options, reporter *report);

/* Evaluates a file, or standard input for "-". False after reporting an error. */
bool evaluation_add_file(td_context *td, const char *path, reporter *report);

/* In place of td_free() when the program is about to exit: the system reclaims the memory faster,
 * so it is freed only in builds that look for leaks. Accepts NULL. */
void evaluation_abandon(td_context *td);

#endif
