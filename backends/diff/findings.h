/* What a comparison finds. Records, tables and instructions all report in this one form. */
#ifndef BACKENDS_DIFF_FINDINGS_H
#define BACKENDS_DIFF_FINDINGS_H

#include "backends/diff/matching.h"
#include "backends/support/buffer.h"
#include "backends/support/key_index.h"

typedef enum edit_kind {
    EDIT_VALUE,
    EDIT_TYPE,
    EDIT_INSERT, /* an element or an argument */
    EDIT_DELETE,
    EDIT_WRAP, /* a dag was put around the value */
    EDIT_UNWRAP,
    EDIT_REPEAT, /* many edits, the same as those at the path that its new text gives */
    /* The rest only reshape. Their text is the name of the class or field. */
    EDIT_GAIN_CLASS,
    EDIT_LOSE_CLASS,
    EDIT_GAIN_FIELD,
    EDIT_LOSE_FIELD
} edit_kind;

/* One difference inside a record, a row or an instruction. */
typedef struct edit {
    edit_kind kind;
    const char *field;       /* the outermost; NULL for a class of the record itself */
    const char *path;        /* "Inst{55-54}", "Pattern[0].Size"; NULL for the record itself */
    const char *subject;     /* what a group's heading calls the path; NULL where that is NULL */
    const char *text[SIDES]; /* NULL on a side that has nothing there */
} edit;

typedef ARRAY(edit) edit_list;

/* In the order of a report. */
typedef enum finding_kind {
    FOUND_CHANGED,
    FOUND_RENAMED_AND_CHANGED,
    FOUND_REMOVED,
    FOUND_ADDED,
    FOUND_RENAMED, /* and perhaps reshaped */
    FOUND_RESHAPED,
    FOUND_REORDERED,
    FINDING_KINDS
} finding_kind;

typedef struct finding {
    finding_kind kind;
    const char *noun;  /* "record", "row"; takes an s */
    const char *scope; /* "class Pat", "table Opcodes"; may be NULL */
    const char *name;
    const td_record *record[SIDES]; /* NULL on the side that lacks it */
    edit_list edits;
    bool is_known_by_key; /* so records of two names may be one thing, without a rename */
} finding;

/* Findings of one kind, noun and scope, whose edits have the same subjects. */
typedef ARRAY(finding) finding_group;

/* The lists hold patterns. All zeros lets everything through. */
typedef struct diff_filter {
    string_list classes, records, fields;
    string_list ignored_fields; /* at any depth */
    bool ignores_space;         /* in strings: see buffer_without_space() */
} diff_filter;

typedef struct tally {
    size_t of_kind[FINDING_KINDS];
} tally;

/* The findings of one sort of comparison. */
typedef struct section {
    const char *key;  /* "records", "tables" or "instrs" */
    const char *noun; /* of what is compared; takes an s */
    size_t compared;
    tally found;
    ARRAY(finding_group) groups; /* after section_sort(): by kind, then the largest first */
    key_index group_keys;
} section;

bool filter_ignores_field(const diff_filter *filter, const char *name);

/* Appends the text without its white space, but for one space between two words. */
void buffer_without_space(buffer *out, const char *text, size_t length);

/* The name, without its folder, of the file whose statement made the def. */
const char *file_name_of(const td_record *def);

/* The record on the new side, unless it was removed. */
static inline const td_record *latest_record(const finding *found)
{
    return found->record[found->record[NEW] ? NEW : OLD];
}

/* Its name, or "OLD -> NEW" for a rename. */
const char *finding_title(pool *memory, const finding *found);

const char *finding_kind_name(finding_kind kind);

static inline bool edit_only_reshapes(const edit *one)
{
    return one->kind >= EDIT_GAIN_CLASS;
}

digest digest_of_edit(const edit *one);

/* A replacement, or where a text is NULL, an insertion or a deletion. The path is its subject. */
edit make_edit(const char *field, const char *path, const char *old_text, const char *new_text);

/* Adds such an edit of a whole field, unless the two texts are the same. */
void edit_if_different(pool *memory, edit_list *edits, const char *field, const char *old_text,
                       const char *new_text);

/* Counts one more thing compared, if the filter admits it. If it differs in a way that the filter
 * admits, sets its kind and adds it to its group. True if it is more than reshaped. */
bool section_add(pool *memory, section *to, const diff_filter *filter, finding found);

/* For a def that section_add() has counted. */
void section_add_reordered(pool *memory, section *to, const diff_filter *filter, finding found);

void section_sort(section *of);

#endif
