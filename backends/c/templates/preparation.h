// The part of prefix_instrs.h that prepares a configuration for the short cuts of
// the *_shortcuts.h templates. The writer adds PREFIX_NUM_CONDITIONS, the room for answers, and
// PREFIX_LISTED_CONDITIONS.

//@ types
/* The first two conditions. The second stands for any that is not listed, and never holds. */
enum { PREFIX_CONDITION_ALWAYS, PREFIX_CONDITION_UNLISTED };

/* A stamp that is not likely in a configuration whose other members were set one by one. */
enum { PREFIX_PREPARED = 0x6B31D95F };

typedef struct prefix_condition {
    uint32_t first_test, test_count; /* in prefix_rule_tests */
} prefix_condition;

//@ functions
/* Whether a configuration has a rule's own list. A program could change a copy of it later. */
static inline bool prefix_has_namespaces_of(const prefix_config *config,
                                            const prefix_cpu_rule *rule)
{
    return config->namespace_count == rule->count &&
           (!rule->count || config->namespaces == &prefix_namespace_lists[rule->value]);
}

void prefix_prepare_config(prefix_config *config)
{
    prefix_config heedful = *prefix_config_or_default(NULL);
    heedful.features = config->prepared.features = config->features;
    for (size_t i = 0; i < PREFIX_LISTED_CONDITIONS; i++)
        config->prepared.holds[i] = prefix_passes_rule_tests(
            &heedful, prefix_conditions[i].first_test, prefix_conditions[i].test_count);
    config->prepared.holds[PREFIX_CONDITION_UNLISTED] = false;
    const prefix_cpu_rule *rule = prefix_namespace_rules;
    while (rule->count && !prefix_has_namespaces_of(config, rule))
        rule++;
    config->prepared.namespace_rule = (uint32_t)(rule - prefix_namespace_rules);
    config->prepared.stamp = PREFIX_PREPARED;
}

static inline uint64_t prefix_changed_features(const prefix_config *config, size_t word)
{
    return word <= prefix_feature_names.count / 64
               ? config->features.words[word] ^ config->prepared.features.words[word]
               : 0;
}

/* Whether the configuration is prepared for the features that it has and heeds, and has no hooks. A
 * short cut is taken only then, and gives what the long way would. */
static inline bool prefix_may_cut_short(const prefix_config *config)
{
    if (config->hooks || config->flags & PREFIX_IGNORE_FEATURES ||
        config->prepared.stamp != PREFIX_PREPARED)
        return false;
    /* Written out, so that no loop is left for all but the largest descriptions. */
    for (size_t i = 0; i <= prefix_feature_names.count / 64; i += 6)
        if (prefix_changed_features(config, i) | prefix_changed_features(config, i + 1) |
            prefix_changed_features(config, i + 2) | prefix_changed_features(config, i + 3) |
            prefix_changed_features(config, i + 4) | prefix_changed_features(config, i + 5))
            return false;
    return true;
}
