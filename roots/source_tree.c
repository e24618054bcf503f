#include "roots/source_tree.h"

#include "backends/support/budget.h"
#include "roots/paths.h"

#include <dirent.h>
#include <stdlib.h>
#include <sys/stat.h>

static const char *locate_on_disk(pool *memory, const char *path, void *user)
{
    (void)user;
    return path_is_regular_file(path) ? path_resolve(memory, path) : NULL;
}

static char *read_from_disk(const char *path, size_t *length, void *user)
{
    (void)user;
    return read_whole_file(path, length);
}

source_tree source_tree_on_disk(const char *top)
{
    return (source_tree){ .top = top, .locate = locate_on_disk, .read = read_from_disk };
}

/* ---- Folders ---- */

typedef struct listing {
    string_list sources, folders;
    bool is_a_build;
} listing;

static bool is_folder(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

/* Most entries of a large tree are of no interest, and are told apart without a system call. */
static listing list_folder(pool *memory, const char *folder)
{
    listing found = { 0 };
    DIR *entries = opendir(*folder ? folder : "/");
    size_t count = 0;
    for (const struct dirent *entry; entries && (entry = readdir(entries)); count++) {
        const char *name = entry->d_name;
        bool is_source = path_is_td(name);
        found.is_a_build |= strcmp(name, "CMakeCache.txt") == 0;
        if (name[0] == '.' ||
            !(is_source || entry->d_type == DT_DIR || entry->d_type == DT_UNKNOWN))
            continue;
        const char *path = pool_printf(memory, "%s/%s", folder, name);
        if (entry->d_type == DT_DIR || (entry->d_type == DT_UNKNOWN && is_folder(path)))
            ARRAY_PUSH(memory, &found.folders, path);
        else if (is_source &&
                 (entry->d_type == DT_REG || (path = locate_on_disk(memory, path, NULL))))
            ARRAY_PUSH(memory, &found.sources, path);
    }
    if (entries)
        closedir(entries);
    budget_spend(count);
    return found;
}

/* A build folder is searched only if the search started inside it. */
static void add_sources(pool *memory, source_tree *tree, const char *folder, const char *start)
{
    listing found = list_folder(memory, folder);
    if (found.is_a_build && !path_is_within(start, folder))
        return;
    for (size_t i = 0; i < found.sources.count; i++)
        ARRAY_PUSH(memory, &tree->files, found.sources.items[i]);
    for (size_t i = 0; i < found.folders.count; i++)
        add_sources(memory, tree, found.folders.items[i], start);
}

/* ---- The top ---- */

bool is_public_folder(pool *memory, const char *folder)
{
    const char *home = getenv("HOME") ? path_resolve(memory, getenv("HOME")) : NULL;
    struct stat status;
    return !*folder || strcmp(folder, "/usr") == 0 || (home && path_is_within(home, folder)) ||
           stat(folder, &status) != 0 || (status.st_mode & S_ISVTX);
}

static bool has_entry(pool *memory, const char *folder, const char *name)
{
    struct stat status;
    return stat(pool_printf(memory, "%s/%s", folder, name), &status) == 0;
}

/* NULL if there is none. */
static const char *nearest_with(pool *memory, const char *folder, const char *name)
{
    for (; !is_public_folder(memory, folder); folder = path_folder(memory, folder))
        if (has_entry(memory, folder, name))
            return folder;
    return NULL;
}

/* As llvm/, clang/ and mlir/ stand side by side. */
static source_tree tree_of_projects(pool *memory, const char *project, const char *start)
{
    const char *parent = path_folder(memory, project);
    source_tree tree = source_tree_on_disk(project);
    add_sources(memory, &tree, project, start);
    if (is_public_folder(memory, parent))
        return tree;
    string_list siblings = list_folder(memory, parent).folders;
    for (size_t i = 0; i < siblings.count; i++) {
        if (strcmp(siblings.items[i], project) != 0 &&
            has_entry(memory, siblings.items[i], "include")) {
            tree.top = parent;
            add_sources(memory, &tree, siblings.items[i], start);
        }
    }
    return tree;
}

source_tree source_tree_around(pool *memory, const char *folder)
{
    const char *top = nearest_with(memory, folder, ".git");
    const char *project = top ? NULL : nearest_with(memory, folder, "include");
    if (project)
        return tree_of_projects(memory, project, folder);

    if (!top) {
        top = folder;
        for (const char *above = path_folder(memory, top); !is_public_folder(memory, above);
             above = path_folder(memory, above))
            if (list_folder(memory, above).sources.count > 0)
                top = above;
    }
    source_tree tree = source_tree_on_disk(top);
    if (is_public_folder(memory, top))
        tree.files = list_folder(memory, top).sources;
    else
        add_sources(memory, &tree, top, folder);
    return tree;
}
