/* What tdgen asks of its system, answered for a browser. */
#include <errno.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/resource.h>

/* So little address space also tells the evaluator to start no thread. */
enum { ADDRESS_SPACE = 400 << 20 };

/* Calls also use the browser's own stack, which C cannot measure. With only this much of the
 * module's stack to go by, the evaluator reports a deep recursion before the browser ends it. */
enum { USABLE_STACK = 256 << 10 };

/* NOLINTBEGIN(readability-*-parameter*): the C library's headers fix these signatures */

int getrlimit(int resource, struct rlimit *limit)
{
    limit->rlim_cur = resource == RLIMIT_STACK ? USABLE_STACK : ADDRESS_SPACE;
    limit->rlim_max = limit->rlim_cur;
    return 0;
}

/* There are no pages to map, so large blocks come from malloc() too. */
void *mmap(void *address, size_t size, int protection, int flags, int file, off_t offset)
{
    (void)address, (void)size, (void)protection, (void)flags, (void)file, (void)offset;
    errno = ENODEV;
    return MAP_FAILED;
}

/* There is no git for `diff --git` to run. */
int posix_spawnp(pid_t *id, const char *program, const posix_spawn_file_actions_t *actions,
                 const posix_spawnattr_t *attributes, char *const words[], char *const variables[])
{
    (void)id, (void)program, (void)actions, (void)attributes, (void)words, (void)variables;
    return ENOSYS;
}

/* NOLINTEND(readability-*-parameter*) */
