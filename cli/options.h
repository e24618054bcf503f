/* The command line's grammar. An option takes one dash or two, and its value after `=` or as the
 * next word; the value of -I and -D may also follow directly. Options and operands mix freely, and
 * `--` ends the options. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "backends/support/array.h"
#include "backends/support/report.h"

typedef struct option {
    const char *name;  /* without dashes; NULL ends a table */
    const char *value; /* its value's name in the help, or NULL for a flag */
    const char *help;
    bool value_is_optional; /* then only `=` gives one, and "" stands for none */
    bool is_boolean;        /* a flag that also takes `=true` or `=0`, as LLVM's do */
} option;

typedef struct known_option {
    const option *definition;
    const char *group; /* its heading in the help */
} known_option;

typedef struct given_option {
    const option *definition;
    const char *value; /* "" for a flag */
} given_option;

typedef struct arguments {
    pool *memory;
    reporter *report;
    ARRAY(known_option) known;
    ARRAY(given_option) given; /* in command-line order */
    string_list operands;
} arguments;

/* Makes an option known, or each option of a table, which may be NULL. */
void arguments_accept(arguments *args, const char *group, const option *definition);
void arguments_accept_table(arguments *args, const char *group, const option *table);

/* The position of the first operand before any `--`, or the count of words if there is none. */
size_t arguments_first_operand(const arguments *args, const string_list *words);

/* "-o" or "--prefix", as messages and the help spell it. */
const char *option_spelling(pool *memory, const option *definition);

/* Sorts the words into options and operands. False after reporting a mistake. */
bool arguments_parse(arguments *args, const string_list *words);

/* Reads "", "1", "true", "0" or "false", the words in either case. False for any other text. */
bool read_boolean(const char *text, bool *truth);

/* The readers below take the name of a known option. */

/* Of a boolean flag, whether it is on. */
bool option_given(const arguments *args, const char *name);

/* The last value given, or NULL. */
const char *option_value(const arguments *args, const char *name);

/* Every value given, in order. option_items() also splits them at commas. */
string_list option_values(const arguments *args, const char *name);
string_list option_items(const arguments *args, const char *name);

/* These leave the result alone if the option is absent, and are false after reporting a bad value.
 * `choices` ends with NULL, and the result is a position in it. */
bool option_number(const arguments *args, const char *name, uint64_t lowest, uint64_t highest,
                   uint64_t *result);
bool option_choice(const arguments *args, const char *name, const char *const *choices,
                   size_t *result);

#endif
