/* --print-coverage: what a description's rules have yet to say. */
#ifndef BACKENDS_TARGET_RULES_COVERAGE_H
#define BACKENDS_TARGET_RULES_COVERAGE_H

#include "backends/support/backend.h"

backend print_coverage;

#endif
