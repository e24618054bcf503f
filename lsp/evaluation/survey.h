/* Finds the roots of files, going by the editor's texts where it has them. */
#ifndef LSP_EVALUATION_SURVEY_H
#define LSP_EVALUATION_SURVEY_H

#include "lsp/evaluation/snapshot.h"

/* It remembers what it has read, so it is good only while no file's includes change. Start from
 * one with only `setup` and `drafts` set. */
typedef struct survey {
    const settings *setup;
    const draft_list *drafts;
    pool memory;
    ARRAY(struct surveyed_tree) trees;
} survey;

/* Those that may reach the file, the likeliest first, and last the file itself as a root. */
root_list survey_candidates(survey *known, const char *path);

/* Adds the roots that reach the file, unless they are there already. */
void survey_add_roots(survey *known, const char *path, pool *memory, root_list *to);

void survey_forget(survey *known);

/* Whether two texts have the same includes. */
bool includes_match(const file_text *a, const file_text *b);

#endif
