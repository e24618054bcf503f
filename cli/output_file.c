#include "cli/output_file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_LINKS = 40, COMPARED_AT_ONCE = 32 * 1024, NO_DESCRIPTOR = -1 };

/* The open descriptor that a path such as /dev/fd/1 stands for. Opening such a path afresh would
 * lose the descriptor's position, and renaming onto it would cut off the others who write there. */
static int named_descriptor(const char *path)
{
    static const char *const folders[] = { "/dev/fd/", "/proc/self/fd/" };
    if (strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0)
        return STDOUT_FILENO;
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        size_t length = strlen(folders[i]);
        if (strncmp(path, folders[i], length) != 0)
            continue;
        char *end;
        unsigned long number = strtoul(path + length, &end, 10);
        if (end > path + length && !*end && number <= INT_MAX)
            return (int)number;
    }
    return NO_DESCRIPTOR;
}

/* Unlike realpath(), this also follows a link to a file that does not exist yet. A loop is left
 * for stat() to report. */
static const char *follow_links(pool *memory, const char *path)
{
    for (int i = 0; i < MAX_LINKS && named_descriptor(path) == NO_DESCRIPTOR; i++) {
        char target[PATH_MAX];
        ssize_t length = readlink(path, target, sizeof target);
        if (length <= 0)
            break;
        const char *slash = target[0] == '/' ? NULL : strrchr(path, '/');
        path =
            slash ? pool_printf(memory, "%.*s/%.*s", (int)(slash - path), path, (int)length, target)
                  : pool_bytes(memory, target, (size_t)length);
    }
    return path;
}

/* `earlier` describes the file to be replaced, if there is one. */
static int open_staged(output_file *file, const struct stat *earlier)
{
    int descriptor = NO_DESCRIPTOR;
    if (earlier && access(file->destination, W_OK) != 0)
        return NO_DESCRIPTOR;
    file->staged = temporary_create(file->destination, &descriptor);
    if (file->staged && earlier)
        fchmod(descriptor, earlier->st_mode & 0777);
    return descriptor;
}

/* Sets errno on failure. */
static int open_descriptor(output_file *file)
{
    int shared = named_descriptor(file->destination);
    if (shared != NO_DESCRIPTOR)
        return fcntl(shared, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);

    struct stat earlier;
    if (stat(file->path, &earlier) != 0)
        return errno == ENOENT && file->path[0] ? open_staged(file, NULL) : NO_DESCRIPTOR;
    if (S_ISREG(earlier.st_mode))
        return open_staged(file, &earlier);
    return open(file->path, O_WRONLY | O_CLOEXEC);
}

int output_file_open(output_file *file, pool *memory)
{
    file->destination = follow_links(memory, file->path);
    file->text.file = open_descriptor(file);
    file->text.streams = file->text.file != NO_DESCRIPTOR;
    return file->text.streams ? 0 : errno;
}

static bool same_contents(int left, int right)
{
    char left_bytes[COMPARED_AT_ONCE], right_bytes[COMPARED_AT_ONCE];
    for (off_t offset = 0;;) {
        ssize_t length = pread(left, left_bytes, sizeof left_bytes, offset);
        if (length < 0 || pread(right, right_bytes, sizeof right_bytes, offset) != length ||
            memcmp(left_bytes, right_bytes, (size_t)length) != 0)
            return false;
        if (length == 0)
            return true;
        offset += length;
    }
}

static bool is_unchanged(const output_file *file)
{
    int earlier = open(file->destination, O_RDONLY | O_CLOEXEC);
    if (earlier < 0)
        return false;
    bool same = same_contents(earlier, file->text.file);
    close(earlier);
    return same;
}

static void drop_staged(output_file *file)
{
    if (file->staged)
        temporary_remove(file->staged);
    file->staged = NULL;
}

int output_file_finish(output_file *file, pool *memory, bool if_changed)
{
    int error = file->text.streams ? 0 : output_file_open(file, memory);
    if (error)
        return error;
    if (!buffer_flush(&file->text))
        return file->text.error;
    if (if_changed && file->staged && is_unchanged(file))
        drop_staged(file);
    file->text.streams = false;
    return close(file->text.file) == 0 ? 0 : errno;
}

int output_file_install(output_file *file)
{
    temporary *staged = file->staged;
    file->staged = NULL;
    return !staged || temporary_rename(staged, file->destination) ? 0 : errno;
}

void output_file_release(output_file *file)
{
    if (file->text.streams)
        close(file->text.file);
    buffer_free(&file->text);
    drop_staged(file);
}

bool is_same_file(const char *path, const char *other)
{
    struct stat a, b;
    return stat(path, &a) == 0 && stat(other, &b) == 0 && S_ISREG(a.st_mode) &&
           a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}
