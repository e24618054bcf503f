#include "backends/diff/digest.h"

#include "backends/support/budget.h"

#include <string.h>

/* One to one, and each bit of the input reaches every bit of the result. */
static uint64_t scramble(uint64_t word)
{
    word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9U;
    word = (word ^ word >> 27) * 0x94D049BB133111EBU;
    return word ^ word >> 31;
}

digest digest_add(digest so_far, uint64_t item)
{
    return scramble(scramble(so_far + 0x9E3779B97F4A7C15U) + item);
}

/* The first byte is the highest on every machine. Compilers make this one load. */
static uint64_t word_at(const char *bytes)
{
    const unsigned char *b = (const unsigned char *)bytes;
    return (uint64_t)b[0] << 56 | (uint64_t)b[1] << 48 | (uint64_t)b[2] << 40 |
           (uint64_t)b[3] << 32 | (uint64_t)b[4] << 24 | (uint64_t)b[5] << 16 |
           (uint64_t)b[6] << 8 | b[7];
}

digest digest_add_bytes(digest so_far, const char *bytes, size_t length)
{
    uint64_t last = 0;
    budget_spend(length / BYTES_PER_STEP);
    for (size_t done = 0; length - done >= sizeof last; done += sizeof last)
        so_far = digest_add(so_far, word_at(bytes + done));
    if (length >= sizeof last)
        last = word_at(bytes + length - sizeof last);
    else
        for (size_t i = 0; i < length; i++)
            last = last << 8 | (unsigned char)bytes[i];
    return digest_add(digest_add(so_far, last), length);
}

digest digest_of_name(const char *name)
{
    return digest_add_bytes(0, name, strlen(name));
}

static int compare_digests(const void *left, const void *right, const void *context)
{
    (void)context;
    return COMPARE_NUMBERS(*(const digest *)left, *(const digest *)right);
}

void digest_list_make_set(digest_list *list)
{
    ARRAY_SORT(list, compare_digests, NULL);
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++)
        if (kept == 0 || list->items[i] != list->items[kept - 1])
            list->items[kept++] = list->items[i];
    list->count = kept;
}

double digest_sets_overlap(const digest_list *old, const digest_list *new)
{
    size_t shared = 0;
    budget_spend((old->count + new->count) * sizeof(digest) / BYTES_PER_STEP);
    for (size_t i = 0, j = 0; i < old->count && j < new->count;) {
        digest left = old->items[i], right = new->items[j];
        shared += left == right;
        i += left <= right;
        j += right <= left;
    }
    return shared == 0 ? 0 : 2.0 * (double)shared / (double)(old->count + new->count);
}
