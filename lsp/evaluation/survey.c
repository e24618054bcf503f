#include "lsp/evaluation/survey.h"

#include "roots/include_lines.h"
#include "roots/paths.h"

typedef struct surveyed_tree {
    string_list files;
    root_finder *finder;
} surveyed_tree;

static const char *locate(pool *memory, const char *path, void *user)
{
    const survey *known = user;
    const char *real = real_path_of(memory, pool_string(memory, path));
    return find_draft(known->drafts, real) || path_is_regular_file(real) ? real : NULL;
}

static char *read_draft_or_file(const char *path, size_t *length, void *user)
{
    const survey *known = user;
    const file_text *drafted = find_draft(known->drafts, path);
    if (!drafted)
        return read_whole_file(path, length);
    *length = drafted->length;
    return memcpy(heap_resize(NULL, *length + 1, 1), drafted->bytes, *length + 1);
}

static root_finder *finder_for(survey *known, const char *path)
{
    for (size_t i = 0; i < known->trees.count; i++)
        for (size_t j = 0; j < known->trees.items[i].files.count; j++)
            if (strcmp(known->trees.items[i].files.items[j], path) == 0)
                return known->trees.items[i].finder;

    pool *memory = &known->memory;
    const char *folder = path_folder(memory, path);
    root_search search = { .tree = source_tree_around(memory, folder),
                           .include_dirs = known->setup->include_dirs,
                           .library_dir = known->setup->library_dir };
    search.tree.locate = locate;
    search.tree.read = read_draft_or_file;
    search.tree.user = known;
    for (size_t i = 0; i < known->drafts->count; i++) {
        const char *drafted = known->drafts->items[i].path;
        if (*drafted == '/' && path_is_within(drafted, search.tree.top))
            ARRAY_PUSH(memory, &search.tree.files, pool_string(memory, drafted));
    }
    /* A plug-in may name a database that the build has yet to make. */
    const char *named = known->setup->database;
    if (!named || !database_read(memory, &(reporter){ 0 }, named, &search.listed))
        search.listed = database_find(memory, &(reporter){ 0 }, folder, search.tree.top);
    surveyed_tree made = { search.tree.files, roots_open(memory, &search) };
    ARRAY_PUSH(memory, &known->trees, made);
    return made.finder;
}

/* A text that belongs to no file is nobody's include. */
static root_list roots_of(survey *known, const char *path)
{
    return *path == '/' ? roots_reaching(finder_for(known, path), path) : (root_list){ 0 };
}

static const root *own_root(survey *known, const char *path)
{
    const root *found = *path == '/' ? root_at(finder_for(known, path), path) : NULL;
    if (found)
        return found;
    root *bare = POOL_NEW(&known->memory, root);
    bare->path = pool_string(&known->memory, path);
    return bare;
}

root_list survey_candidates(survey *known, const char *path)
{
    root_list found = roots_of(known, path);
    ARRAY_PUSH(&known->memory, &found, own_root(known, path));
    return found;
}

void survey_add_roots(survey *known, const char *path, pool *memory, root_list *to)
{
    root_list found = roots_of(known, path);
    for (size_t i = 0; i < found.count; i++) {
        bool is_there = false;
        for (size_t j = 0; j < to->count; j++)
            is_there |= strcmp(to->items[j]->path, found.items[i]->path) == 0;
        if (!is_there)
            ARRAY_PUSH(memory, to, found.items[i]);
    }
}

void survey_forget(survey *known)
{
    pool_free(&known->memory);
    *known = (survey){ .setup = known->setup, .drafts = known->drafts };
}

bool includes_match(const file_text *a, const file_text *b)
{
    pool memory = { 0 };
    include_lines first = find_include_lines(&memory, a->bytes, a->length);
    include_lines second = find_include_lines(&memory, b->bytes, b->length);
    bool same = first.come_first == second.come_first && first.names.count == second.names.count;
    for (size_t i = 0; same && i < first.names.count; i++)
        same = strcmp(first.names.items[i], second.names.items[i]) == 0;
    pool_free(&memory);
    return same;
}
