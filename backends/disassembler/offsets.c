#include "backends/disassembler/offsets.h"

enum { PAGE_WORDS = 64, PAGE_BITS = PAGE_WORDS * 64 };

static void reach_page(pool *memory, offset_set *set, size_t page)
{
    ARRAY_RESERVE(memory, &set->pages, page + 1);
    set->pages.count = page < set->pages.count ? set->pages.count : page + 1;
}

void offsets_add(pool *memory, offset_set *set, uint64_t offset)
{
    reach_page(memory, set, (size_t)(offset / PAGE_BITS));
    offset_page *page = &set->pages.items[offset / PAGE_BITS];
    if (!page->words)
        page->words = POOL_ARRAY(memory, uint64_t, PAGE_WORDS);
    page->words[offset % PAGE_BITS / 64] |= (uint64_t)1 << offset % 64;
}

bool offsets_have(const offset_set *set, uint64_t offset)
{
    const uint64_t *words =
        offset / PAGE_BITS < set->pages.count ? set->pages.items[offset / PAGE_BITS].words : NULL;
    return words && words[offset % PAGE_BITS / 64] >> offset % 64 & 1;
}

static uint64_t count_in_page(const offset_page *page, size_t bits)
{
    uint64_t count = 0;
    for (size_t i = 0; page->words && i * 64 < bits; i++) {
        uint64_t mask = bits - i * 64 < 64 ? ((uint64_t)1 << (bits - i * 64)) - 1 : UINT64_MAX;
        count += (uint64_t)__builtin_popcountll(page->words[i] & mask);
    }
    return count;
}

/* An empty last page stands for all that come later. */
void offsets_finish(pool *memory, offset_set *set)
{
    reach_page(memory, set, set->pages.count);
    offset_page *pages = set->pages.items;
    for (size_t i = 1; i < set->pages.count; i++)
        pages[i].before = pages[i - 1].before + count_in_page(&pages[i - 1], PAGE_BITS);
}

uint64_t offsets_below(const offset_set *set, uint64_t offset)
{
    size_t last = set->pages.count - 1;
    const offset_page *page =
        &set->pages.items[offset / PAGE_BITS < last ? offset / PAGE_BITS : last];
    return page->before + count_in_page(page, offset % PAGE_BITS);
}
