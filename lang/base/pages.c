#include "base/pages.h"

#include <stdlib.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

enum { HUGE_PAGE = 2 << 20, SMALL_PAGE = 4096, HEADER = HUGE_PAGE - TD_LARGE_BLOCK };

/* A huge page takes about 0.1 ms if one is at hand, and as many bytes in small pages 1 ms. */
enum { SLOW_MICROSECONDS = 2000 };

/* What comes before each block. */
typedef struct header {
    size_t mapped_size; /* 0 if it is from malloc() */
} header;

static size_t rounded_up(size_t size, size_t unit)
{
    return (size + unit - 1) / unit * unit;
}

/* Time spent waiting for a processor does not count. */
static int64_t thread_microseconds(void)
{
    struct timespec time = { 0 };
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return (int64_t)time.tv_sec * 1000000 + time.tv_nsec / 1000;
}

static void touch_first_huge_page(char *start)
{
#ifdef MADV_POPULATE_WRITE
    if (madvise(start, HUGE_PAGE, MADV_POPULATE_WRITE) == 0)
        return;
#endif
    for (size_t i = 0; i < HUGE_PAGE; i += SMALL_PAGE)
        start[i] = 0;
}

/* Where the system must first compact its memory, or get it back from a virtual machine's host,
 * huge pages cost several times what small ones do. So they are asked for until one is slow. */
static void ask_for_huge_pages(td_pages *pages, char *start, size_t size)
{
#ifdef MADV_HUGEPAGE
    madvise(start, size, pages->huge_ones_are_slow ? MADV_NOHUGEPAGE : MADV_HUGEPAGE);
#else
    (void)size;
#endif
    int64_t before = thread_microseconds();
    touch_first_huge_page(start);
    if (thread_microseconds() - before > SLOW_MICROSECONDS)
        pages->huge_ones_are_slow = true;
}

/* Only an aligned mapping gets huge pages, so this maps too much and trims both ends. */
static header *map_block(td_pages *pages, size_t size)
{
    size = rounded_up(size, (size_t)sysconf(_SC_PAGESIZE));
    char *mapping =
        mmap(NULL, size + HUGE_PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapping == MAP_FAILED)
        return NULL;
    size_t before = rounded_up((uintptr_t)mapping, HUGE_PAGE) - (uintptr_t)mapping;
    char *start = mapping + before;
    if (before)
        munmap(mapping, before);
    munmap(start + size, HUGE_PAGE - before);
    ask_for_huge_pages(pages, start, size);

    header *block = (header *)start;
    block->mapped_size = size;
    return block;
}

void *td_pages_get(td_pages *pages, size_t size)
{
    header *block = NULL;
    if (size == TD_LARGE_BLOCK) {
        pages->are_in_demand = true;
        block = atomic_exchange(&pages->prepared, NULL);
        if (pages->on_demand)
            pthread_cond_signal(pages->on_demand);
    }
    if (!block && size >= TD_LARGE_BLOCK)
        block = map_block(pages, HEADER + size);
    if (!block) {
        block = malloc(HEADER + size);
        if (!block)
            return NULL;
        block->mapped_size = 0;
    }
    return (char *)block + HEADER;
}

void td_pages_put(void *block)
{
    header *start = (header *)((char *)block - HEADER);
    if (start->mapped_size)
        munmap(start, start->mapped_size);
    else
        free(start);
}

bool td_pages_prepare(td_pages *pages)
{
    if (pages->prepared || !atomic_exchange(&pages->are_in_demand, false))
        return false;
    pages->prepared = map_block(pages, HUGE_PAGE);
    return true;
}

void td_pages_rest(td_pages *pages)
{
    pages->on_demand = NULL;
    header *block = atomic_exchange(&pages->prepared, NULL);
    if (block)
        munmap(block, block->mapped_size);
}
