#include "cli/temporaries.h"

#include "backends/support/buffer.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include <utlist.h>

struct temporary {
    temporary *next;
    buffer path;
};

/* Every other signal ends the program. outputs.c sees to those that come of writing. */
static const int harmless_signals[] = { SIGCHLD, SIGCONT, SIGURG,  SIGWINCH, SIGTSTP,
                                        SIGTTIN, SIGTTOU, SIGPIPE, SIGXFSZ };

/* These cannot be put off. */
static const int faults[] = { SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGSYS, SIGTRAP };

/* Global for the signal handler's sake, and changed only while interrupts are held. */
static temporary *living;

static sigset_t fatal_signals(void)
{
    sigset_t fatal;
    sigfillset(&fatal);
    for (size_t i = 0; i < COUNT_OF(harmless_signals); i++)
        sigdelset(&fatal, harmless_signals[i]);
    return fatal;
}

sigset_t hold_interrupts(void)
{
    sigset_t held = fatal_signals(), earlier;
    for (size_t i = 0; i < COUNT_OF(faults); i++)
        sigdelset(&held, faults[i]);
    pthread_sigmask(SIG_BLOCK, &held, &earlier);
    return earlier;
}

void allow_interrupts(const sigset_t *earlier)
{
    pthread_sigmask(SIG_SETMASK, earlier, NULL);
}

static void remove_all(void)
{
    for (const temporary *made = living; made; made = made->next)
        unlink(made->path.bytes);
}

/* Dying of the signal, rather than exiting, tells make and the shell to stop too. */
static void remove_all_and_die(int number)
{
    remove_all();
    signal(number, SIG_DFL);
    raise(number);
}

static void arrange_removal(void)
{
    atexit(remove_all);
    sigset_t fatal = fatal_signals();
    for (int number = 1; number < NSIG; number++) {
        struct sigaction action;
        if (sigismember(&fatal, number) == 1 && sigaction(number, NULL, &action) == 0 &&
            action.sa_handler == SIG_DFL) {
            action.sa_handler = remove_all_and_die;
            sigaction(number, &action, NULL);
        }
    }
}

/* Unlike mkstemp(), this gives the file the mode that any new file would get. */
static int open_unused_name(buffer *path, const char *destination)
{
    const char *slash = strrchr(destination, '/');
    int folder_length = slash ? (int)(slash + 1 - destination) : 0;
    for (unsigned attempt = 0;; attempt++) {
        path->length = 0;
        buffer_printf(path, "%.*s.tdgen-%ld-%u.tmp", folder_length, destination, (long)getpid(),
                      attempt);
        int file = open(buffer_string(path), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (file >= 0 || errno != EEXIST)
            return file;
    }
}

/* Renames the file, or removes it if there is no destination or that fails. */
static int end_life(temporary *made, const char *destination)
{
    sigset_t earlier = hold_interrupts();
    int error = destination && rename(made->path.bytes, destination) != 0 ? errno : 0;
    if (!destination || error)
        unlink(made->path.bytes);
    LL_DELETE(living, made);
    allow_interrupts(&earlier);
    buffer_free(&made->path);
    free(made);
    return error;
}

temporary *temporary_create(const char *destination, int *file)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, arrange_removal);

    temporary *made = heap_resize(NULL, 1, sizeof *made);
    *made = (temporary){ 0 };
    sigset_t earlier = hold_interrupts();
    *file = open_unused_name(&made->path, destination);
    int error = errno;
    if (*file >= 0) {
        LL_PREPEND(living, made);
    } else {
        buffer_free(&made->path);
        free(made);
        made = NULL;
    }
    allow_interrupts(&earlier);
    errno = error;
    return made;
}

bool temporary_rename(temporary *made, const char *destination)
{
    errno = end_life(made, destination);
    return errno == 0;
}

void temporary_remove(temporary *made)
{
    end_life(made, NULL);
}
