#include "model/type.h"

#include "model/model.h"

#include <stdlib.h>

static td_type *new_type(td_model *m, td_type_kind kind, const char *name)
{
    return TD_NEW(&m->arena, td_type, .kind = kind, .model = m, .name = name);
}

void td_types_init(td_model *m)
{
    m->types = (td_types){ .bit = new_type(m, TD_TYPE_BIT, "bit"),
                           .integer = new_type(m, TD_TYPE_INT, "int"),
                           .string = new_type(m, TD_TYPE_STRING, "string"),
                           .dag = new_type(m, TD_TYPE_DAG, "dag"),
                           .any_record = new_type(m, TD_TYPE_RECORD, "{}") };
}

const td_type *td_bits_type(td_model *m, uint64_t width)
{
    td_check_limit(m, TD_OPTION_MAX_BITS, width);
    while (m->types.bits_by_width.count <= width)
        TD_PUSH(&m->arena, m->types.bits_by_width, NULL);
    const td_type **known = &m->types.bits_by_width.items[width];
    if (!*known) {
        td_type *type = new_type(m, TD_TYPE_BITS, NULL);
        type->width = (uint32_t)width;
        *known = type;
    }
    return *known;
}

const td_type *td_list_type(const td_type *element)
{
    if (!element->list) {
        td_check_limit(element->model, TD_OPTION_MAX_NESTING, element->depth + 1);
        td_type *type = new_type(element->model, TD_TYPE_LIST, NULL);
        type->element = element;
        type->depth = element->depth + 1;
        ((td_type *)element)->list = type;
    }
    return element->list;
}

static int compare_class_names(const void *a, const void *b)
{
    return strcmp((*(const td_record *const *)a)->name->text,
                  (*(const td_record *const *)b)->name->text);
}

/* The type of the first `count` of the sorted classes, given that of one fewer. */
static const td_type *with_class(td_model *m, const td_type *fewer, const td_record *const *sorted,
                                 size_t count)
{
    td_type *type = td_pair_find(&m->types.with_class, fewer, sorted[count - 1]);
    if (type)
        return type;
    type = new_type(m, TD_TYPE_RECORD, NULL);
    type->classes.items = td_arena_copy(&m->arena, sorted, count * sizeof *sorted);
    type->classes.count = count;
    return td_pair_add(&m->arena, &m->types.with_class, fewer, sorted[count - 1], type);
}

const td_type *td_record_type(td_model *m, td_record_span classes)
{
    td_arena_mark mark = td_arena_save(&m->scratch);
    const td_record **sorted =
        td_arena_copy(&m->scratch, classes.items, classes.count * sizeof *sorted);
    qsort(sorted, classes.count, sizeof *sorted, compare_class_names);
    const td_type *type = m->types.any_record;
    for (size_t i = 0; i < classes.count; i++)
        type = with_class(m, type, sorted, i + 1);
    td_arena_release(&m->scratch, mark);
    return type;
}

static const char *record_type_text(const td_type *type)
{
    const char *text = type->classes.items[0]->name->text;
    if (type->classes.count == 1)
        return text;
    for (size_t i = 1; i < type->classes.count; i++)
        text = td_arena_printf(&type->model->arena, "%s, %s", text,
                               type->classes.items[i]->name->text);
    return td_arena_printf(&type->model->arena, "{%s}", text);
}

static const char *list_type_text(const td_type *type)
{
    const td_type *innermost = type;
    while (innermost->element)
        innermost = innermost->element;
    const char *middle = td_type_text(innermost);
    char *text =
        td_arena_alloc(&type->model->arena, type->depth * strlen("list<>") + strlen(middle) + 1);
    char *next = text;
    for (uint32_t i = 0; i < type->depth; i++)
        next = stpcpy(next, "list<");
    next = stpcpy(next, middle);
    memset(next, '>', type->depth);
    next[type->depth] = '\0';
    return text;
}

const char *td_type_text(const td_type *type)
{
    const char **name = &((td_type *)type)->name;
    if (*name)
        return *name;
    if (type->kind == TD_TYPE_BITS)
        *name = td_arena_printf(&type->model->arena, "bits<%u>", type->width);
    else
        *name = type->kind == TD_TYPE_LIST ? list_type_text(type) : record_type_text(type);
    return *name;
}

static bool has_class(const td_type *type, const td_record *class)
{
    return td_any_derives_from(type->model, type->classes, class);
}

/* Only a yes is remembered: a class that was declared ahead may gain parents later. */
static bool record_type_converts(const td_type *from, const td_type *to)
{
    td_model *m = from->model;
    if (td_pair_find(&m->types.convertible, from, to))
        return true;
    for (size_t i = 0; i < to->classes.count; i++)
        if (!has_class(from, to->classes.items[i]))
            return false;
    return td_pair_add(&m->arena, &m->types.convertible, from, to, m);
}

bool td_type_is_a(const td_type *type, const td_type *wanted)
{
    if (type == wanted)
        return true;
    if (type->kind != wanted->kind)
        return false;
    if (type->kind == TD_TYPE_LIST)
        return td_type_is_a(type->element, wanted->element);
    return type->kind == TD_TYPE_RECORD && record_type_converts(type, wanted);
}

bool td_type_converts(const td_type *from, const td_type *to)
{
    if (from == to)
        return true;
    switch (from->kind) {
    case TD_TYPE_BIT:
        return to->kind == TD_TYPE_INT || (to->kind == TD_TYPE_BITS && to->width == 1);
    case TD_TYPE_BITS:
        return to->kind == TD_TYPE_INT || (to->kind == TD_TYPE_BIT && from->width == 1);
    case TD_TYPE_INT:
        return to->kind == TD_TYPE_BIT || to->kind == TD_TYPE_BITS;
    case TD_TYPE_LIST:
        return to->kind == TD_TYPE_LIST && td_type_converts(from->element, to->element);
    case TD_TYPE_RECORD:
        return td_type_is_a(from, to);
    case TD_TYPE_STRING:
    case TD_TYPE_DAG:
        break;
    }
    return false;
}

static bool add_once(td_model *m, td_record_list *list, const td_record *class)
{
    td_spend(m, list->count / 8);
    for (size_t i = 0; i < list->count; i++)
        if (list->items[i] == class)
            return false;
    TD_PUSH(&m->scratch, *list, class);
    return true;
}

static const td_type *nearest_common_ancestors(const td_type *a, const td_type *b)
{
    td_model *m = a->model;
    td_arena_mark mark = td_arena_save(&m->scratch);
    td_record_list reached = { 0 }, common = { 0 };
    for (size_t i = 0; i < a->classes.count; i++)
        add_once(m, &reached, a->classes.items[i]);
    for (size_t i = 0; i < reached.count; i++) {
        td_record_span parents = reached.items[i]->lineage->parents;
        if (record_type_converts(b, reached.items[i]->class->type))
            TD_PUSH(&m->scratch, common, reached.items[i]);
        else
            for (size_t j = 0; j < parents.count; j++)
                add_once(m, &reached, parents.items[j]);
    }
    const td_type *type = td_record_type(m, (td_record_span){ common.items, common.count });
    td_arena_release(&m->scratch, mark);
    return type;
}

static const td_type *common_record_type(const td_type *a, const td_type *b)
{
    td_model *m = a->model;
    if (m->types.common_epoch != m->catalog.lineages.epoch)
        m->types.common = (td_pair_map){ 0 };
    m->types.common_epoch = m->catalog.lineages.epoch;
    const td_type *known = td_pair_find(&m->types.common, a, b);
    if (known)
        return known;
    td_type *common = (td_type *)nearest_common_ancestors(a, b);
    return td_pair_add(&m->arena, &m->types.common, a, b, common);
}

const td_type *td_common_type(const td_type *a, const td_type *b)
{
    if (a == b)
        return a;
    if (a->kind == TD_TYPE_RECORD && b->kind == TD_TYPE_RECORD)
        return common_record_type(a, b);
    if (td_type_converts(a, b))
        return b;
    if (td_type_converts(b, a))
        return a;
    if (a->kind != TD_TYPE_LIST || b->kind != TD_TYPE_LIST)
        return NULL;
    const td_type *element = td_common_type(a->element, b->element);
    return element ? td_list_type(element) : NULL;
}
