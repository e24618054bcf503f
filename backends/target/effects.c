/* An instruction may leave mayLoad, mayStore and hasSideEffects unset. They then come from the
 * nodes of its selection pattern, or of a `Pattern` def that selects it alone. */
#include "backends/target/model.h"

/* A pattern's effects are instruction flags, and two marks above them. */
enum {
    LOADS = 1 << TARGET_FLAG_LOAD,
    STORES = 1 << TARGET_FLAG_STORE,
    HAS_SIDE_EFFECTS = 1 << TARGET_FLAG_SIDE_EFFECTS,
    NEVER_MATCHES = 1 << TARGET_FLAG_COUNT,
    KNOWN = NEVER_MATCHES << 1
};

typedef struct effect_finder {
    target_model *model;
    uint32_t *by_serial;    /* of the nodes met so far */
    uint32_t *flags, *open; /* by opcode: those that are set, and those still undecided */
    size_t depth;
} effect_finder;

static bool lists(const td_value *list, const char *name)
{
    for (size_t i = 0; i < list_count(list); i++)
        if (list_def(list, i) && strcmp(td_record_name(list_def(list, i)), name) == 0)
            return true;
    return false;
}

static uint32_t intrinsic_effects(const td_value *properties)
{
    uint32_t effects = lists(properties, "IntrHasSideEffects") ? HAS_SIDE_EFFECTS : 0;
    if (lists(properties, "IntrNoMem"))
        return effects;
    if (lists(properties, "IntrReadMem"))
        return effects | LOADS;
    if (lists(properties, "IntrWriteMem"))
        return effects | STORES;
    bool is_confined = lists(properties, "IntrArgMemOnly") ||
                       lists(properties, "IntrInaccessibleMemOnly") ||
                       lists(properties, "IntrInaccessibleMemOrArgMemOnly");
    return effects | LOADS | STORES | (is_confined ? 0 : HAS_SIDE_EFFECTS);
}

static uint32_t pattern_effects(effect_finder *finder, const td_value *pattern);

static uint32_t read_node_effects(effect_finder *finder, const td_record *node)
{
    if (strcmp(td_record_name(node), "null_frag") == 0)
        return NEVER_MATCHES;
    if (td_record_is_a(node, "PatFrags"))
        return pattern_effects(finder, td_record_get(node, "Fragments"));

    const td_value *properties = td_record_get(node, "Properties");
    return (lists(properties, "SDNPMayLoad") ? LOADS : 0) |
           (lists(properties, "SDNPMayStore") ? STORES : 0) |
           (lists(properties, "SDNPSideEffect") ? HAS_SIDE_EFFECTS : 0) |
           (td_record_is_a(node, "Intrinsic")
                ? intrinsic_effects(td_record_get(node, "IntrProperties"))
                : 0);
}

/* Takes a node, a dag of nodes, or a list of dags. */
static uint32_t pattern_effects(effect_finder *finder, const td_value *pattern)
{
    const td_record *node = td_value_def(pattern);
    budget_spend(1);
    if (node) {
        uint32_t *known = &finder->by_serial[td_record_serial(node)];
        if (!*known) {
            *known = KNOWN;
            *known |= read_node_effects(finder, node);
        }
        return *known & ~(uint32_t)KNOWN;
    }
    if (finder->depth == TARGET_MAX_DEPTH ||
        (!value_if(pattern, TD_VALUE_DAG) && !value_if(pattern, TD_VALUE_LIST)))
        return 0;

    finder->depth++;
    uint32_t effects = pattern_effects(finder, td_dag_operator(pattern));
    for (size_t i = 0; i < td_value_count(pattern); i++)
        effects |= pattern_effects(finder, td_value_item(pattern, i));
    finder->depth--;
    return effects;
}

/* Counts the instructions in a pattern's result, and keeps the last. */
static size_t count_instrs(const target_model *model, const td_value *result, size_t depth,
                           const target_instr **last)
{
    budget_spend(1);
    if (!value_if(result, TD_VALUE_DAG) || depth == TARGET_MAX_DEPTH)
        return 0;
    const target_instr *instr = target_find_instr(model, td_value_def(td_dag_operator(result)));
    size_t count = instr != NULL;
    *last = instr ? instr : *last;
    for (size_t i = 0; i < td_value_count(result); i++)
        count += count_instrs(model, td_value_item(result, i), depth + 1, last);
    return count;
}

static const target_instr *only_result(const target_model *model, const td_record *pattern)
{
    const td_value *result = td_value_item(td_record_get(pattern, "ResultInstrs"), 0);
    const target_instr *instr = NULL;
    return count_instrs(model, result, 0, &instr) == 1 ? instr : NULL;
}

/* Sets those of the `open` flags that the pattern shows, and closes them if it can match. */
static void learn(effect_finder *finder, const td_value *pattern, size_t opcode)
{
    uint32_t *open = &finder->open[opcode];
    if (!*open || !(value_if(pattern, TD_VALUE_DAG) || list_count(pattern)))
        return;
    uint32_t effects = pattern_effects(finder, pattern);
    if (!(effects & NEVER_MATCHES)) {
        finder->flags[opcode] |= effects & *open;
        *open = 0;
    }
}

static void learn_from_pattern_defs(effect_finder *finder)
{
    target_model *model = finder->model;
    td_record_span patterns = td_defs_derived_from(model->td, "Pattern");
    for (size_t i = 0; i < patterns.count; i++) {
        td_fetch_records(patterns, i);
        budget_focus(patterns.items[i]);
        const target_instr *instr = only_result(model, patterns.items[i]);
        if (instr && finder->open[instr->opcode])
            learn(finder, td_record_get(patterns.items[i], "PatternToMatch"), instr->opcode);
    }
}

const uint32_t *target_infer_flags(target_model *model)
{
    static const char *const names[] = { "mayLoad", "mayStore", "hasSideEffects", "Pattern" };
    static const uint32_t effects[] = { LOADS, STORES, HAS_SIDE_EFFECTS };
    field_reader fields = { .names = names, .count = COUNT_OF(names) };
    const target_instrs *instrs = &model->instrs;
    effect_finder finder = {
        .model = model,
        .by_serial = POOL_ARRAY(model->memory, uint32_t, td_defs_by_serial(model->td).count),
        .flags = POOL_ARRAY(model->memory, uint32_t, instrs->count),
        .open = POOL_ARRAY(model->memory, uint32_t, instrs->count),
    };

    for (size_t i = 0; i < instrs->count; i++) {
        const td_value *values[COUNT_OF(names)];
        td_fetch_records(instrs->records, i);
        budget_focus(instrs->items[i].record);
        read_fields(model->memory, &fields, instrs->items[i].record, values);
        finder.flags[i] = instrs->items[i].flags;
        for (size_t j = 0; j < COUNT_OF(effects); j++)
            finder.open[i] |= value_if(values[j], TD_VALUE_UNSET) ? effects[j] : 0;
        learn(&finder, values[COUNT_OF(effects)], i);
    }
    learn_from_pattern_defs(&finder);

    /* With no pattern to say otherwise, an instruction may do anything. */
    for (size_t i = 0; i < instrs->count; i++)
        finder.flags[i] |= finder.open[i] & HAS_SIDE_EFFECTS;
    return finder.flags;
}
