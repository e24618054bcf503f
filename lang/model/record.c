#include "model/record.h"

#include "model/bits.h"
#include "model/model.h"

/* Slots come in a few sizes, so that they can be recycled. A large record gets some to spare. */
enum { SLOT_GRAIN = 4, LARGE_RECORD = 512, SPARE_FRACTION = 8 };

static size_t storage_size(uint32_t capacity)
{
    return capacity * sizeof(uint32_t) + td_words_for(capacity) * sizeof(uint64_t);
}

/* Gives the record new storage that holds the slots of `from`, and room for `count` in all. */
static void store_slots(td_model *m, td_record *record, const td_record *from, uint32_t count)
{
    uint32_t held = from->layout->count;
    uint32_t capacity = (count + SLOT_GRAIN - 1) / SLOT_GRAIN * SLOT_GRAIN;
    td_spend(m, 1 + held / 32);
    uint32_t *slots = td_recycler_take(&m->recycler, storage_size(capacity));
    uint64_t *open = (uint64_t *)(slots + capacity);
    if (held)
        memcpy(slots, from->slots, held * sizeof *slots);
    for (size_t i = 0; i < td_words_for(capacity); i++)
        open[i] = i < td_words_for(held) ? td_open_slots(from)[i] : 0;
    record->slots = slots;
    record->capacity = capacity;
}

static td_record *take_record(td_model *m)
{
    td_check_limit(m, TD_OPTION_MAX_RECORDS, ++m->catalog.record_count);
    return td_recycler_take(&m->recycler, sizeof(td_record));
}

td_record *td_record_new(td_model *m, td_record_kind kind, const td_value *name, td_loc loc)
{
    td_record *record = take_record(m);
    *record = (td_record){ .name = name,
                           .layout = m->layouts.empty,
                           .kind = kind,
                           .lineage = &m->catalog.lineages.empty,
                           .loc = loc };
    return record;
}

td_record *td_record_copy(td_model *m, const td_record *record)
{
    td_record *copy = take_record(m);
    *copy = *record;
    store_slots(m, copy, record, record->layout->count);
    return copy;
}

void td_record_copy_fields(td_model *m, td_record *record, const td_record *from)
{
    if (from->layout->count)
        store_slots(m, record, from, from->layout->count);
    record->layout = from->layout;
}

void td_record_discard(td_model *m, td_record *record)
{
    td_recycle(&m->recycler, record->slots, storage_size(record->capacity));
    td_recycle(&m->recycler, record, sizeof *record);
    m->catalog.record_count--;
}

void td_record_widen(td_model *m, td_record *record, const td_layout *layout)
{
    if (layout->count > record->capacity) {
        td_record old = *record;
        uint32_t spare = layout->count >= LARGE_RECORD ? layout->count / SPARE_FRACTION : 0;
        store_slots(m, record, &old, layout->count + spare);
        td_recycle(&m->recycler, old.slots, storage_size(old.capacity));
    }
    record->layout = layout;
}

/* Copies only the dumps, or only the asserts. */
static void copy_checks(td_checks *to, const td_check *checks, size_t count, bool dumps)
{
    for (size_t i = 0; i < count; i++)
        if (!checks[i].condition == dumps)
            to->items[to->count++] = checks[i];
}

void td_record_add_checks(td_model *m, td_record *record, const td_check *checks, size_t count)
{
    const td_checks *old = record->checks ? record->checks : &(td_checks){ 0 };
    td_checks *all = td_arena_alloc(&m->arena, sizeof *all + (old->count + count) * sizeof *checks);
    all->count = 0;
    copy_checks(all, old->items, old->count, false);
    copy_checks(all, checks, count, false);
    copy_checks(all, old->items, old->count, true);
    copy_checks(all, checks, count, true);
    record->checks = all;
}
