/* Paths are followed here, one component at a time, through the tree objects. So git is only ever
 * asked for hexadecimal ids, and `..` and symbolic links mean what they did in that revision. */
#include "cli/revision.h"

#include "backends/support/array.h"
#include "backends/support/key_index.h"
#include "cli/git.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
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
    bool is_listed; /* of a folder: whether its own entries are known */
} entry;

struct revision {
    pool memory;
    const char *name;
    git_store store;
    size_t id_bytes;
    const char *current_folder;
    key_index paths; /* absolute, with no link, `.` or `..`; the root folder is "" */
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
static bool add_entries(revision *of, const char *folder, const char *tree, const char *end)
{
    while (tree < end) {
        char *name = NULL;
        entry_type type = strtoul(tree, &name, 8) & ENTRY_TYPE_MASK;
        const char *id = name + strlen(name) + 1;
        if (*name != ' ' || end - id < (ptrdiff_t)of->id_bytes)
            return false;
        add_entry(of, pool_printf(&of->memory, "%s/%s", folder, name + 1),
                  (entry){ type, hexadecimal(&of->memory, id, of->id_bytes), false });
        tree = id + of->id_bytes;
    }
    return true;
}

static bool list_folder(revision *of, const char *path, entry *folder)
{
    if (folder->type != ENTRY_FOLDER)
        return fail(folder->type == ENTRY_SUBMODULE ? ENOTSUP : ENOENT);
    if (folder->is_listed)
        return true;
    folder->is_listed = true;
    size_t length = 0;
    char *tree = git_store_read(&of->store, folder->object, &length);
    bool ok = tree && add_entries(of, path, tree, tree + length);
    free(tree);
    return ok || fail(EIO);
}

/* ---- Paths ---- */

/* Moves `path` down to the named entry. Inside the repository, the entry must exist. */
static bool descend(revision *of, buffer *path, const char *name, size_t length)
{
    entry *folder = find_entry(of, buffer_string(path));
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
        char target[PATH_MAX];
        ssize_t length = readlink(path, target, sizeof target);
        return length > 0 ? pool_bytes(&of->memory, target, (size_t)length) : NULL;
    }
    size_t length = 0;
    char *bytes =
        found->type == ENTRY_LINK ? git_store_read(&of->store, found->object, &length) : NULL;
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

static char *read_from_disk(const char *path, size_t *length)
{
    int file = open(path, O_RDONLY | O_CLOEXEC);
    buffer text = { 0 };
    bool ok = file >= 0 && buffer_read_file(&text, file);
    int error = errno;
    if (file >= 0)
        close(file);
    if (!ok) {
        buffer_free(&text);
        errno = error == EISDIR || error == ENOTDIR ? ENOENT : error;
        return NULL;
    }
    buffer_string(&text);
    *length = text.length;
    return text.bytes;
}

char *revision_read_file(const char *path, size_t *length, void *user)
{
    revision *of = user;
    buffer walked = { 0 };
    buffer_text(&walked, of->current_folder);
    bool reached = follow(of, &walked, path, &(int){ MAX_LINKS });
    int error = reached ? ENOENT : errno;
    const char *resolved = buffer_finish(&walked, &of->memory);

    const entry *found = find_entry(of, resolved);
    if (reached && !found)
        return read_from_disk(resolved, length);
    if (reached && found->type == ENTRY_FILE)
        return git_store_read(&of->store, found->object, length);
    errno = error;
    return NULL;
}

/* ---- Opening ---- */

typedef struct repository {
    pool *memory;
    reporter *report;
    const char *top;
} repository;

/* A path as `paths` holds it; NULL after reporting an error. */
static const char *real_path(const repository *in, const char *path)
{
    char *real = realpath(path, NULL);
    if (!real) {
        report_error(in->report, "cannot find '%s': %s", path, strerror(errno));
        return NULL;
    }
    const char *copy = strcmp(real, "/") == 0 ? "" : pool_string(in->memory, real);
    free(real);
    return copy;
}

/* The file's own folder may be gone from the work tree. */
static const char *find_top(const repository *in, const char *file)
{
    char *folder = dirname(pool_string(in->memory, file));
    struct stat status;
    while (stat(folder, &status) != 0 && strcmp(folder, ".") != 0 && strcmp(folder, "/") != 0)
        folder = dirname(folder);
    return git_ask(in->memory, in->report, folder,
                   (const char *[]){ "rev-parse", "--show-toplevel", NULL },
                   pool_printf(in->memory, "'%s' is not in a git work tree", file));
}

static const char *find_object(const repository *in, const char *name, const char *spelling)
{
    const char *failure = pool_printf(in->memory, "git knows no revision '%s'", spelling);
    if (*name == '-' || *name == '^') { /* git would take it for an option or an exclusion */
        report_error(in->report, "%s", failure);
        return NULL;
    }
    return git_ask(in->memory, in->report, in->top,
                   (const char *[]){ "rev-parse", "--verify", "--quiet", name, NULL }, failure);
}

static revision *open_revision(const repository *in, const char *object, const char *name)
{
    const char *tree = find_object(in, pool_printf(in->memory, "%s^{commit}^{tree}", object), name);
    const char *top = tree ? real_path(in, in->top) : NULL;
    const char *current_folder = top ? real_path(in, ".") : NULL;
    if (!current_folder)
        return NULL;
    revision *made = POOL_NEW(in->memory, revision);
    *made =
        (revision){ .name = name, .id_bytes = strlen(tree) / 2, .current_folder = current_folder };
    if (!git_store_open(&made->store, in->report, in->top))
        return NULL;
    add_entry(made, top, (entry){ ENTRY_FOLDER, tree, false });
    return made;
}

bool revisions_open(pool *memory, reporter *report, const char *range, const char *file,
                    revision **old, revision **new)
{
    repository in = { memory, report, NULL };
    in.top = find_top(&in, file);
    const char *dots = strstr(range, "..");
    const char *old_name = !dots           ? range
                           : dots == range ? "HEAD"
                                           : pool_bytes(memory, range, (size_t)(dots - range));
    const char *old_object = in.top ? find_object(&in, old_name, old_name) : NULL;
    if (old_object && dots) {
        bool from_fork = dots[2] == '.';
        const char *after = dots + (from_fork ? 3 : 2), *new_name = *after ? after : "HEAD";
        const char *new_object = find_object(&in, new_name, new_name);
        *new = new_object ? open_revision(&in, new_object, new_name) : NULL;
        if (!*new)
            return false;
        if (from_fork) {
            old_object = git_ask(memory, report, in.top,
                                 (const char *[]){ "merge-base", old_object, new_object, NULL },
                                 pool_printf(memory, "'%s' has no common ancestor", range));
            old_name = old_object;
        }
    }
    *old = old_object ? open_revision(&in, old_object, old_name) : NULL;
    return *old != NULL;
}

const char *revision_name(const revision *of)
{
    return of->name;
}

void revision_close(revision *of)
{
    if (of) {
        git_store_close(&of->store);
        pool_free(&of->memory);
    }
}
