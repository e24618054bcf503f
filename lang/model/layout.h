/* Layouts: which fields a record has, and in which slots. Records that gained the same fields in
 * the same way share one, and the way from one layout to the next is worked out only once.
 *
 *     class C { int A; int B; }       // the layout [A, B]
 *     def X : C;                      // the same layout
 *     def Y : C { int Z; }            // [A, B, Z], which extends it */
#ifndef TD_LAYOUT_H
#define TD_LAYOUT_H

#include "model/name.h"

struct td_field {
    td_name *name;
    const td_type *type;
    bool is_marked;
};

typedef struct td_layout {
    const td_field *const *fields; /* a prefix of the table's */
    uint32_t count;
    uint32_t number;
    struct td_field_table *table;
    td_model *model;
} td_layout;

/* Where a parent's slots go when a record inherits them. */
typedef struct td_merge {
    const td_layout *result;
    const uint32_t *targets; /* by the parent's slot */
} td_merge;

typedef struct td_layouts {
    const td_layout *empty;
    uint32_t count;
    td_pair_map fields[2]; /* by name and type, unmarked and marked */
    td_pair_map extended, merged;
} td_layouts;

#define TD_NO_SLOT UINT32_MAX

void td_layouts_init(td_model *m);

const td_field *td_field_of(td_name *name, const td_type *type, bool is_marked);

/* The layout must not have a field of that name. */
const td_layout *td_layout_extend(const td_layout *layout, const td_field *field);

/* A field that both have stays as `layout` declares it. */
const td_merge *td_layout_merge(const td_layout *layout, const td_layout *parent);

/* Never fails. */
uint32_t td_layout_search(const td_layout *layout, td_name *name);

static inline bool td_is_in_likely_slot(const td_layout *layout, const td_name *name)
{
    return name->likely_slot < layout->count &&
           layout->fields[name->likely_slot] == name->likely_field;
}

/* A name tends to have one slot in most layouts, since they start with the same classes. */
static inline uint32_t td_layout_find(const td_layout *layout, td_name *name)
{
    if (td_is_in_likely_slot(layout, name))
        return name->likely_slot;
    return name->is_field ? td_layout_search(layout, name) : TD_NO_SLOT;
}

#endif
