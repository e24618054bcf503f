#include "cli/diff/rooted_sides.h"

#include "roots/paths.h"

typedef struct rooted_side {
    const char *file, *real_path; /* the second is NULL if this side has no such file */
    source_tree tree;
    root_finder *finder; /* NULL if there is nowhere to search */
    const root *alone;   /* the file itself; may be NULL */
    root_list reaching;
} rooted_side;

typedef struct search {
    invocation *call;
    const side_source *sources;
    const diff_options *options;
    side_job *jobs;
    bool is_one_repository;
    rooted_side sides[SIDES];
} search;

static bool open_side(search *s, side_id id, const char *file, const source_tree *trees)
{
    invocation *call = s->call;
    rooted_side *side = &s->sides[id];
    *side = (rooted_side){ .file = file, .tree = trees ? trees[id] : source_tree_on_disk("") };
    side->real_path = side->tree.locate(call->memory, file, side->tree.user);
    if (!trees && !side->real_path)
        return true;
    const evaluation_options *options = &s->sources[id].evaluation;
    const char *folder =
        side->real_path ? path_folder(call->memory, side->real_path) : side->tree.top;
    side->finder = trees ? open_finder(call, options, side->tree, folder)
                         : open_finder_around(call, options, side->real_path);
    if (side->finder && side->real_path)
        side->alone = root_at(side->finder, side->real_path);
    return side->finder != NULL;
}

/* True if both evaluate. */
static bool read_roots(search *s, const root *const roots[SIDES])
{
    attempt ways[SIDES];
    for (side_id id = OLD; id < SIDES; id++)
        ways[id] = attempt_at(s->call->memory, roots[id]);
    sides_release(s->jobs, false);
    sides_read(s->call, s->sources, ways, s->options, s->jobs);
    return side_evaluated(&s->jobs[OLD]) && side_evaluated(&s->jobs[NEW]);
}

/* One root must not stand for both of two files that it includes. */
static bool read_including_roots(search *s, const root *const roots[SIDES])
{
    const rooted_side *old = &s->sides[OLD], *new = &s->sides[NEW];
    if (!s->is_one_repository && strcmp(roots[OLD]->path, roots[NEW]->path) == 0 &&
        strcmp(old->real_path, new->real_path) != 0)
        return report_error(s->call->report,
                            "'%s' and '%s' do not evaluate alone, and have the same root",
                            old->file, new->file);
    read_roots(s, roots);
    return true;
}

static const root *likeliest_root(rooted_side *side)
{
    if (!side->finder || !side->real_path)
        return NULL;
    side->reaching = roots_reaching(side->finder, side->real_path);
    return side->reaching.count > 0 ? side->reaching.items[0] : side->alone;
}

/* In a repository both sides take the same root, unless it has moved. */
static void choose_roots(search *s, const root *roots[SIDES])
{
    for (side_id id = OLD; id < SIDES; id++)
        roots[id] = likeliest_root(&s->sides[id]);
    side_id leader = roots[NEW] && (roots[NEW] != s->sides[NEW].alone || !roots[OLD]) ? NEW : OLD;
    if (s->is_one_repository && roots[leader]) {
        const root *same = root_at(s->sides[!leader].finder, roots[leader]->path);
        roots[!leader] = same ? same : roots[!leader];
    }
}

static bool read_found_roots(search *s)
{
    const root *alone[SIDES] = { s->sides[OLD].alone, s->sides[NEW].alone };
    bool needs_folders = alone[OLD] && alone[NEW] &&
                         alone[OLD]->include_dirs.count + alone[NEW]->include_dirs.count > 0;
    if (needs_folders && read_roots(s, alone))
        return true;
    const root *roots[SIDES];
    choose_roots(s, roots);
    if (!roots[OLD] || !roots[NEW] || (roots[OLD] == alone[OLD] && roots[NEW] == alone[NEW]))
        return true;
    return read_including_roots(s, roots);
}

static bool read_named_root(search *s)
{
    const root *roots[SIDES];
    for (side_id id = OLD; id < SIDES; id++) {
        if (!s->sides[id].finder)
            return report_error(s->call->report, "cannot read '%s'", s->sides[id].file);
        roots[id] = named_root(s->call, s->sides[id].finder, option_value(s->call->args, "root"));
        if (!roots[id])
            return false;
    }
    return read_including_roots(s, roots);
}

static void announce(search *s)
{
    const attempt *old = &s->jobs[OLD].way, *new = &s->jobs[NEW].way;
    bool is_one_root = strcmp(old->path, new->path) == 0;
    const rooted_side *side = &s->sides[NEW];
    if (!is_one_root)
        announce_root(s->call, " as the old side", old, NULL, NULL);
    announce_root(s->call, is_one_root ? "" : " as the new side", new, &side->reaching,
                  side->real_path);
}

/* A root that never read the file would hide its changes. In a repository the file may have come
 * or gone, so one side is enough. */
static bool check_files_were_read(search *s)
{
    bool was_read[SIDES];
    for (side_id id = OLD; id < SIDES; id++) {
        const rooted_side *side = &s->sides[id];
        const side_job *job = &s->jobs[id];
        if (!side_evaluated(job))
            return true;
        was_read[id] = side->real_path && spelling_in(s->call->memory, job->td, &job->way,
                                                      &side->tree, side->real_path);
    }
    if (s->is_one_repository ? was_read[OLD] || was_read[NEW] : was_read[OLD] && was_read[NEW])
        return true;
    side_id missed = was_read[NEW] ? OLD : NEW;
    return report_error(s->call->report, "'%s' does not include '%s'", s->jobs[missed].way.path,
                        s->sides[missed].file);
}

bool sides_read_through_roots(invocation *call, const side_source sources[SIDES],
                              const char *const files[SIDES], const source_tree *trees,
                              const diff_options *options, side_job jobs[SIDES])
{
    search s = { .call = call,
                 .sources = sources,
                 .options = options,
                 .jobs = jobs,
                 .is_one_repository = trees != NULL };
    if (!open_side(&s, OLD, files[OLD], trees) || !open_side(&s, NEW, files[NEW], trees))
        return false;
    if (!(option_given(call->args, "root") ? read_named_root(&s) : read_found_roots(&s)))
        return false;
    if (!jobs[NEW].way.found)
        return true;
    announce(&s);
    return check_files_were_read(&s);
}
