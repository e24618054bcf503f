/* Unpacking every .td file of a revision would take longer than an evaluation. Nearly all are as
 * they are in the work tree, and git can tell which are not from its index. */
#include "cli/diff/git_tree.h"

#include "backends/support/key_index.h"
#include "cli/git.h"
#include "roots/paths.h"

typedef struct revision_tree {
    revision *at;
    key_index as_on_disk;
} revision_tree;

/* Runs a command that lists .td files, and adds their absolute paths. */
static bool list(const repository *in, const char *const *words, string_list *paths)
{
    git_reply reply = git_run(in->memory, in->folder, words);
    if (!reply.succeeded)
        return git_report(in->report, &reply, "cannot list the repository's files");
    for (const char *name = reply.text; name < reply.text + reply.length; name += strlen(name) + 1)
        ARRAY_PUSH(in->memory, paths, pool_printf(in->memory, "%s/%s", in->top, name));
    return true;
}

static const char all_sources[] = ":(top)*.td";

static bool list_in_index(const repository *in, const char *which, string_list *paths)
{
    return list(in,
                (const char *[]){ "ls-files", "-z", "--full-name", "--exclude-standard", which,
                                  "--", all_sources, NULL },
                paths);
}

static const char *locate_in_revision(pool *memory, const char *path, void *user)
{
    const revision_tree *tree = user;
    const char *real = revision_locate(tree->at, path);
    return real ? pool_string(memory, real) : NULL;
}

static char *read_from_revision(const char *path, size_t *length, void *user)
{
    const revision_tree *tree = user;
    char *text = key_index_find_name(&tree->as_on_disk, path) != KEY_ABSENT
                     ? read_whole_file(path, length)
                     : NULL;
    return text ? text : revision_read_file(path, length, tree->at);
}

/* `differing` are the files that the revision may not have as the work tree does. */
static source_tree revision_as_tree(const repository *in, revision *at, const string_list *tracked,
                                    const string_list *differing)
{
    revision_tree *own = POOL_NEW(in->memory, revision_tree);
    key_index doubtful = { 0 };
    own->at = at;
    for (size_t i = 0; i < differing->count; i++)
        key_index_add_name(in->memory, &doubtful, differing->items[i]);
    for (size_t i = 0; i < tracked->count; i++)
        if (key_index_find_name(&doubtful, tracked->items[i]) == KEY_ABSENT)
            key_index_add_name(in->memory, &own->as_on_disk, tracked->items[i]);
    return (source_tree){
        .top = in->top, .locate = locate_in_revision, .read = read_from_revision, .user = own
    };
}

static void add_files(pool *memory, source_tree *tree, const string_list *paths)
{
    for (size_t i = 0; i < paths->count; i++) {
        const char *real = tree->locate(memory, paths->items[i], tree->user);
        if (real && path_is_within(real, tree->top))
            ARRAY_PUSH(memory, &tree->files, real);
    }
}

bool git_trees_open(const repository *in, const commit commits[SIDES], revision *const at[SIDES],
                    source_tree trees[SIDES])
{
    const char *old = commits[OLD].tree, *new = commits[NEW].tree;
    const char *const since_old[] = { "diff-index", "-z",        "--name-only", old,
                                      "--",         all_sources, NULL };
    const char *const between[] = { "diff-tree", "-r", "-z",        "--name-only", old,
                                    new,         "--", all_sources, NULL };
    string_list tracked = { 0 }, differing = { 0 };
    if (!list_in_index(in, "--cached", &tracked) || !list(in, since_old, &differing) ||
        !(new ? list(in, between, &differing) : list_in_index(in, "--others", &differing)))
        return false;
    for (side_id s = OLD; s < SIDES; s++) {
        trees[s] = at[s] ? revision_as_tree(in, at[s], &tracked, &differing)
                         : source_tree_on_disk(in->top);
        add_files(in->memory, &trees[s], &tracked);
        add_files(in->memory, &trees[s], &differing);
    }
    return true;
}

bool git_tree_is_as_on_disk(const source_tree *tree, const char *path)
{
    const revision_tree *own = tree->user;
    return !own || key_index_find_name(&own->as_on_disk, path) != KEY_ABSENT;
}
