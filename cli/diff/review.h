/* `diff --git` with no file: compares every root that the change touches. */
#ifndef CLI_DIFF_REVIEW_H
#define CLI_DIFF_REVIEW_H

#include "cli/diff/sides.h"

exit_status review_change(invocation *call, const side_source sources[SIDES],
                          const source_tree trees[SIDES], const diff_options *options);

#endif
