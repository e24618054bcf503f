/* A page of text for people, made of places, quoted sources and values. Long quotes and values are
 * cut short. Files go by their last component, and the page ends by spelling their paths out. */
#ifndef BACKENDS_EXPLAIN_PAGE_H
#define BACKENDS_EXPLAIN_PAGE_H

#include "backends/support/array.h"
#include "backends/support/terminal.h"
#include "tdgen-inspect.h"

/* Start from { .out, .color }, and end with page_finish(). */
typedef struct page {
    buffer *out;
    bool color;
    pool memory;
    string_list files;
} page;

/* These give texts that last as long as the page. A value may be NULL. */
NEVER_NULL const char *page_place(page *p, td_location location);
NEVER_NULL const char *page_quote(page *p, const char *source, size_t length);
NEVER_NULL const char *page_value(page *p, const td_value *value);
NEVER_NULL const char *page_whole_value(page *p, const td_value *value);

void page_put(page *p, terminal_style style, const char *text);
void page_heading(page *p, const char *title);

/* Returns the columns that it takes. */
size_t page_indent(page *p, size_t level);

void page_finish(page *p);

#endif
