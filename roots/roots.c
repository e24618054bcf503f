#include "roots/roots.h"

#include "backends/support/budget.h"
#include "backends/support/key_index.h"
#include "roots/include_lines.h"
#include "roots/paths.h"

#include <stdlib.h>

typedef struct source {
    const char *path, *folder;
    bool was_read, is_readable;
    include_lines includes;
    size_t last_walk; /* that met it */
    bool is_included, is_root;
    root *as_root;        /* once it was taken as one */
    struct source *first; /* then, what it starts by including; or NULL */
} source;

typedef ARRAY(source *) source_list;

struct root_finder {
    pool *memory;
    root_search search;
    key_index spellings;                   /* of paths, real or not... */
    source_list meanings;                  /* ...and their files; NULL where there is none */
    key_index listed;                      /* the files of the database... */
    ARRAY(const database_entry *) entries; /* ...and the first entry of each */
    string_list include_folders;           /* the tree's folders that are named `include` */
    size_t walks;
    root_list all;
    bool has_all;
};

/* ---- Files ---- */

static source *source_for_real_path(root_finder *finder, const char *path)
{
    size_t number = key_index_add_name(finder->memory, &finder->spellings, path);
    if (number == finder->meanings.count)
        ARRAY_PUSH(finder->memory, &finder->meanings, NULL);
    if (!finder->meanings.items[number]) {
        source *made = POOL_NEW(finder->memory, source);
        *made = (source){ .path = path, .folder = path_folder(finder->memory, path) };
        finder->meanings.items[number] = made;
    }
    return finder->meanings.items[number];
}

/* NULL if the path leads to no file. */
static source *source_at(root_finder *finder, const char *path)
{
    size_t number = key_index_add_name(finder->memory, &finder->spellings, path);
    if (number == finder->meanings.count) {
        ARRAY_PUSH(finder->memory, &finder->meanings, NULL);
        const source_tree *tree = &finder->search.tree;
        const char *real = tree->locate(finder->memory, path, tree->user);
        source *found = real ? source_for_real_path(finder, real) : NULL;
        finder->meanings.items[number] = found;
    }
    return finder->meanings.items[number];
}

static source *source_in(root_finder *finder, const char *folder, const char *name)
{
    buffer path = { 0 };
    if (*name != '/') {
        buffer_text(&path, folder);
        buffer_char(&path, '/');
    }
    buffer_text(&path, name);
    source *found = source_at(finder, buffer_string(&path));
    buffer_free(&path);
    return found;
}

static const include_lines *includes_of(root_finder *finder, source *file)
{
    if (!file->was_read) {
        const source_tree *tree = &finder->search.tree;
        size_t length = 0;
        char *text = tree->read(file->path, &length, tree->user);
        file->was_read = true;
        file->is_readable = text != NULL;
        if (text)
            file->includes = find_include_lines(finder->memory, text, length);
        free(text);
    }
    return &file->includes;
}

/* ---- Includes ---- */

static source *source_in_any(root_finder *finder, const string_list *folders, const char *name)
{
    source *found = NULL;
    for (size_t i = 0; i < folders->count && !found; i++)
        found = source_in(finder, folders->items[i], name);
    return found;
}

/* In the evaluator's order. */
static source *find_include(root_finder *finder, const root *from, const source *includer,
                            const char *name)
{
    source *found = source_in_any(finder, &finder->search.include_dirs, name);
    if (!found)
        found = source_in_any(finder, &from->include_dirs, name);
    if (!found)
        found = source_in(finder, includer->folder, name);
    return found ? found : source_in(finder, finder->search.library_dir, name);
}

/* How many folders two paths start by sharing. */
static size_t nearness(const char *a, const char *b)
{
    size_t shared = 0;
    for (; *a && *a == *b; a++, b++)
        shared += *a == '/';
    return shared;
}

/* A folder that would hold the include: one above `start` in the tree or its `include`, else the
 * nearest `include` folder anywhere in it. NULL if there is none. */
static const char *guess_folder(root_finder *finder, const source *start, const char *name)
{
    for (const char *above = start->folder;
         *above && path_is_within(above, finder->search.tree.top);
         above = path_folder(finder->memory, above)) {
        const char *include = path_join(finder->memory, above, "include");
        if (source_in(finder, above, name))
            return above;
        if (source_in(finder, include, name))
            return include;
    }
    const char *best = NULL;
    for (size_t i = 0; i < finder->include_folders.count; i++) {
        const char *folder = finder->include_folders.items[i];
        if ((!best || nearness(folder, start->path) > nearness(best, start->path)) &&
            source_in(finder, folder, name))
            best = folder;
    }
    return best;
}

/* As LLVM's builds do, a root that needs any folder searches its own first. */
static bool add_folder_for(root_finder *finder, source *start, const source *includer,
                           const char *name)
{
    root *to = start->as_root;
    const char *folder = guess_folder(finder, start, name);
    if (!folder)
        folder = guess_folder(finder, includer, name);
    if (!folder)
        return false;
    if (to->include_dirs.count == 0 && strcmp(folder, start->folder) != 0)
        ARRAY_PUSH(finder->memory, &to->include_dirs, start->folder);
    ARRAY_PUSH(finder->memory, &to->include_dirs, folder);
    return true;
}

/* Lists what the root reaches. False if it had to add a folder, which may change what it found. */
static bool walk_includes(root_finder *finder, source *start, source_list *reached)
{
    reached->count = 0;
    start->last_walk = ++finder->walks;
    ARRAY_PUSH(finder->memory, reached, start);
    for (size_t next = 0; next < reached->count; next++) {
        source *file = reached->items[next];
        const include_lines *includes = includes_of(finder, file);
        for (size_t i = 0; i < includes->names.count; i++) {
            source *found = find_include(finder, start->as_root, file, includes->names.items[i]);
            if (!found && add_folder_for(finder, start, file, includes->names.items[i]))
                return false;
            if (file == start && i == 0 && includes->come_first)
                start->first = found;
            if (found && found->last_walk != finder->walks) {
                found->last_walk = finder->walks;
                ARRAY_PUSH(finder->memory, reached, found);
            }
        }
    }
    return true;
}

/* ---- Roots ---- */

/* `inherited` are folders to start from, unless the database has some. */
static root *take_as_root(root_finder *finder, source *file, const string_list *inherited)
{
    if (file->as_root)
        return file->as_root;
    root *made = file->as_root = POOL_NEW(finder->memory, root);
    made->path = file->path;
    made->has_includes = includes_of(finder, file)->names.count > 0;
    size_t entry = key_index_find_name(&finder->listed, file->path);
    if (entry != KEY_ABSENT) {
        made->database = finder->search.listed.path;
        inherited = &finder->entries.items[entry]->include_dirs;
    }
    for (size_t i = 0; inherited && i < inherited->count; i++)
        ARRAY_PUSH(finder->memory, &made->include_dirs, inherited->items[i]);

    source_list reached = { 0 };
    while (!walk_includes(finder, file, &reached))
        continue;
    for (size_t i = 0; i < reached.count; i++)
        ARRAY_PUSH(finder->memory, &made->files, reached.items[i]->path);
    ARRAY_SORT(&made->files, compare_strings, NULL);
    return made;
}

const root *root_at(root_finder *finder, const char *path)
{
    source *file = source_at(finder, path);
    if (file)
        includes_of(finder, file);
    return file && file->is_readable ? take_as_root(finder, file, NULL) : NULL;
}

/* Adds the root, and those that it wraps. */
static void add_root(root_finder *finder, source *file)
{
    const string_list *inherited = NULL;
    for (root *outer = NULL; file; file = file->first) {
        root *inner = take_as_root(finder, file, inherited);
        bool is_new = !file->is_root;
        if (outer && !root_reaches(inner, outer->path))
            outer->wrapped = inner;
        if (!is_new)
            return;
        file->is_root = true;
        ARRAY_PUSH(finder->memory, &finder->all, inner);
        outer = inner;
        inherited = inner->database ? &inner->include_dirs : inherited;
    }
}

static void mark_included(root_finder *finder, const root *by)
{
    for (size_t i = 0; i < by->files.count; i++)
        if (by->files.items[i] != by->path)
            source_at(finder, by->files.items[i])->is_included = true;
}

static int compare_paths(const void *left, const void *right, const void *context)
{
    (void)context;
    return strcmp((*(const root *const *)left)->path, (*(const root *const *)right)->path);
}

root_list roots_all(root_finder *finder)
{
    if (finder->has_all)
        return finder->all;
    finder->has_all = true;
    for (size_t i = 0; i < finder->entries.count; i++) {
        source *file = source_at(finder, finder->entries.items[i]->file);
        add_root(finder, file);
        mark_included(finder, file->as_root);
    }

    const string_list *files = &finder->search.tree.files;
    for (size_t i = 0; i < files->count; i++) {
        source *file = source_at(finder, files->items[i]);
        if (!file->is_included && includes_of(finder, file)->names.count > 0)
            mark_included(finder, take_as_root(finder, file, NULL));
    }
    for (size_t i = 0; i < files->count; i++) {
        source *file = source_at(finder, files->items[i]);
        if (!file->is_included && file->is_readable)
            add_root(finder, file);
    }
    ARRAY_SORT(&finder->all, compare_paths, NULL);
    return finder->all;
}

bool root_reaches(const root *from, const char *path)
{
    size_t low = 0, high = from->files.count;
    budget_spend(1);
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        int order = strcmp(from->files.items[middle], path);
        if (order == 0)
            return true;
        if (order < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return false;
}

bool root_only_wraps(const root *from, const char *path)
{
    return from->wrapped && root_reaches(from->wrapped, path);
}

static bool is_named_after_folder(pool *memory, const root *of)
{
    const char *folder = path_name(path_folder(memory, of->path));
    return strcmp(path_name(of->path), pool_printf(memory, "%s.td", folder)) == 0;
}

typedef struct contest {
    pool *memory;
    const char *path;
} contest;

static int compare_likelihood(const void *left, const void *right, const void *context)
{
    const root *a = *(const root *const *)left, *b = *(const root *const *)right;
    const contest *over = context;
    int order = COMPARE_NUMBERS(root_only_wraps(a, over->path), root_only_wraps(b, over->path));
    if (!order)
        order = COMPARE_NUMBERS(!a->database, !b->database);
    if (!order)
        order = COMPARE_NUMBERS(nearness(b->path, over->path), nearness(a->path, over->path));
    if (!order)
        order = COMPARE_NUMBERS(is_named_after_folder(over->memory, b),
                                is_named_after_folder(over->memory, a));
    return order;
}

root_list roots_reaching(root_finder *finder, const char *path)
{
    root_list all = roots_all(finder), found = { 0 };
    for (size_t i = 0; i < all.count; i++)
        if (root_reaches(all.items[i], path))
            ARRAY_PUSH(finder->memory, &found, all.items[i]);
    contest over = { finder->memory, path };
    ARRAY_SORT(&found, compare_likelihood, &over);
    return found;
}

/* ---- Opening ---- */

static int compare_lengths(const void *left, const void *right, const void *context)
{
    (void)context;
    return COMPARE_NUMBERS(strlen(*(const char *const *)left), strlen(*(const char *const *)right));
}

static void list_include_folders(root_finder *finder)
{
    static const char middle[] = "/include/";
    const source_tree *tree = &finder->search.tree;
    key_index seen = { 0 };
    for (size_t i = 0; i < tree->files.count; i++) {
        const char *path = tree->files.items[i];
        for (const char *at = path; (at = strstr(at, middle)); at++) {
            size_t length = (size_t)(at - path) + strlen(middle) - 1;
            if (key_index_add(finder->memory, &seen, path, length) == finder->include_folders.count)
                ARRAY_PUSH(finder->memory, &finder->include_folders,
                           pool_bytes(finder->memory, path, length));
        }
    }
    ARRAY_SORT(&finder->include_folders, compare_lengths, NULL);
}

root_finder *roots_open(pool *memory, const root_search *search)
{
    root_finder *finder = POOL_NEW(memory, root_finder);
    *finder = (root_finder){ .memory = memory, .search = *search };
    string_list *files = &finder->search.tree.files;
    ARRAY_SORT(files, compare_strings, NULL);
    for (size_t i = 0; i < files->count; i++)
        source_for_real_path(finder, files->items[i]);
    list_include_folders(finder);

    for (size_t i = 0; i < search->listed.entries.count; i++) {
        const database_entry *entry = &search->listed.entries.items[i];
        const source *file = source_at(finder, entry->file);
        if (file &&
            key_index_add_name(memory, &finder->listed, file->path) == finder->entries.count)
            ARRAY_PUSH(memory, &finder->entries, entry);
    }
    return finder;
}
