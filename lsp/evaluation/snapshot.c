#include "lsp/evaluation/snapshot.h"

#include "roots/paths.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

enum { MAX_FILE_BYTES = 64 << 20, MAX_PROBLEMS = 5000 };

/* What tells one state of a file from another. All zeros is no file. */
typedef struct stamp {
    int64_t inode, size, seconds, nanoseconds;
} stamp;

typedef struct attempt {
    const char *spelling;
    source *found; /* or NULL, and then... */
    int error;     /* ...why not */
    bool is_draft;
    stamp stamp;
} attempt;

/* ---- Reading ---- */

const char *real_path_of(pool *memory, const char *path)
{
    const char *real = path_resolve(memory, path);
    if (real || *path != '/')
        return real ? real : path;
    const char *folder = path_resolve(memory, path_folder(memory, path));
    return folder ? path_join(memory, folder, path_name(path)) : path;
}

file_text *find_draft(const draft_list *drafts, const char *path)
{
    for (size_t i = 0; i < drafts->count; i++)
        if (strcmp(drafts->items[i].path, path) == 0)
            return drafts->items[i].text;
    return NULL;
}

static stamp stamp_of(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return (stamp){ 0 };
    return (stamp){ (int64_t)status.st_ino, status.st_size, status.st_ctim.tv_sec,
                    status.st_ctim.tv_nsec };
}

/* Only regular files are read, since a pipe or a device might never end. An editor does not count
 * the byte-order mark of a file that it opens. */
static file_text *read_from_disk(attempt *tried)
{
    tried->stamp = stamp_of(tried->spelling);
    if (tried->stamp.seconds == 0 || tried->stamp.size > MAX_FILE_BYTES) {
        tried->error = tried->stamp.size > MAX_FILE_BYTES ? EFBIG : ENOENT;
        return NULL;
    }
    size_t length = 0;
    char *bytes = read_whole_file(tried->spelling, &length);
    tried->error = errno;
    if (!bytes)
        return NULL;
    size_t mark = strncmp(bytes, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    file_text *read = text_new(bytes + mark, length - mark);
    free(bytes);
    return read;
}

static attempt try_path(snapshot *taken, const char *spelling)
{
    size_t number = key_index_find_name(&taken->spellings, spelling);
    if (number != KEY_ABSENT)
        return taken->tried.items[number];

    attempt tried = { .spelling = pool_string(&taken->memory, spelling) };
    const char *real = real_path_of(&taken->memory, tried.spelling);
    file_text *content = find_draft(&taken->drafts, real);
    tried.is_draft = content != NULL;
    tried.found = snapshot_source(taken, real);
    if (tried.found)
        tried.stamp = stamp_of(spelling);
    else if (content || (content = read_from_disk(&tried))) {
        tried.found = POOL_NEW(&taken->memory, source);
        *tried.found = (source){ .path = real, .text = content };
        ARRAY_PUSH(&taken->memory, &taken->sources, tried.found);
    }
    const char *names[] = { spelling, real };
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (key_index_add_name(&taken->memory, &taken->spellings, names[i]) == taken->tried.count)
            ARRAY_PUSH(&taken->memory, &taken->tried, tried);
    return tried;
}

typedef struct callback {
    snapshot *taken;
    const char *path;
    attempt tried;
    const td_diagnostic *said;
} callback;

bool snapshot_try(snapshot *taken, void work(void *), void *argument)
{
    if (!taken->lacks_memory && !budget_try(work, argument))
        taken->lacks_memory = true;
    return !taken->lacks_memory;
}

static void try_wanted_path(void *argument)
{
    callback *call = argument;
    call->tried = try_path(call->taken, call->path);
}

/* An evaluation forgets a td_cancel() that came before it began, so this looks too. */
static char *read_source(const char *path, size_t *length, void *user)
{
    snapshot *taken = user;
    callback call = { taken, path, .tried.error = ECANCELED };
    if (!taken->is_cancelled)
        snapshot_try(taken, try_wanted_path, &call);
    source *found = call.tried.found;
    if (!found) {
        errno = call.tried.error;
        return NULL;
    }
    found->readings++;
    *length = found->text->length;
    taken->bytes_read += *length;
    char *copy = malloc(*length + 1);
    return copy ? memcpy(copy, found->text->bytes, *length + 1) : NULL;
}

source *snapshot_source(const snapshot *taken, const char *path)
{
    size_t number = path ? key_index_find_name(&taken->spellings, path) : KEY_ABSENT;
    return number == KEY_ABSENT ? NULL : taken->tried.items[number].found;
}

bool snapshot_is_outdated(const snapshot *taken)
{
    for (size_t i = 0; i < taken->tried.count; i++) {
        const attempt *tried = &taken->tried.items[i];
        stamp now = stamp_of(tried->spelling);
        if (!tried->is_draft && memcmp(&now, &tried->stamp, sizeof now) != 0)
            return true;
    }
    return false;
}

/* ---- Evaluating ---- */

static bool is_from_dump(const td_diagnostic *said)
{
    td_location at = said->location;
    return at.file && strncmp(at.line_text + at.column - 1, "dump", strlen("dump")) == 0;
}

static void add_problem(void *argument)
{
    snapshot *taken = ((callback *)argument)->taken;
    const td_diagnostic *said = ((callback *)argument)->said;
    bool is_note = said->severity == TD_NOTE && taken->problems.count > 0 && !is_from_dump(said);
    if (taken->problems.count >= MAX_PROBLEMS && said->severity != TD_ERROR)
        return;
    problem kept = { .said = *said, .is_note = is_note };
    kept.said.message = pool_string(&taken->memory, said->message);
    ARRAY_PUSH(&taken->memory, &taken->problems, kept);
}

static void keep_problem(const td_diagnostic *said, void *user)
{
    snapshot_try(user, add_problem, &(callback){ user, .said = said });
}

snapshot *snapshot_new(const settings *setup, const root *from, const draft_list *drafts)
{
    snapshot *taken = heap_resize(NULL, 1, sizeof *taken);
    *taken = (snapshot){ .td = setup->new_context(setup->user) };
    taken->root_path = pool_string(&taken->memory, from->path);
    for (size_t i = 0; i < drafts->count; i++) {
        draft held = { pool_string(&taken->memory, drafts->items[i].path),
                       text_hold(drafts->items[i].text) };
        ARRAY_PUSH(&taken->memory, &taken->drafts, held);
    }
    td_set_diagnostic_handler(taken->td, keep_problem, taken);
    td_set_file_reader(taken->td, read_source, taken);
    td_ignore_current_folder(taken->td);
    td_track_references(taken->td);
    for (size_t i = 0; i < from->include_dirs.count; i++)
        td_add_include_dir(taken->td, from->include_dirs.items[i]);
    return taken;
}

void snapshot_evaluate(snapshot *taken)
{
    taken->has_errors = !td_evaluate_file(taken->td, taken->root_path);
    td_set_diagnostic_handler(taken->td, NULL, NULL);
}

void snapshot_cancel(snapshot *taken)
{
    taken->is_cancelled = true;
    td_cancel(taken->td);
}

void snapshot_free(snapshot *taken)
{
    if (!taken)
        return;
    td_free(taken->td);
    for (size_t i = 0; i < taken->sources.count; i++)
        if (!find_draft(&taken->drafts, taken->sources.items[i]->path))
            text_release(taken->sources.items[i]->text);
    for (size_t i = 0; i < taken->drafts.count; i++)
        text_release(taken->drafts.items[i].text);
    pool_free(&taken->memory);
    free(taken);
}
