/* What the tests of libtdgen share. A check that fails ends the program. */
#ifndef CHECK_H
#define CHECK_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tdgen.h>

#define CHECK(truth) ((truth) ? (void)0 : check_failed(#truth, __LINE__))
#define CHECK_TEXT(actual, expected) CHECK(is_text(actual, expected))

static inline void check_failed(const char *what, int line)
{
    fprintf(stderr, "line %d: %s\n", line, what);
    exit(1);
}

static inline bool is_text(const char *actual, const char *expected)
{
    return actual && strcmp(actual, expected) == 0;
}

static inline bool evaluate(td_context *td, const char *text)
{
    return td_evaluate_text(td, "text.td", text, strlen(text));
}

static inline int64_t number(const td_value *value)
{
    int64_t result = 0;
    CHECK(td_value_int(value, &result));
    return result;
}

/* The diagnostics so far, a line for each: "error text.td:1:9 message". */
typedef struct transcript {
    char text[4096];
} transcript;

static inline void transcribe(const td_diagnostic *diagnostic, void *user)
{
    static const char *const severities[] = { "error", "warning", "note" };
    transcript *heard = user;
    td_location place = diagnostic->location;
    size_t used = strlen(heard->text);
    snprintf(heard->text + used, sizeof heard->text - used, "%s %s:%u:%u %s\n",
             severities[diagnostic->severity], place.file ? place.file : "-", place.line,
             place.column, diagnostic->message);
}

static inline bool holds(const transcript *heard, const char *text)
{
    return strstr(heard->text, text) != NULL;
}

#endif
