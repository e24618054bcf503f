/* What the parts of the text report share. */
#ifndef BACKENDS_DIFF_TEXT_WRITER_H
#define BACKENDS_DIFF_TEXT_WRITER_H

#include "backends/diff/diff.h"
#include "backends/support/terminal.h"

/* How much of one group is shown. */
typedef struct detail {
    size_t edits, members;
    size_t lines; /* of one text */
} detail;

typedef struct writer {
    buffer *out;
    diff_text_options options;
    bool ignores_space;
    detail shown;
    pool *scratch;
    size_t lines;
    bool elided;
} writer;

static inline void write_styled(writer *w, terminal_style style, const char *text)
{
    terminal_styled(w->out, w->options.color, style, text);
}

static inline void end_line(writer *w)
{
    buffer_char(w->out, '\n');
    w->lines++;
}

/* How many of `count` things to write. One more takes no more room than saying so. */
static inline size_t how_many(const writer *w, size_t count, size_t usual)
{
    return w->options.all || count <= usual + 1 ? count : usual;
}

/* ---- text_report.c ---- */

/* A line of `indent`, "... and 3 more" and `tail`, unless the count is 0. */
void write_remainder(writer *w, const char *indent, size_t count, const char *tail);

/* ---- text_edits.c ---- */

/* The line or lines of one edit. `note` ends the first. `others` are shown beside it, and a long
 * text is cut so that it does not read like theirs. */
void write_edit(writer *w, const edit *one, const char *note, const edit_list *others);

/* "gain" and "the field", for an edit that has only one text. The noun may be NULL. */
const char *edit_verb(edit_kind kind);
const char *edit_noun(edit_kind kind, bool is_plural);

static inline const char *only_text(const edit *one)
{
    return one->text[one->text[OLD] ? OLD : NEW];
}

/* ---- overview.c ---- */

/* Counts by class and by file, and the names of what came and went. */
void write_overview(writer *w, const diff_result *result);

#endif
