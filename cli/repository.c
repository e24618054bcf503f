#include "cli/repository.h"

#include "cli/git.h"
#include "roots/paths.h"

#include <libgen.h>
#include <stdlib.h>
#include <sys/stat.h>

/* ---- Finding ---- */

/* What git makes of one folder, or of the environment. */
typedef struct sighting {
    git_reply reply;
    const char *top; /* NULL if it found no work tree */
    const char *folder;
} sighting;

static sighting look_from(pool *memory, const char *folder)
{
    sighting seen = { .folder = folder };
    seen.reply = git_run(memory, folder, (const char *[]){ "rev-parse", "--show-toplevel", NULL });
    if (seen.reply.succeeded)
        seen.top = path_resolve(memory, seen.reply.text);
    return seen;
}

static bool are_one_repository(pool *memory, const sighting *a, const sighting *b)
{
    static const char *const question[] = { "rev-parse", "--absolute-git-dir", NULL };
    return strcmp(git_run(memory, a->folder, question).text,
                  git_run(memory, b->folder, question).text) == 0;
}

/* git sets GIT_DIR for hooks and aliases, and then takes any current folder for the top of the work
 * tree. So the environment counts only where it names a repository that the folder does not lead
 * to, and no other lies nearer. */
static sighting look_around(pool *memory, const char *folder)
{
    sighting found = look_from(memory, folder);
    if (!getenv("GIT_DIR") && !getenv("GIT_WORK_TREE"))
        return found;
    sighting named = look_from(memory, NULL);
    const char *real = path_resolve(memory, folder);
    if (!named.top || !real || !path_is_within(real, named.top))
        return found;
    if (found.top &&
        (!path_is_within(named.top, found.top) || are_one_repository(memory, &found, &named)))
        return found;
    return named;
}

/* The path's own folder may be gone from the work tree. */
static const char *nearest_folder(pool *memory, const char *path)
{
    char *folder = pool_string(memory, path);
    struct stat status;
    while ((stat(folder, &status) != 0 || !S_ISDIR(status.st_mode)) && strcmp(folder, ".") != 0 &&
           strcmp(folder, "/") != 0)
        folder = dirname(folder);
    return folder;
}

bool repository_find(pool *memory, reporter *report, const char *path, repository *found)
{
    sighting seen = look_around(memory, nearest_folder(memory, path));
    const char *real = path_resolve(memory, path);
    if (real && (!seen.top || !path_is_within(real, seen.top))) {
        sighting through_link = look_around(memory, nearest_folder(memory, real));
        if (through_link.top)
            seen = through_link;
    }
    *found = (repository){ memory, report, seen.top, seen.folder && seen.top ? seen.top : NULL };
    return seen.top || git_report(report, &seen.reply,
                                  pool_printf(memory, "'%s' is not in a git work tree", path));
}

/* ---- Commits ---- */

/* NULL after reporting `failure`. */
static const char *ask(const repository *in, const char *const *words, const char *failure)
{
    git_reply reply = git_run(in->memory, in->folder, words);
    if (!reply.succeeded)
        git_report(in->report, &reply, failure);
    return reply.succeeded ? reply.text : NULL;
}

static const char *find_object(const repository *in, const char *name, const char *spelling)
{
    const char *failure = pool_printf(in->memory, "git knows no revision '%s'", spelling);
    if (*name == '-' || *name == '^') { /* git would take it for an option or an exclusion */
        report_error(in->report, "%s", failure);
        return NULL;
    }
    return ask(in, (const char *[]){ "rev-parse", "--verify", "--quiet", name, NULL }, failure);
}

static bool find_commit(const repository *in, const char *object, const char *name, commit *found)
{
    found->name = name;
    found->tree = find_object(in, pool_printf(in->memory, "%s^{commit}^{tree}", object), name);
    return found->tree != NULL;
}

bool repository_read_range(const repository *in, const char *range, commit *old, commit *new)
{
    const char *dots = strstr(range, "..");
    const char *old_name = range;
    if (dots)
        old_name = dots == range ? "HEAD" : pool_bytes(in->memory, range, (size_t)(dots - range));
    const char *old_object = find_object(in, old_name, old_name);
    *new = (commit){ 0 };
    if (old_object && dots) {
        bool from_fork = dots[2] == '.';
        const char *after = dots + (from_fork ? 3 : 2), *new_name = *after ? after : "HEAD";
        const char *new_object = find_object(in, new_name, new_name);
        if (!new_object || !find_commit(in, new_object, new_name, new))
            return false;
        if (from_fork) {
            old_object = ask(in, (const char *[]){ "merge-base", old_object, new_object, NULL },
                             pool_printf(in->memory, "'%s' has no common ancestor", range));
            old_name = old_object;
        }
    }
    return old_object && find_commit(in, old_object, old_name, old);
}
