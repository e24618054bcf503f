#include "lsp/evaluation/markers.h"

/* Neighbours are mostly in one file, so the last answer is kept. */
typedef struct file_test {
    const snapshot *taken;
    const source *wanted;
    const char *last_path;
    bool last_answer;
} file_test;

static bool is_wanted(file_test *test, const char *path)
{
    if (path != test->last_path) {
        test->last_path = path;
        test->last_answer = snapshot_source(test->taken, path) == test->wanted;
    }
    return test->last_answer;
}

static int compare_offsets(const void *left, const void *right, const void *context)
{
    (void)context;
    return COMPARE_NUMBERS(((const marker *)left)->offset, ((const marker *)right)->offset);
}

static size_t first_from(const marker_list *markers, size_t offset)
{
    size_t low = 0;
    for (size_t high = markers->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (markers->items[middle].offset < offset)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

marker_span mentions_in(snapshot *taken, source *file, span part)
{
    if (!file->mentions) {
        marker_list *found = POOL_NEW(&taken->memory, marker_list);
        file_test test = { .taken = taken, .wanted = file };
        ARRAY_RESERVE(&taken->memory, found, 1);
        for (size_t i = 0; i < td_reference_count(taken->td); i++) {
            if (!is_wanted(&test, td_reference_file(taken->td, i)))
                continue;
            size_t offset = text_locate(file->text, td_reference_at(taken->td, i).place.location);
            ARRAY_PUSH(&taken->memory, found, (marker){ offset, i });
        }
        ARRAY_SORT(found, compare_offsets, NULL);
        file->mentions = found;
    }
    size_t first = first_from(file->mentions, part.begin);
    return (marker_span){ first ? file->mentions->items + first : file->mentions->items,
                          first_from(file->mentions, part.end) - first };
}

/* References are noted in the order of evaluation, and a file has no part in the defs that were
 * complete before its first. */
static size_t defs_before(snapshot *taken, source *file)
{
    marker_span all = mentions_in(taken, file, (span){ 0, NONE });
    size_t first = all.count > 0 ? all.items[0].number : 0;
    for (size_t i = 0; i < all.count; i++)
        first = TD_MIN(first, all.items[i].number);
    while (first-- > 0) {
        td_reference met = td_reference_at(taken->td, first);
        const td_record *def = td_find_def(taken->td, met.name);
        if (def && met.kind == TD_NAMES_DEF && met.role == TD_DEFINES)
            return td_record_serial(def);
    }
    return 0;
}

/* In the order of the defs. */
static marker_list *find_makings(snapshot *taken, source *file)
{
    marker_list *found = POOL_NEW(&taken->memory, marker_list);
    file_test test = { .taken = taken, .wanted = file };
    td_record_span defs = td_defs_by_serial(taken->td);
    for (size_t i = defs_before(taken, file); i < defs.count; i++) {
        if (td_record_is_helper(defs.items[i]))
            continue;
        td_location at = td_record_location(defs.items[i], 0);
        for (size_t step = 0; at.file; at = td_record_multiclass(defs.items[i], step++).location)
            if (is_wanted(&test, at.file))
                ARRAY_PUSH(&taken->memory, found, (marker){ text_locate(file->text, at), i });
    }
    return found;
}

record_list defs_made_in(pool *memory, snapshot *taken, source *file, span part)
{
    if (!file->makings)
        file->makings = find_makings(taken, file);
    record_list made = { 0 };
    td_record_span defs = td_defs_by_serial(taken->td);
    for (size_t i = 0; i < file->makings->count; i++) {
        marker at = file->makings->items[i];
        if (part.begin <= at.offset && at.offset < part.end &&
            (made.count == 0 || TD_LAST(made) != defs.items[at.number]))
            ARRAY_PUSH(memory, &made, defs.items[at.number]);
    }
    return made;
}

const bool *skipped_lines(pool *memory, const snapshot *taken, const source *file)
{
    size_t lines = text_line_count(file->text);
    size_t *times = POOL_ARRAY(memory, size_t, lines);
    bool *is_skipped = POOL_ARRAY(memory, bool, lines);
    td_excerpt part;
    for (size_t i = 0; (part = td_skipped_text(taken->td, i)).location.file; i++) {
        if (snapshot_source(taken, part.location.file) != file)
            continue;
        size_t end = text_line_of(file->text, text_locate(file->text, part.location) + part.length);
        for (size_t line = part.location.line; line < end; line++)
            is_skipped[line] = ++times[line] == file->readings;
    }
    return is_skipped;
}
