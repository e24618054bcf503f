#include "base/pages.h"

#include "context.h"

#include <sys/mman.h>
#include <time.h>

/* One huge page takes about 0.1 ms if it is at hand, and as many bytes in small pages 1 ms. */
enum { SMALL_PAGE = 4096, SLOW_MICROSECONDS = 2000 };

/* Time spent waiting for a processor does not count. */
static int64_t thread_microseconds(void)
{
    struct timespec time = { 0 };
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return (int64_t)time.tv_sec * 1000000 + time.tv_nsec / 1000;
}

static void populate(char *block, size_t size)
{
#ifdef MADV_POPULATE_WRITE
    if (madvise(block, size, MADV_POPULATE_WRITE) == 0)
        return;
#endif
    for (size_t i = 0; i < size; i += SMALL_PAGE)
        block[i] = 0;
}

void td_supply_pages(td_context *td, char *block, size_t size)
{
    if (size < TD_HUGE_PAGE)
        return;
#ifdef MADV_HUGEPAGE
    madvise(block, size, td->huge_pages_are_slow ? MADV_NOHUGEPAGE : MADV_HUGEPAGE);
#endif
    int64_t start = thread_microseconds();
    populate(block, TD_HUGE_PAGE);
    if (thread_microseconds() - start > SLOW_MICROSECONDS)
        td->huge_pages_are_slow = true;
}
