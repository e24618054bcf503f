/* The report on a change that touches several roots. Each root's part is put into words as it is
 * added, so that its records need not stay in memory. */
#ifndef BACKENDS_DIFF_REVIEW_REPORT_H
#define BACKENDS_DIFF_REVIEW_REPORT_H

#include "backends/diff/diff.h"

typedef struct reviewed_root reviewed_root;

/* Start from the pool, the three choices of form, and the options in `total`. */
typedef struct review_report {
    pool *memory;
    bool json, all, color;
    bool has_trouble;  /* whether the review is incomplete */
    diff_result total; /* with no sections */
    ARRAY(reviewed_root *) roots;
    string_list unreached;
} review_report;

/* A path is NULL on a side that lacks the root. The strings must last. */
void review_add_root(review_report *report, const char *const paths[SIDES],
                     const diff_result *result);
void review_add_failure(review_report *report, const char *const paths[SIDES], const char *failure,
                        bool once_worked);

/* A changed file that no root reaches. */
void review_add_unreached(review_report *report, const char *path);

void review_write(buffer *out, const review_report *report);

#endif
