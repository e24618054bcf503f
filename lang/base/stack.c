#include "base/stack.h"

#include <sched.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

enum { MIB = 1 << 20 };

/* A thread's stack, and the heap that the C library may reserve for it, take over 100 MiB of
 * address space. Under a lower limit than this, the work has more need of that space. */
#define ADDRESS_SPACE_FOR_THREADS ((uint64_t)480 * MIB)

/* The low end of the stack, in a thread that td_thread_start() made; otherwise 0. */
static _Thread_local uintptr_t known_bottom;

static uintptr_t stack_pointer(void)
{
    return (uintptr_t)__builtin_frame_address(0);
}

static uint64_t system_limit(int resource)
{
    struct rlimit limit;
    if (getrlimit(resource, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY)
        return SIZE_MAX;
    return TD_MIN(limit.rlim_cur, SIZE_MAX);
}

static void *run_thread(void *argument)
{
    const td_thread *thread = argument;
    known_bottom = stack_pointer() - thread->stack_size;
    thread->body(thread->argument);
    return NULL;
}

bool td_thread_start(td_thread *thread, uint64_t stack_size, td_thread_body *body, void *argument)
{
    uint64_t address_space = system_limit(RLIMIT_AS);
    pthread_attr_t attributes;
    if (address_space < ADDRESS_SPACE_FOR_THREADS || pthread_attr_init(&attributes) != 0)
        return false;
    size_t size = (size_t)TD_MIN(stack_size, address_space / 8);
    *thread = (td_thread){ .body = body, .argument = argument, .stack_size = size };
    size_t whole = (size / MIB + 2) * MIB; /* the system keeps a little for itself */

    sigset_t all, before;
    sigfillset(&all);
    sigdelset(&all, SIGSEGV); /* blocking these would bypass a program's crash handler */
    sigdelset(&all, SIGBUS);
    sigdelset(&all, SIGFPE);
    sigdelset(&all, SIGILL);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    bool started = pthread_attr_setstacksize(&attributes, whole) == 0 &&
                   pthread_create(&thread->id, &attributes, run_thread, thread) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return started;
}

void td_thread_join(td_thread *thread)
{
    pthread_join(thread->id, NULL);
}

bool td_has_second_processor(void)
{
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed) > 1;
#endif
    return sysconf(_SC_NPROCESSORS_ONLN) > 1;
}

bool td_stack_has_room(uint64_t size)
{
    return known_bottom && stack_pointer() - known_bottom >= size;
}

/* The size of a stack that somebody else made. A main thread's grows, up to the system's limit. */
static uint64_t foreign_stack_size(void)
{
    uint64_t size = system_limit(RLIMIT_STACK);
#ifdef __GLIBC__
    pthread_attr_t attributes;
    size_t exact;
    if (pthread_getattr_np(pthread_self(), &attributes) == 0) {
        if (pthread_attr_getstacksize(&attributes, &exact) == 0)
            size = exact;
        pthread_attr_destroy(&attributes);
    }
#endif
    return TD_MIN(size, system_limit(RLIMIT_AS) / 4);
}

/* A quarter is kept back, for what the caller has used and for reporting an error. */
uintptr_t td_stack_floor(void)
{
    uint64_t left = known_bottom ? stack_pointer() - known_bottom : foreign_stack_size();
    return stack_pointer() - (uintptr_t)TD_MIN(left / 4 * 3, stack_pointer() - 1);
}

void td_run_deep(uint64_t stack_size, td_thread_body *body, void *argument)
{
    td_thread thread;
    if (!td_stack_has_room(stack_size) && td_thread_start(&thread, stack_size, body, argument))
        td_thread_join(&thread);
    else
        body(argument);
}
