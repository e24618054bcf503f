/* Digests stand for contents, so that what two contexts hold can be compared in one step. */
#ifndef BACKENDS_DIFF_DIGEST_H
#define BACKENDS_DIFF_DIGEST_H

#include "backends/support/array.h"

#include <stdint.h>

typedef uint64_t digest;
typedef ARRAY(digest) digest_list;

/* Extends a digest by one item; order matters. The digest of a set is the sum of its members'. */
digest digest_add(digest so_far, uint64_t item);
digest digest_add_bytes(digest so_far, const char *bytes, size_t length);
digest digest_of_name(const char *name);

/* Sorts the list, and leaves each digest in it once. */
void digest_list_make_set(digest_list *list);

/* Of two such sets: from 0 for nothing in common to 1 for all. */
double digest_sets_overlap(const digest_list *old, const digest_list *new);

#endif
