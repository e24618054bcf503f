#include "cli/git.h"

#include "backends/support/array.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { READ_END, WRITE_END };

/* git's standard input, output and error, by their descriptors. */
enum { CHANNELS = 3 };

typedef struct git_process {
    pid_t id;
    int channels[CHANNELS]; /* our ends */
} git_process;

static bool open_channel(git_process *git, int channel, int *theirs)
{
    int ends[2];
    if (pipe(ends) != 0)
        return false;
    fcntl(ends[READ_END], F_SETFD, FD_CLOEXEC);
    fcntl(ends[WRITE_END], F_SETFD, FD_CLOEXEC);
    git->channels[channel] = ends[channel == STDIN_FILENO ? WRITE_END : READ_END];
    *theirs = ends[channel == STDIN_FILENO ? READ_END : WRITE_END];
    return true;
}

static void close_all(const int files[CHANNELS])
{
    for (int i = 0; i < CHANNELS; i++)
        if (files[i] >= 0)
            close(files[i]);
}

/* Returns 0 or an errno value. */
static int spawn(git_process *git, const string_list *words, bool discard_errors)
{
    int theirs[CHANNELS] = { -1, -1, -1 };
    *git = (git_process){ .channels = { -1, -1, -1 } };
    posix_spawn_file_actions_t actions;
    int error = posix_spawn_file_actions_init(&actions);
    if (error)
        return error;
    for (int i = 0; i < CHANNELS && !error; i++)
        error = open_channel(git, i, &theirs[i])
                    ? posix_spawn_file_actions_adddup2(&actions, theirs[i], i)
                    : errno;
    if (!error && discard_errors)
        error = posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    if (!error)
        error = posix_spawnp(&git->id, "git", &actions, NULL, (char *const *)words->items, environ);
    posix_spawn_file_actions_destroy(&actions);
    close_all(theirs);
    if (error)
        close_all(git->channels);
    return error;
}

static bool start(git_process *git, reporter *report, const char *folder, const char *const *words,
                  bool discard_errors)
{
    pool scratch = { 0 };
    string_list line = { 0 };
    ARRAY_PUSH(&scratch, &line, "git");
    ARRAY_PUSH(&scratch, &line, "-C");
    ARRAY_PUSH(&scratch, &line, folder);
    do
        ARRAY_PUSH(&scratch, &line, *words);
    while (*words++);
    int error = spawn(git, &line, discard_errors);
    pool_free(&scratch);
    return !error || report_error(report, "cannot run git: %s", strerror(error));
}

static bool succeeds(pid_t process)
{
    int status = -1;
    while (waitpid(process, &status, 0) < 0 && errno == EINTR)
        continue;
    return status == 0;
}

/* All that is left in a channel, less the last line's end. */
static const char *drain(pool *memory, int channel)
{
    buffer text = { 0 };
    if (buffer_read_file(&text, channel) && text.length > 0 && text.bytes[text.length - 1] == '\n')
        text.length--;
    return buffer_finish(&text, memory);
}

const char *git_ask(pool *memory, reporter *report, const char *folder, const char *const *words,
                    const char *failure)
{
    git_process git;
    if (!start(&git, report, folder, words, false))
        return NULL;
    /* One line of output cannot fill its pipe, as a long complaint could. */
    const char *complaint = drain(memory, git.channels[STDERR_FILENO]);
    const char *answer = drain(memory, git.channels[STDOUT_FILENO]);
    close_all(git.channels);
    if (succeeds(git.id))
        return answer;
    report_error(report, "%s", failure);
    if (*complaint)
        report_at(report, TD_NOTE, (td_location){ 0 }, "git says: %s", complaint);
    return NULL;
}

bool git_store_open(git_store *store, reporter *report, const char *folder)
{
    git_process git;
    if (!start(&git, report, folder, (const char *[]){ "cat-file", "--batch=%(objectsize)", NULL },
               true))
        return false;
    close(git.channels[STDERR_FILENO]);
    *store = (git_store){ git.id, fdopen(git.channels[STDIN_FILENO], "w"),
                          fdopen(git.channels[STDOUT_FILENO], "r") };
    if (!store->requests || !store->answers)
        out_of_memory();
    return true;
}

void git_store_close(git_store *store)
{
    if (store->requests) {
        fclose(store->requests);
        fclose(store->answers);
        succeeds(store->process);
    }
}

/* The answer is the size on a line of its own, the bytes and a newline; or else "NAME missing". */
static bool request(git_store *store, const char *name, size_t *length)
{
    char header[256];
    if (fprintf(store->requests, "%s\n", name) < 0 || fflush(store->requests) != 0 ||
        !fgets(header, sizeof header, store->answers))
        return false;
    char *end = NULL;
    *length = strtoul(header, &end, 10);
    return end > header && *end == '\n' && *length < SIZE_MAX;
}

char *git_store_read(git_store *store, const char *name, size_t *length)
{
    if (request(store, name, length)) {
        char *bytes = heap_resize(NULL, *length + 1, 1);
        if (fread(bytes, 1, *length + 1, store->answers) == *length + 1) {
            bytes[*length] = '\0';
            return bytes;
        }
        free(bytes);
    }
    errno = EIO;
    return NULL;
}
