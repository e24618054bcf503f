/* Source files: finding and reading them, and turning offsets back into lines and columns. */
#ifndef TD_SOURCE_H
#define TD_SOURCE_H

#include "base/task.h"
#include "syntax/symbol.h"
#include "tdgen-inspect.h"

/* One reading of a file; a file that is included twice is two sources. */
typedef struct td_source {
    const char *path;
    char *text;      /* no byte-order mark, \n for every line end, and TD_LANES NULs after */
    uint32_t number; /* its position among all sources */
    uint32_t length;
    uint32_t base;         /* the offset of its first byte */
    bool is_file;          /* rather than text that was given */
    td_loc include;        /* where it was included; nowhere for a main file */
    uint32_t *line_starts; /* from malloc(), once a location has been asked for */
    uint32_t line_count;
} td_source;

typedef struct td_sources {
    TD_VECTOR(td_source *) all; /* by rising base */
    TD_VECTOR(const char *) included;
    TD_VECTOR(td_loc) skipped; /* see td_skipped_text() */
    TD_VECTOR(const char *) include_dirs;
    const char *library_dir;
    bool ignores_current_folder;
    td_file_reader *reader;
    void *reader_user;
    char *raw; /* bytes from malloc() on their way into a source */
} td_sources;

/* These three run in the syntax's task. */
td_source *td_source_from_text(td_syntax *syntax, const char *path, const char *text, size_t length,
                               td_loc include);
td_source *td_source_from_file(td_syntax *syntax, const char *path);
td_source *td_source_from_include(td_syntax *syntax, const char *name, td_loc loc);

/* NULL for nowhere. */
td_source *td_source_at(const td_sources *sources, td_loc loc);

td_location td_locate(const td_sources *sources, td_loc loc);

td_excerpt td_excerpt_of(const td_sources *sources, td_loc loc);

void td_sources_free(td_sources *sources);

#endif
