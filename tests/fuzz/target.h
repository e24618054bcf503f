/* What the fuzz targets share. Each defines libFuzzer's entry point, and fails by aborting. */
#ifndef TESTS_FUZZ_TARGET_H
#define TESTS_FUZZ_TARGET_H

#include "backends/support/report.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

/* Its limits are so low that any run is short. */
td_context *new_limited_context(void);

/* One input, evaluated in such a context. An include can reach only the
 * library's own files. Diagnostics are rendered, but into memory. */
typedef struct trial {
    td_context *td;
    reporter report;
    buffer messages;
} trial;

/* True if the input was accepted. Aborts unless a refusal, and only a refusal, came with an error.
 * Whatever the result, end with trial_free(). */
bool trial_evaluate(trial *run, const uint8_t *bytes, size_t length);
void trial_free(trial *run);

/* Aborts, with the text, if the condition is false. */
void require(bool condition, const char *text);

#endif
