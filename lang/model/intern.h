/* Interning: the look-up that makes equal values the same pointer.
 *
 *     def A { list<int> L = [1, 2]; }
 *     def B { list<int> L = [1, !add(1, 1)]; }     // the very list that A has
 *
 * A constructor first searches for its value, and makes a node only if there is none. Searching the
 * hash table likely misses the cache, so there is a short cut. Call the newest part of a compound
 * value its anchor. Most new values are the first to have their anchor, and those are not put in
 * the table: the anchor itself points to them. */
#ifndef TD_INTERN_H
#define TD_INTERN_H

#include "base/table.h"
#include "model/value.h"

enum { TD_SMALL_INTS = 1024, TD_RECENT_NUMBERS = 1024 };

/* Slots and tables hold a value's number, which is half a pointer's size. The number says in which
 * segment the value is, and at which word. A segment is a stretch of the arena, and a new one
 * starts at each value that lies outside the last. */
enum { TD_SEGMENT_WORDS = 1 << 15, TD_MOST_SEGMENTS = 1 << 17, TD_WORD_SIZE = 8 };

typedef struct td_values {
    td_table table;

    const td_value *unset, *bits[2], *empty_string;
    const td_value *small_ints[TD_SMALL_INTS];         /* from -1 up, once made */
    const td_value *recent_numbers[TD_RECENT_NUMBERS]; /* a cache of bits that are all 0 or 1 */

    /* "anonymous_N" by N. See model/string.c. */
    TD_VECTOR(const td_value *) anonymous_names;
    bool has_spelled_anonymous_name;

    /* Each segment's base is the address that number 0 would have if it were in that segment. The
     * first segment is empty and its base is 0, so that number 0 is NULL. */
    uint32_t latest_segment;
    uintptr_t latest_start, bases[TD_MOST_SEGMENTS];
} td_values;

void td_values_init(td_model *m);

static inline const td_value *td_value_numbered(const td_values *values, uint32_t number)
{
    uintptr_t base = values->bases[number / TD_SEGMENT_WORDS];
    return (const td_value *)(base + (uintptr_t)number * TD_WORD_SIZE);
}

/* A search for a value. One that fails tells where the value would go. */
typedef struct td_probe {
    const td_value *anchor; /* or NULL for the table */
    td_search search;
} td_probe;

static inline td_probe td_probe_table(const td_values *values, uint32_t hash)
{
    return (td_probe){ .search = td_search_for(&values->table, hash) };
}

/* The next value in the table that has the probe's hash, or NULL. */
static inline const td_value *td_probe_next(const td_values *values, td_probe *probe)
{
    return td_value_numbered(values, td_table_next(&values->table, &probe->search));
}

/* The newer of an anchor so far and one more part. */
static inline const td_value *td_newer(const td_value *anchor, const td_value *part)
{
    return part->number > anchor->number ? part : anchor;
}

/* A numbered node with `extra` bytes after it, if the summary is within the limits. */
td_value *td_node_new(td_model *m, td_kind kind, const td_type *type, td_summary summary,
                      size_t extra);

/* Puts a finished value where the probe failed to find it, and returns it. */
const td_value *td_node_add(td_model *m, const td_value *value, td_probe probe);

#endif
