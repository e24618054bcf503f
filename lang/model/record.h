/* Records: classes, defs, and the prototypes of defs that multiclasses and loops hold.
 *
 * A record is a shared layout, and a slot for each field's value. A slot is open while its value is
 * not concrete. In
 *
 *     class C<int n> { int Fixed = 4; int Next = !add(n, 1); }
 *
 * only Next is open. A bitmap after the slots marks the open ones, for resolving to visit. */
#ifndef TD_RECORD_H
#define TD_RECORD_H

#include "model/layout.h"
#include "model/lineage.h"

typedef struct td_parameter {
    td_name *short_name; /* as the source spells it; the field's name is qualified */
    td_field field;
    const td_value *initial; /* its default, or unset */
    td_loc loc;
    bool has_default, is_required, is_used;
} td_parameter;

/* The template arguments of a class or multiclass. NAME takes the position after the last. */
struct td_template {
    td_name *name;
    bool is_multiclass;
    td_depends mark;
    struct {
        td_parameter *items;
        size_t count;
    } parameters;
    size_t least_positional; /* how many reach as far as the last that is required */
    td_name *implicit_name;
};

typedef TD_VECTOR(const td_record *) td_record_list;

/* A def of a class. The start of its name is copied here, so that !instances can rule most defs out
 * without fetching them from memory. */
typedef struct td_descendant {
    const td_record *def;
    char name_start[16]; /* padded with NULs */
} td_descendant;

typedef TD_VECTOR(td_descendant) td_descendant_list;

typedef struct td_class {
    td_template template;
    const td_type *type;
    const td_record *record;
    td_lineage alone; /* the lineage that has only this class */
    uint64_t ancestor_paths;
    uint64_t seen_by; /* see td_lineages */
    /* Its defs among the catalog's first `defs_seen`: see td_update_descendants(). */
    td_descendant_list descendants;
    size_t defs_seen;
    uint32_t epoch_seen;
    td_record_span sorted_descendants;
} td_class;

/* An assert, or a dump if it has no condition. */
typedef struct td_check {
    td_loc loc;
    const td_value *condition, *message;
} td_check;

/* Immutable and shared. The asserts come before the dumps. */
typedef struct td_checks {
    size_t count;
    td_check items[];
} td_checks;

/* A `defm` that a record came through. */
typedef struct td_expansion {
    td_loc loc;
    const struct td_expansion *inner;
} td_expansion;

typedef enum td_record_kind {
    TD_RECORD_CLASS,
    TD_RECORD_NAMED,
    TD_RECORD_NAMELESS,
    TD_RECORD_HELPER
} td_record_kind;

struct td_record {
    const td_value *name; /* a plain string once the record is complete */
    const td_layout *layout;
    uint32_t *slots; /* the numbers of their values */
    unsigned capacity : 30;
    td_record_kind kind : 2;
    uint32_t serial;
    td_lineage *lineage;
    const td_checks *checks; /* or NULL */
    td_loc loc;
    const td_expansion *expansions; /* outermost first */
    const struct td_event *history; /* the observer's: see origin/history.h */
    union {
        td_class *class;
        const td_value *value; /* a def as a value, once there is one */
    };
};

td_record *td_record_new(td_model *m, td_record_kind kind, const td_value *name, td_loc loc);
td_record *td_record_copy(td_model *m, const td_record *record);

/* For a record that has no fields yet. */
void td_record_copy_fields(td_model *m, td_record *record, const td_record *from);

/* Takes back a prototype that nothing refers to any more. */
void td_record_discard(td_model *m, td_record *record);

/* Gives the record a layout that starts as its present one does. The caller fills the new slots. */
void td_record_widen(td_model *m, td_record *record, const td_layout *layout);

void td_record_add_checks(td_model *m, td_record *record, const td_check *checks, size_t count);

/* Made on first use, since most defs are never referred to. Its parents must all be known. */
static inline const td_value *td_def_value(const td_record *def)
{
    return def->value ? def->value : td_new_def_value(def);
}

/* Starts to fetch its first slots from memory. gcc would drop a call that only does that. */
static TD_IN_LINE void td_fetch_slots(const td_record *record)
{
    enum { SLOTS_PER_CACHE_LINE = 16, MOST_SLOTS = 256 };
    for (size_t i = 0; i < record->capacity && i < MOST_SLOTS; i += SLOTS_PER_CACHE_LINE)
        __builtin_prefetch(&record->slots[i]);
}

static inline uint64_t *td_open_slots(const td_record *record)
{
    return (uint64_t *)(record->slots + record->capacity);
}

/* A slot is open until its value is concrete. */
static inline void td_set_slot(td_record *record, uint32_t slot, const td_value *value)
{
    uint64_t *word = &td_open_slots(record)[slot / 64];
    uint64_t bit = (uint64_t)1 << slot % 64;
    *word = value->is_concrete ? *word & ~bit : *word | bit;
    record->slots[slot] = value->number;
}

/* The first open slot at or after `slot`, or TD_NO_SLOT. */
static inline uint32_t td_next_open_slot(const td_record *record, uint32_t slot)
{
    for (; slot < record->layout->count; slot = (slot | 63) + 1) {
        uint64_t word = td_open_slots(record)[slot / 64] >> slot % 64;
        if (word)
            return slot + (uint32_t)__builtin_ctzll(word);
    }
    return TD_NO_SLOT;
}

#endif
