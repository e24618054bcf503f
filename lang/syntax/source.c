#include "syntax/source.h"

#include "base/lines.h"
#include "syntax/shortcut.h"
#include "syntax/syntax.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* What reading a file costs beyond its text. It bounds a tree of includes that keeps branching. */
enum { SOURCE_OVERHEAD = 8192 };

/* Reads until the end, or until more than `most` bytes have come. */
static char *read_all(int file, size_t capacity, size_t most, size_t *length)
{
    char *bytes = NULL;
    for (*length = 0;; capacity = capacity > most / 2 ? most + 1 : 2 * capacity) {
        char *larger = realloc(bytes, capacity);
        if (!larger)
            break;
        bytes = larger;
        ssize_t got = 1;
        while (*length < capacity && (got > 0 || (got < 0 && errno == EINTR))) {
            got = read(file, bytes + *length, capacity - *length);
            *length += got > 0 ? (size_t)got : 0;
        }
        if (got < 0)
            break;
        if (got == 0 || *length > most)
            return bytes;
    }
    int cause = errno;
    free(bytes);
    errno = cause;
    return NULL;
}

static char *read_file(const td_syntax *syntax, const char *path, size_t *length)
{
    if (syntax->sources.reader)
        return syntax->sources.reader(path, length, syntax->sources.reader_user);
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return NULL;

    uint64_t budget = syntax->task.budget->limits[TD_OPTION_MAX_MEMORY] << 20;
    size_t most = budget < INT32_MAX ? (size_t)budget : INT32_MAX;
    struct stat status;
    size_t expected =
        fstat(file, &status) == 0 && status.st_size > 0 ? (size_t)status.st_size : 4096;
    char *bytes = read_all(file, TD_MIN(expected, most) + 1, most, length);
    int cause = errno;
    close(file);
    errno = cause;
    return bytes;
}

static bool starts_with(const char *text, size_t length, const char *prefix)
{
    return length >= strlen(prefix) && memcmp(text, prefix, strlen(prefix)) == 0;
}

static bool looks_like_utf16(const char *text, size_t length)
{
    if (starts_with(text, length, "\xff\xfe") || starts_with(text, length, "\xfe\xff"))
        return true;
    if (length < 4)
        return false;
    bool is_little_endian = text[0] && !text[1] && text[2] && !text[3];
    bool is_big_endian = !text[0] && text[1] && !text[2] && text[3];
    return is_little_endian || is_big_endian;
}

td_source *td_source_from_text(td_syntax *syntax, const char *path, const char *text, size_t length,
                               td_loc include)
{
    td_arena *arena = &syntax->arena;
    td_sources *sources = &syntax->sources;
    const td_source *last = sources->all.count ? TD_LAST(sources->all) : NULL;
    uint32_t base = last ? last->base + last->length + 1 : 1;
    td_task_charge(&syntax->task, SOURCE_OVERHEAD);
    char *copy = td_arena_alloc(arena, length + TD_LANES);
    if (length >= INT32_MAX || length >= UINT32_MAX - base)
        td_task_fatal(&syntax->task, include, "'%s' is too large to read", path);

    size_t mark = starts_with(text, length, "\xef\xbb\xbf") ? 3 : 0;
    td_source *source = TD_NEW(arena, td_source, .path = td_arena_text(arena, path, strlen(path)),
                               .text = copy, .number = (uint32_t)sources->all.count,
                               .length = (uint32_t)td_copy_lines(copy, text + mark, length - mark),
                               .base = base, .include = include);
    memset(copy + source->length, 0, TD_LANES);
    TD_PUSH(arena, sources->all, source);
    if (looks_like_utf16(text + mark, length - mark))
        td_task_fatal(&syntax->task, td_loc_at(base),
                      "this file is in UTF-16 or UTF-32; save it as UTF-8");
    return source;
}

/* NULL, with errno set, if the file cannot be read. */
static td_source *try_file(td_syntax *syntax, const char *path, td_loc include)
{
    td_sources *sources = &syntax->sources;
    size_t length = 0;
    free(sources->raw);
    sources->raw = read_file(syntax, path, &length);
    if (!sources->raw)
        return NULL;
    td_source *source = td_source_from_text(syntax, path, sources->raw, length, include);
    source->is_file = true;
    free(sources->raw);
    sources->raw = NULL;
    return source;
}

static noreturn void fail_to_read(td_syntax *syntax, const char *path, td_loc loc)
{
    td_task_fatal(&syntax->task, loc, "cannot read '%s': %s", path, strerror(errno));
}

td_source *td_source_from_file(td_syntax *syntax, const char *path)
{
    td_source *source = try_file(syntax, path, TD_NOWHERE);
    if (!source)
        fail_to_read(syntax, path, TD_NOWHERE);
    return source;
}

/* The folders searched for an include, by position; NULL past the last. "" is the current one. */
static const char *search_dir(td_syntax *syntax, const td_source *includer, size_t index)
{
    const td_sources *sources = &syntax->sources;
    if (index == 0)
        return "";
    if (index <= sources->include_dirs.count)
        return sources->include_dirs.items[index - 1];
    if (index == sources->include_dirs.count + 1) {
        const char *slash = strrchr(includer->path, '/');
        size_t length = slash ? (size_t)(slash - includer->path) + 1 : 0;
        return td_arena_text(&syntax->arena, includer->path, length);
    }
    return index == sources->include_dirs.count + 2 ? sources->library_dir : NULL;
}

static const char *join_path(td_arena *arena, const char *dir, const char *name)
{
    bool needs_slash = *dir && dir[strlen(dir) - 1] != '/' && *name != '/';
    return td_arena_printf(arena, "%s%s%s", dir, needs_slash ? "/" : "", name);
}

static bool skips_current_folder(const td_syntax *syntax, td_loc include)
{
    return syntax->sources.ignores_current_folder &&
           td_source_at(&syntax->sources, include)->is_file;
}

static noreturn void fail_to_find(td_syntax *syntax, const char *name, td_loc loc)
{
    const char *searched = skips_current_folder(syntax, loc) ? "" : "the current folder";
    const char *dir;
    for (size_t i = 1; (dir = search_dir(syntax, td_source_at(&syntax->sources, loc), i)); i++)
        if (*dir)
            searched =
                td_arena_printf(&syntax->arena, "%s%s'%s'", searched, *searched ? ", " : "", dir);
    td_task_fatal(&syntax->task, loc, "cannot find '%s'; searched %s", name, searched);
}

static void note_included(td_syntax *syntax, const char *path)
{
    td_symbol *symbol = td_symbol_of(syntax, path, strlen(path));
    if (!symbol->is_included_path)
        TD_PUSH(&syntax->arena, syntax->sources.included, symbol->text);
    symbol->is_included_path = true;
}

td_source *td_source_from_include(td_syntax *syntax, const char *name, td_loc loc)
{
    const td_source *includer = td_source_at(&syntax->sources, loc);
    const char *dir;
    size_t first = skips_current_folder(syntax, loc) && *name != '/' ? 1 : 0;
    for (size_t i = first; (dir = search_dir(syntax, includer, i)); i++) {
        const char *path = join_path(&syntax->arena, dir, name);
        td_source *source = try_file(syntax, path, loc);
        if (source) {
            note_included(syntax, path);
            return source;
        }
        if (errno != ENOENT && errno != ENOTDIR && errno != EISDIR)
            fail_to_read(syntax, path, loc);
    }
    fail_to_find(syntax, name, loc);
}

td_source *td_source_at(const td_sources *sources, td_loc loc)
{
    td_source *const *all = sources->all.items;
    size_t low = 0, high = sources->all.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (all[middle]->base <= loc.begin)
            low = middle + 1;
        else
            high = middle;
    }
    return low ? all[low - 1] : NULL;
}

/* The next \n, or the end of the text. */
static const char *line_end(const td_source *source, const char *from)
{
    const char *end = source->text + source->length;
    const char *newline = memchr(from, '\n', (size_t)(end - from));
    return newline ? newline : end;
}

/* Without memory the index stays absent, and lines are counted from the top instead. */
static void index_lines(td_source *source)
{
    const char *end = source->text + source->length;
    uint32_t count = 1;
    for (const char *line = source->text; (line = line_end(source, line)) < end; line++)
        count++;
    source->line_starts = malloc(count * sizeof *source->line_starts);
    if (source->line_starts)
        for (const char *line = source->text; line <= end; line = line_end(source, line) + 1)
            source->line_starts[source->line_count++] = (uint32_t)(line - source->text);
}

td_location td_locate(const td_sources *sources, td_loc loc)
{
    td_source *source = td_source_at(sources, loc);
    if (!source)
        return (td_location){ 0 };
    if (!source->line_starts)
        index_lines(source);

    uint32_t offset = loc.begin - source->base, line = 0;
    for (uint32_t past = source->line_count; past - line > 1;) {
        uint32_t middle = line + (past - line) / 2;
        if (source->line_starts[middle] <= offset)
            line = middle;
        else
            past = middle;
    }
    const char *start = source->text + (line ? source->line_starts[line] : 0);
    const char *end;
    for (; (end = line_end(source, start)) < source->text + offset; start = end + 1)
        line++;
    return (td_location){ .file = source->path,
                          .line = line + 1,
                          .column = (unsigned)(source->text + offset - start) + 1,
                          .line_text = start,
                          .line_length = (size_t)(end - start) };
}

td_excerpt td_excerpt_of(const td_sources *sources, td_loc loc)
{
    const td_source *source = td_source_at(sources, loc);
    if (!source)
        return (td_excerpt){ .text = "" };
    td_location location = td_locate(sources, loc);
    bool is_in_one_file = loc.begin <= loc.end && loc.end <= source->base + source->length;
    size_t rest_of_line = location.line_length - (location.column - 1);
    return (td_excerpt){ location, source->text + (loc.begin - source->base),
                         is_in_one_file ? loc.end - loc.begin : rest_of_line };
}

void td_sources_free(td_sources *sources)
{
    for (size_t i = 0; i < sources->all.count; i++)
        free(sources->all.items[i]->line_starts);
    free(sources->raw);
}
