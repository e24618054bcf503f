#include "cli/git.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ; /* NOLINT(readability-redundant-declaration): only some systems declare it */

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
    if (pipe2(ends, O_CLOEXEC) != 0)
        return false;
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
static int spawn(git_process *git, const string_list *words, const string_list *environment,
                 bool discard_errors)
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
        error = posix_spawnp(&git->id, "git", &actions, NULL, (char *const *)words->items,
                             (char *const *)environment->items);
    posix_spawn_file_actions_destroy(&actions);
    close_all(theirs);
    if (error)
        close_all(git->channels);
    return error;
}

/* git sets these for hooks and aliases. They name one repository, and as seen from one folder. */
static bool names_a_repository(const char *setting)
{
    static const char *const starts[] = { "GIT_DIR=", "GIT_WORK_TREE=", "GIT_COMMON_DIR=",
                                          "GIT_INDEX_FILE=" };
    for (size_t i = 0; i < COUNT_OF(starts); i++)
        if (strncmp(setting, starts[i], strlen(starts[i])) == 0)
            return true;
    return false;
}

/* Returns 0 or an errno value. */
static int start(git_process *git, const char *folder, const char *const *words,
                 bool discard_errors)
{
    pool scratch = { 0 };
    string_list line = { 0 }, environment = { 0 };
    ARRAY_PUSH(&scratch, &line, "git");
    ARRAY_PUSH(&scratch, &line, "-C");
    ARRAY_PUSH(&scratch, &line, folder ? folder : ".");
    for (; *words; words++)
        ARRAY_PUSH(&scratch, &line, *words);
    ARRAY_PUSH(&scratch, &line, NULL);
    for (char **setting = environ; *setting; setting++)
        if (!folder || !names_a_repository(*setting))
            ARRAY_PUSH(&scratch, &environment, *setting);
    ARRAY_PUSH(&scratch, &environment, NULL);
    int error = spawn(git, &line, &environment, discard_errors);
    pool_free(&scratch);
    return error;
}

static bool succeeds(pid_t process)
{
    int status = -1;
    while (waitpid(process, &status, 0) < 0 && errno == EINTR)
        continue;
    return status == 0;
}

/* Reads both channels to their ends at once, since git may fill either. */
static void drain(const git_process *git, buffer *output, buffer *errors)
{
    enum { CHUNK = 64 * 1024 };
    struct pollfd channels[] = { { .fd = git->channels[STDOUT_FILENO], .events = POLLIN },
                                 { .fd = git->channels[STDERR_FILENO], .events = POLLIN } };
    buffer *texts[] = { output, errors };
    while (channels[0].fd >= 0 || channels[1].fd >= 0) {
        if (poll(channels, COUNT_OF(channels), -1) < 0)
            continue;
        for (size_t i = 0; i < COUNT_OF(channels); i++) {
            if (!channels[i].revents)
                continue;
            ssize_t got = read(channels[i].fd, buffer_reserve(texts[i], CHUNK), CHUNK);
            if (got > 0)
                texts[i]->length += (size_t)got;
            else if (got == 0 || errno != EINTR)
                channels[i].fd = -1;
        }
    }
}

static void drop_last_line_end(buffer *text)
{
    if (text->length > 0 && text->bytes[text->length - 1] == '\n')
        text->length--;
}

git_reply git_run(pool *memory, const char *folder, const char *const *words)
{
    git_process git;
    int error = start(&git, folder, words, false);
    if (error)
        return (git_reply){ .text = "", .complaint = strerror(error) };
    buffer output = { 0 }, errors = { 0 };
    drain(&git, &output, &errors);
    close_all(git.channels);
    drop_last_line_end(&output);
    drop_last_line_end(&errors);
    git_reply reply = { .ran = true, .succeeded = succeeds(git.id), .length = output.length };
    reply.text = buffer_finish(&output, memory);
    reply.complaint = buffer_finish(&errors, memory);
    return reply;
}

bool git_report(reporter *report, const git_reply *reply, const char *failure)
{
    if (!reply->ran)
        return report_error(report, "cannot run git: %s", reply->complaint);
    report_error(report, "%s", failure);
    if (*reply->complaint)
        report_at(report, TD_NOTE, (td_location){ 0 }, "git says: %s", reply->complaint);
    return false;
}

bool git_store_open(git_store *store, const char *folder)
{
    git_process git;
    int error =
        start(&git, folder, (const char *[]){ "cat-file", "--batch=%(objectsize)", NULL }, true);
    if (error) {
        errno = error;
        return false;
    }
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
