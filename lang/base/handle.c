#include "base/handle.h"

#include "base/pages.h"
#include "context.h"

#include <sys/mman.h>

#define REACH ((uint64_t)INT32_MAX << 3)
#define SPACING ((uint64_t)1 << 36) /* from one context to the next */

enum { MOST_TRIES = 64, LARGEST_PAGE = 64 << 10, WIDEST_GAP = 1 << 30 };

/* The address is only a wish. A system that ignores it keeps mappings close together anyway. */
static void *map_at(uintptr_t address, size_t size)
{
    void *block =
        mmap((void *)address, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return block == MAP_FAILED ? NULL : block;
}

/* Other mappings grow down from the first, so the places that are tried lie far below it. */
td_context *td_map_context(void)
{
    td_context *anywhere = map_at(0, sizeof *anywhere);
    uint64_t place = (uintptr_t)anywhere / SPACING;
    for (int tries = 0; tries < MOST_TRIES && place > 2; tries++, place--) {
        uintptr_t wish = (uintptr_t)((place - 2) * SPACING);
        td_context *td = map_at(wish, sizeof *td);
        if ((uintptr_t)td == wish) {
            munmap(anywhere, sizeof *anywhere);
            return td;
        }
        if (td)
            munmap(td, sizeof *td);
    }
    return anywhere;
}

static bool is_within_reach(const td_context *td, uintptr_t address)
{
    uint64_t distance = address > (uintptr_t)td ? address - (uintptr_t)td : (uintptr_t)td - address;
    return distance < REACH;
}

/* Blocks of huge pages go above the context and the rest below, so that aligning wastes little. */
static uintptr_t next_place(td_context *td, size_t size)
{
    if (size < TD_HUGE_PAGE) {
        size = td_rounded_up(size, LARGEST_PAGE);
        return (uintptr_t)td - atomic_fetch_add(&td->mapped_below, size) - size;
    }
    return td_rounded_up((uintptr_t)(td + 1), TD_HUGE_PAGE) +
           atomic_fetch_add(&td->mapped_above, td_rounded_up(size, TD_HUGE_PAGE));
}

/* If another mapping is in the way, the system may put the block out of reach. Then ever wider
 * stretches above the context are passed over. */
void *td_map_within_reach(td_context *td, size_t size)
{
    for (size_t gap = 0; gap < WIDEST_GAP; gap = 2 * gap + TD_HUGE_PAGE) {
        char *block = map_at(next_place(td, size + gap), size);
        if (!block)
            return NULL;
        if (is_within_reach(td, (uintptr_t)block) && is_within_reach(td, (uintptr_t)block + size)) {
            td_supply_pages(td, block, size);
            return block;
        }
        munmap(block, size);
    }
    return NULL;
}
