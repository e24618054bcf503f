/* The files among which roots are looked for: a part of the disk, or of a git revision. */
#ifndef ROOTS_SOURCE_TREE_H
#define ROOTS_SOURCE_TREE_H

#include "backends/support/array.h"
#include "tdgen-tools.h"

/* All paths but those given to `locate` are real, as paths.h has it. */
typedef struct source_tree {
    const char *top;
    string_list files; /* its .td files, perhaps with repeats */

    /* The real path of a file, in the tree or not; NULL if there is none. */
    const char *(*locate)(pool *memory, const char *path, void *user);
    td_file_reader *read;
    void *user;
} source_tree;

/* The disk, with no files listed. */
source_tree source_tree_on_disk(const char *top);

/* The tree around a folder. Its top is the nearest folder above that has a `.git`. Failing that it
 * is the nearest that has an `include` folder, together with its siblings that have one too; and
 * failing that, the last that has .td files of its own. Hidden folders, build folders and links to
 * folders are left out. */
source_tree source_tree_around(pool *memory, const char *folder);

/* Whether a folder is too general to be the top of a tree: /, /usr, a home folder or one like /tmp.
 */
bool is_public_folder(pool *memory, const char *folder);

#endif
