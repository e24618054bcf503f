/* The defs of a class. Asking the evaluator takes a pass over all defs for each class, so once a
 * description has asked about very many, one more pass lists the defs of them all. */
#include "backends/target/model.h"

enum { SEPARATE_PASSES = 256 };

static void list_all(target_model *model)
{
    td_record_span defs = td_defs(model->td);
    for (size_t i = 0; i < defs.count; i++) {
        td_record_span classes = td_record_superclasses(defs.items[i]);
        for (size_t j = 0; j < classes.count; j++) {
            size_t number = key_index_add(model->memory, &model->class_defs.keys, &classes.items[j],
                                          sizeof(const td_record *));
            if (number == model->class_defs.count)
                ARRAY_PUSH(model->memory, &model->class_defs, (record_list){ 0 });
            ARRAY_PUSH(model->memory, &model->class_defs.items[number], defs.items[i]);
        }
    }
}

td_record_span target_defs_of_class(target_model *model, const char *name)
{
    if (model->classes_asked_about++ < SEPARATE_PASSES)
        return td_defs_derived_from(model->td, name);
    if (!model->class_defs.count)
        list_all(model);

    const td_record *class = td_find_class(model->td, name);
    size_t number = MEMO_FIND(&model->class_defs, &class, sizeof(const td_record *));
    if (number == KEY_ABSENT)
        return (td_record_span){ 0 };
    const record_list *defs = &model->class_defs.items[number];
    return (td_record_span){ defs->items, defs->count };
}
