/* Paths are followed here, one component at a time, through the tree objects. So git is only ever
 * asked for hexadecimal ids, and `..` and symbolic links mean what they did in that revision. */
#include "cli/revision.h"

#include "backends/support/array.h"
#include "backends/support/budget.h"
#include "backends/support/key_index.h"
#include "cli/git.h"
#include "roots/paths.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_LINKS = 40 };

/* The type bits of a tree entry's mode. */
typedef enum entry_type {
    ENTRY_FOLDER = 0040000,
    ENTRY_FILE = 0100000,
    ENTRY_LINK = 0120000,
    ENTRY_SUBMODULE = 0160000,
    ENTRY_TYPE_MASK = 0170000
} entry_type;

typedef struct entry {
    entry_type type;
    const char *object;
    git_store *store; /* that holds the object; of a submodule, the one that holds its parent */
    bool is_listed;   /* of a folder: whether its own entries are known */
} entry;

struct revision {
    pool memory;
    const char *name;
    ARRAY(git_store *) stores; /* the repository's, then those of its submodules */
    size_t id_bytes;
    const char *top, *current_folder;
    const char *untracked_library; /* tdgen's own, if the revision does not hold it; else NULL */
    key_index paths;               /* absolute, with no link, `.` or `..`; the root folder is "" */
    ARRAY(entry) entries;
};

static bool fail(int error)
{
    errno = error;
    return false;
}

/* ---- Trees ---- */

static void add_entry(revision *of, const char *path, entry added)
{
    if (key_index_add_name(&of->memory, &of->paths, path) == of->entries.count)
        ARRAY_PUSH(&of->memory, &of->entries, added);
}

static entry *find_entry(const revision *of, const char *path)
{
    size_t number = key_index_find_name(&of->paths, path);
    return number == KEY_ABSENT ? NULL : &of->entries.items[number];
}

static const char *hexadecimal(pool *memory, const char *bytes, size_t count)
{
    buffer text = { 0 };
    for (size_t i = 0; i < count; i++)
        buffer_printf(&text, "%02x", (unsigned char)bytes[i]);
    return buffer_finish(&text, memory);
}

/* Each entry of a tree is an octal mode, a space, a name, a NUL and a binary id. */
static bool add_entries(revision *of, const char *folder, git_store *store, const char *tree,
                        const char *end)
{
    while (tree < end) {
        char *name = NULL;
        entry_type type = strtoul(tree, &name, 8) & ENTRY_TYPE_MASK;
        const char *id = name + strlen(name) + 1;
        if (*name != ' ' || end - id < (ptrdiff_t)of->id_bytes)
            return false;
        add_entry(of, pool_printf(&of->memory, "%s/%s", folder, name + 1),
                  (entry){ type, hexadecimal(&of->memory, id, of->id_bytes), store, false });
        tree = id + of->id_bytes;
    }
    return true;
}

/* NULL, with errno set, on failure. */
static git_store *open_store(revision *of, const char *folder)
{
    git_store *store = POOL_NEW(&of->memory, git_store);
    ARRAY_PUSH(&of->memory, &of->stores, store);
    return git_store_open(store, folder) ? store : NULL;
}

/* A submodule becomes a folder, if its own repository is at hand and has the commit. */
static bool list_submodule(revision *of, const char *path, entry *submodule)
{
    git_store *store = submodule->is_listed ? NULL : open_store(of, path);
    submodule->is_listed = true;
    const char *name = pool_printf(&of->memory, "%s^{tree}", submodule->object);
    size_t length = 0;
    char *tree = store ? git_store_read(store, name, &length) : NULL;
    if (!tree)
        return fail(ENOTSUP);
    submodule->type = ENTRY_FOLDER;
    bool ok = add_entries(of, path, store, tree, tree + length);
    free(tree);
    return ok || fail(EIO);
}

static bool list_folder(revision *of, const char *path, entry *folder)
{
    if (folder->type == ENTRY_SUBMODULE)
        return list_submodule(of, path, folder);
    if (folder->type != ENTRY_FOLDER)
        return fail(ENOENT);
    if (folder->is_listed)
        return true;
    folder->is_listed = true;
    size_t length = 0;
    char *tree = git_store_read(folder->store, folder->object, &length);
    bool ok = tree && add_entries(of, path, folder->store, tree, tree + length);
    free(tree);
    return ok || fail(EIO);
}

/* ---- Paths ---- */

/* Moves `path` down to the named entry. Inside the repository, the entry must exist. */
static bool descend(revision *of, buffer *path, const char *name, size_t length)
{
    entry *folder = find_entry(of, buffer_string(path));
    if (!folder && path_is_within(buffer_string(path), of->top))
        return fail(ENOENT);
    if (folder && !list_folder(of, buffer_string(path), folder))
        return false;
    buffer_char(path, '/');
    buffer_bytes(path, name, length);
    return !folder || find_entry(of, buffer_string(path)) || fail(ENOENT);
}

static void ascend(buffer *path)
{
    while (path->length > 0 && path->bytes[--path->length] != '/')
        continue;
}

/* Where a symbolic link points; NULL for anything else. */
static const char *link_target(revision *of, const char *path)
{
    const entry *found = find_entry(of, path);
    if (!found) {
        if (path_is_within(of->top, path)) /* the top's path is real */
            return NULL;
        char target[PATH_MAX];
        ssize_t length = readlink(path, target, sizeof target);
        return length > 0 ? pool_bytes(&of->memory, target, (size_t)length) : NULL;
    }
    size_t length = 0;
    char *bytes =
        found->type == ENTRY_LINK ? git_store_read(found->store, found->object, &length) : NULL;
    const char *target = bytes ? pool_string(&of->memory, bytes) : NULL;
    free(bytes);
    return target;
}

/* Moves `path` along `rest`. False, with errno set, if it leads nowhere. */
static bool follow(revision *of, buffer *path, const char *rest, int *links_left)
{
    if (*rest == '/')
        path->length = 0;
    for (size_t length; *(rest += strspn(rest, "/")); rest += length) {
        length = strcspn(rest, "/");
        if (length <= 2 && strspn(rest, ".") == length) {
            if (length == 2)
                ascend(path);
            continue;
        }
        if (!descend(of, path, rest, length))
            return false;
        const char *target = link_target(of, buffer_string(path));
        if (!target)
            continue;
        ascend(path);
        if ((*links_left)-- == 0)
            return fail(ELOOP);
        if (!follow(of, path, target, links_left))
            return false;
    }
    return true;
}

/* Where the path leads; NULL, with errno set, if nowhere. */
static const char *resolve(revision *of, const char *path)
{
    buffer walked = { 0 };
    buffer_text(&walked, of->current_folder);
    bool reached = follow(of, &walked, path, &(int){ MAX_LINKS });
    int error = errno;
    const char *resolved = buffer_finish(&walked, &of->memory);
    errno = error;
    return reached ? resolved : NULL;
}

static bool is_file_on_disk(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && !S_ISDIR(status.st_mode);
}

/* Where a file is read from. */
typedef struct location {
    const char *path;  /* NULL, with errno set, if there is no such file */
    const entry *blob; /* NULL for the disk */
} location;

/* For a path that the revision cannot follow. What a submodule that cannot be read holds is known
 * only from the disk: a file that is there must not be passed over for another of its name. */
static location locate_unreached(revision *of, const char *path)
{
    int error = errno;
    bool may_be_on_disk = (error == ENOTSUP || of->untracked_library) && is_file_on_disk(path);
    const char *on_disk = may_be_on_disk ? path_resolve(&of->memory, path) : NULL;
    if (on_disk && of->untracked_library && path_is_within(on_disk, of->untracked_library))
        return (location){ on_disk, NULL };
    errno = error == ENOTSUP && !on_disk ? ENOENT : error;
    return (location){ 0 };
}

static location locate(revision *of, const char *path)
{
    const char *resolved = resolve(of, path);
    if (!resolved)
        return locate_unreached(of, path);
    if (!path_is_within(resolved, of->top))
        return (location){ resolved, NULL };
    const entry *found = find_entry(of, resolved);
    if (found && found->type == ENTRY_FILE)
        return (location){ resolved, found };
    errno = ENOENT;
    return (location){ 0 };
}

typedef struct reading {
    revision *of;
    const char *path;
    char *bytes;
    size_t length;
} reading;

static void read_located(void *argument)
{
    reading *file = argument;
    location found = locate(file->of, file->path);
    if (found.blob)
        file->bytes = git_store_read(found.blob->store, found.blob->object, &file->length);
    else if (found.path)
        file->bytes = read_whole_file(found.path, &file->length);
}

char *revision_read_file(const char *path, size_t *length, void *user)
{
    reading file = { .of = user, .path = path };
    if (!budget_try(read_located, &file))
        errno = ENOMEM;
    *length = file.length;
    return file.bytes;
}

const char *revision_locate(revision *of, const char *path)
{
    location found = locate(of, path);
    return found.blob || (found.path && is_file_on_disk(found.path)) ? found.path : NULL;
}

bool revision_leaves_to_disk(revision *of, const char *path)
{
    location found = locate(of, path);
    return found.path && !found.blob;
}

/* ---- Opening ---- */

/* A relative path may lead out of the current folder, so each folder on the way to it is taken to
 * exist, empty where the revision lacks it. */
static void enter_current_folder(revision *of, const char *real)
{
    of->current_folder = "";
    for (size_t length; *(real += strspn(real, "/")); real += length) {
        length = strcspn(real, "/");
        const char *next =
            pool_printf(&of->memory, "%s/%.*s", of->current_folder, (int)length, real);
        const char *resolved = resolve(of, next);
        if (!resolved)
            add_entry(of, next, (entry){ .type = ENTRY_FOLDER, .is_listed = true });
        of->current_folder = resolved ? resolved : next;
    }
}

static void find_library(revision *of, const char *library_dir)
{
    const char *own_files = pool_printf(&of->memory, "%s/tdgen", library_dir);
    if (!resolve(of, own_files))
        of->untracked_library = path_resolve(&of->memory, own_files);
}

revision *revision_open(const repository *in, const commit *at, const char *library_dir)
{
    revision *made = POOL_NEW(in->memory, revision);
    *made = (revision){
        .name = at->name, .id_bytes = strlen(at->tree) / 2, .top = in->top, .current_folder = ""
    };
    const char *current_folder = path_resolve(in->memory, ".");
    git_store *store = current_folder ? open_store(made, in->folder) : NULL;
    if (!store) {
        report_error(in->report, "cannot run git: %s", strerror(errno));
        revision_close(made);
        return NULL;
    }
    add_entry(made, in->top, (entry){ ENTRY_FOLDER, at->tree, store, false });
    find_library(made, library_dir ? library_dir : TDGEN_LIBRARY_DIR);
    enter_current_folder(made, current_folder);
    return made;
}

const char *revision_name(const revision *of)
{
    return of->name;
}

void revision_close(revision *of)
{
    if (!of)
        return;
    for (size_t i = 0; i < of->stores.count; i++)
        git_store_close(of->stores.items[i]);
    pool_free(&of->memory);
}
