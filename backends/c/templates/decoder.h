// prefix_decoder.h, with decoder_shortcuts.h between its sections. The writer adds
// PREFIX_NAMESPACE_Default, PREFIX_NUM_NAMESPACES, PREFIX_DECODER_MODES, PREFIX_DECODER_IS_EMPTY,
// PREFIX_DECODER_SHARES_TREES, PREFIX_DECODER_WORDS and PREFIX_DECODER_SIZES.

//@ declarations
/* A namespace's name, or NULL for a number out of range. */
const char *prefix_namespace_name(prefix_namespace space);

/* True if it found the name. */
bool prefix_find_namespace(const char *name, prefix_namespace *space);

/* Decodes the instruction at the start of the bytes and returns its length, or returns an error
 * and leaves *inst undefined. Never reads past `length`. */
int prefix_decode(const prefix_config *config, const uint8_t *bytes, size_t length,
                  uint64_t address, prefix_inst *inst);

//@ types
/* The bits that hold an operand; or the first 64, for a hook that decodes a whole instruction. */
typedef struct prefix_decoder_field {
    uint64_t mask;        /* the bits of its value that are known */
    uint64_t constant;    /* those that are always 1 */
    uint32_t call;        /* 0 for a plain operand */
    uint32_t encode_call; /* likewise */
    uint32_t rule;        /* in prefix_rules, or 0 */
    prefix_regclass regclass;
    uint32_t first_reg, reg_count; /* in prefix_regs_by_field; without any, the class is searched */
    uint32_t first_slice;
    uint16_t slice_count, operand;
    bool is_complete; /* whether a refusal by its hook rules out other instructions too */
    bool is_unruled;  /* it has no rule, and is not plain */
} prefix_decoder_field;

/* Which bits of a pattern are compared. */
typedef enum prefix_mask_kind {
    PREFIX_MASK_NEEDED, /* the fixed ones, and those without which its rules would refuse */
    PREFIX_MASK_FIXED,  /* those that must match */
    PREFIX_MASK_SOFT,   /* those that should */
    PREFIX_MASK_KINDS
} prefix_mask_kind;

/* What instructions share that differ only in their fixed bits. */
typedef struct prefix_decoder_form {
    uint32_t masks; /* in prefix_decoder_words, in the order of prefix_mask_kind */
    uint32_t first_field, first_test;
    uint16_t field_count, test_count, operand_count, fixed_bit_count, size;
    uint16_t condition;     /* that of its tests, in prefix_conditions */
    uint16_t tied, tied_to; /* if they differ: an operand with no field, and the one it copies */
    bool is_all_fields;     /* any operand but `tied` has its own field; no bits may fail softly */
    bool is_hook_optional;  /* the first field is the instruction's hook, and the rest stand in */
} prefix_decoder_form;

/* One encoding of an instruction. */
typedef struct prefix_pattern {
    prefix_opcode opcode;
    uint32_t bits; /* in prefix_decoder_words: the values of those in any of its masks */
    uint32_t form;
} prefix_pattern;

/* The patterns of one size, in one namespace and hardware mode, and the root of a tree that has
 * them, and perhaps others too. A node in prefix_decoder_nodes is a mask, the bit at
 * which it starts, and a child for each value of those bits. A leaf is 0, the patterns to try, and
 * 0 again. */
typedef struct prefix_tree {
    uint32_t size, root, first_pattern, pattern_count;
} prefix_tree;

//@ readings
const char *prefix_namespace_name(prefix_namespace space)
{
    return space < PREFIX_NUM_NAMESPACES ? prefix_namespace_names[space] : NULL;
}

bool prefix_find_namespace(const char *name, prefix_namespace *space)
{
    for (prefix_namespace each = 0; each < PREFIX_NUM_NAMESPACES; each++) {
        if (prefix_compare_name(name, '\0', prefix_namespace_names[each]) == 0) {
            *space = each;
            return true;
        }
    }
    return false;
}

/* What the bytes could be, when read as an instruction of one size. */
typedef struct prefix_reading {
    size_t size;
    uint64_t bits[PREFIX_DECODER_WORDS];
    const prefix_pattern *pattern; /* NULL once no pattern is left */
    const prefix_tree *tree;       /* that it is one of */
    size_t next;                   /* in prefix_decoder_nodes: the patterns after it */
} prefix_reading;

static inline uint64_t prefix_word_of(const prefix_reading *reading, size_t word)
{
    return reading->bits[PREFIX_DECODER_WORDS > 1 ? word : 0];
}

static inline uint32_t prefix_load_32(const uint8_t *bytes)
{
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

/* The first 8 bytes, or as many as there are, from the least significant. */
static inline uint64_t prefix_load_64(const uint8_t *bytes, size_t length)
{
    if (length >= 8)
        return prefix_load_32(bytes) | (uint64_t)prefix_load_32(bytes + 4) << 32;
    if (length >= 4) {
        size_t last = length - 4; /* the two halves overlap */
        return prefix_load_32(bytes) | (uint64_t)prefix_load_32(bytes + last) << last * 8;
    }
    uint64_t word = 0;
    while (length--)
        word = word << 8 | bytes[length];
    return word;
}

/* For the plain order. Any bytes past `length` are taken as 0. */
static inline void prefix_load_plainly(const uint8_t *bytes, size_t length, prefix_reading *reading)
{
    reading->bits[0] = prefix_load_64(bytes, length);
    for (size_t word = 1; word < PREFIX_DECODER_WORDS; word++)
        reading->bits[word] =
            word * 8 < length ? prefix_load_64(bytes + word * 8, length - word * 8) : 0;
}

/* The same for any order, and the reading's size. */
static void prefix_load_bits(const prefix_config *config, const uint8_t *bytes, size_t length,
                             prefix_reading *reading)
{
    for (size_t word = 0; word < PREFIX_DECODER_WORDS; word++)
        reading->bits[word] = 0;
    for (size_t word = 0; word < PREFIX_DECODER_WORDS && word * 8 < reading->size; word++) {
        uint64_t bits = 0;
        for (size_t i = word * 8; i < reading->size && i < word * 8 + 8; i++) {
            size_t position = prefix_byte_position(config, i, reading->size);
            bits |= (uint64_t)(position < length ? bytes[position] : 0) << i % 8 * 8;
        }
        reading->bits[word] = bits;
    }
    reading->bits[0] = prefix_reorder(config, reading->bits[0], reading->size, false);
}

/* Whether the bits differ from those of a pattern of the reading's size. */
static inline bool prefix_differs(const prefix_reading *reading, const prefix_pattern *pattern,
                                  prefix_mask_kind kind)
{
    size_t mask = prefix_decoder_forms[pattern->form].masks + kind * ((reading->size + 7) / 8);
    size_t i = 0;
    while (!((reading->bits[i] ^ prefix_decoder_words[pattern->bits + i]) &
             prefix_decoder_words[mask + i]))
        if (++i == PREFIX_DECODER_WORDS || i * 8 >= reading->size)
            return false;
    return true;
}

static inline bool prefix_has_features_for(const prefix_config *config,
                                           const prefix_decoder_form *form)
{
    return !form->test_count ||
           prefix_passes_tests(config, &prefix_decoder_tests[form->first_test], form->test_count);
}

static inline void prefix_next_pattern(const prefix_config *config, prefix_reading *reading)
{
    while (prefix_decoder_nodes[reading->next]) {
        size_t number = prefix_decoder_nodes[reading->next++];
        reading->pattern = &prefix_patterns[number];
        const prefix_decoder_form *form = &prefix_decoder_forms[reading->pattern->form];
        if (number - reading->tree->first_pattern < reading->tree->pattern_count &&
            !prefix_differs(reading, reading->pattern, PREFIX_MASK_FIXED) &&
            prefix_has_features_for(config, form))
            return;
    }
    reading->pattern = NULL;
}

/* Returns the place in prefix_decoder_nodes of the leaf's first pattern. */
static inline size_t prefix_find_leaf(size_t node, const prefix_reading *reading)
{
    while (prefix_decoder_nodes[node]) {
        size_t mask = prefix_decoder_nodes[node], bit = prefix_decoder_nodes[node + 1];
        size_t value = (size_t)(prefix_word_of(reading, bit / 64) >> bit % 64) & mask;
        node = prefix_decoder_nodes[node + 2 + value];
    }
    return node + 1;
}

/* False if the field holds some bit of its value twice, and the two differ. */
static inline bool prefix_read_field(const prefix_reading *reading,
                                     const prefix_decoder_field *field, uint64_t *value)
{
    uint64_t ones = 0, zeros = 0;
    const prefix_slice *slice = &prefix_decoder_slices[field->first_slice];
    for (unsigned i = 0; i < field->slice_count; i++, slice++) {
        uint64_t bits = reading->bits[slice->word] >> slice->shift;
        ones |= (bits & prefix_slice_mask(slice)) << slice->value_shift;
        zeros |= (~bits & prefix_slice_mask(slice)) << slice->value_shift;
    }
    *value = ones;
    return !(ones & zeros);
}

static prefix_operand prefix_plain_operand(const prefix_config *config,
                                           const prefix_decoder_field *field, uint64_t value)
{
    if (!field->regclass)
        return prefix_imm_operand((int64_t)value);

    prefix_operand operand = prefix_reg_operand(0);
    if (!field->reg_count)
        operand.reg = prefix_regclass_find(config, field->regclass, value, field->mask);
    else if (value < field->reg_count)
        operand.reg = prefix_regs_by_field[field->first_reg + value];
    if (!operand.reg)
        operand.kind = PREFIX_OPERAND_NONE;
    return operand;
}

static inline int prefix_decode_by_rule(prefix_coding *coding, const prefix_decoder_field *field,
                                        uint64_t stored, prefix_inst *inst)
{
    const prefix_rule *rule = &prefix_rules[field->rule];
    if (rule->kind != PREFIX_RULE_FIELD) /* it has no bits, so it is implied */
        return 0;
    coding->position = field->operand;
    if (prefix_decode_field_rule(coding, rule, stored | rule->code,
                                 &inst->operands[field->operand]))
        return 0;
    return coding->is_truncated ? PREFIX_ERROR_TRUNCATED : PREFIX_ERROR_INVALID;
}

/* For a field that has neither rule nor hook. */
static inline int prefix_decode_plainly(const prefix_config *config,
                                        const prefix_decoder_field *field, const prefix_inst *inst)
{
    if (field->is_unruled && config->flags & PREFIX_STRICT &&
        (field->call || !field->encode_call || !prefix_has_hook(config, field->encode_call)))
        return prefix_missing_rule(inst->opcode, field->operand);
    return field->call ? prefix_missing_hook(field->call) : 0;
}

/* A hook wins over a rule. For a plain operand it is decode_operand. */
static int prefix_decode_field(prefix_coding *coding, const prefix_reading *reading,
                               const prefix_decoder_field *field, prefix_inst *inst)
{
    const prefix_config *config = coding->config;
    prefix_decode_hook *hook = field->call ? prefix_decode_hook_of(config, field->call)
                                           : prefix_hooks_of(config)->decode_operand;
    uint64_t value;
    if (!prefix_read_field(reading, field, &value) && !hook &&
        (field->rule || config->flags & PREFIX_STRICT))
        return PREFIX_ERROR_INVALID;
    if (field->rule && !hook)
        return prefix_decode_by_rule(coding, field, value, inst);

    value |= field->constant;
    prefix_operand *operand = &inst->operands[field->operand];
    if (!field->call)
        *operand = prefix_plain_operand(config, field, value);
    int error;
    if (hook) {
        prefix_hook_call call = prefix_begin_call(config, inst, field->operand, field->call);
        call.mask = field->mask;
        call.bits = reading->bits;
        error = hook(&call, value, inst);
    } else {
        error = prefix_decode_plainly(config, field, inst);
    }
    if (error >= 0 && !field->call && operand->kind == PREFIX_OPERAND_NONE)
        return PREFIX_ERROR_INVALID;
    return error;
}

/* What an operand is that has no bits. */
static prefix_operand prefix_implied_operand(const prefix_config *config, const prefix_inst *inst,
                                             unsigned position)
{
    const prefix_operand_desc *desc =
        &prefix_operand_descs[prefix_traits_of(inst->opcode)->first_operand + position];
    if (desc->tie >= 0 && inst->operands[desc->tie].kind != PREFIX_OPERAND_NONE)
        return inst->operands[desc->tie];
    return prefix_default_operand(config, inst->opcode, position);
}

static inline prefix_coding prefix_begin_fields(const prefix_config *config,
                                                const prefix_reading *reading, const uint8_t *bytes,
                                                size_t length, const prefix_inst *inst)
{
    prefix_coding coding = prefix_begin_coding(config, inst, 0);
    coding.after = bytes + reading->size;
    coding.after_length = length - reading->size;
    return coding;
}

static inline prefix_operand prefix_no_operand(void)
{
    prefix_operand none = { PREFIX_OPERAND_NONE, 0, 0 };
    return none;
}

/* Makes an instruction of the reading's pattern, with operands that hold nothing yet. */
static inline void prefix_clear_operands(const prefix_reading *reading, prefix_inst *inst)
{
    const prefix_pattern *pattern = reading->pattern;
    const prefix_decoder_form *form = &prefix_decoder_forms[pattern->form];
    inst->opcode = pattern->opcode;
    inst->operand_count = form->operand_count;
    inst->soft_fail = prefix_differs(reading, pattern, PREFIX_MASK_SOFT);
    for (unsigned i = 0; i < form->operand_count; i++)
        inst->operands[i] = prefix_no_operand();
}

/* Gives the operands that no field has given. */
static inline void prefix_complete_operands(const prefix_config *config, prefix_inst *inst)
{
    /* A hook may have chosen another opcode, or fewer operands. */
    const prefix_traits *traits = prefix_traits_of(inst->opcode);
    for (unsigned i = 0; traits && i < traits->operand_count && i < inst->operand_count; i++)
        if (inst->operands[i].kind == PREFIX_OPERAND_NONE)
            inst->operands[i] = prefix_implied_operand(config, inst, i);
}

static inline int prefix_length_of(const prefix_coding *coding, const prefix_reading *reading)
{
    return (int)(reading->size + (coding->literal_size ? coding->literal_skip : 0) +
                 coding->literal_size);
}

/* Decodes the operands of the reading's pattern. After PREFIX_ERROR_INVALID, *is_final tells
 * whether the reading's other patterns are ruled out too. */
static int prefix_decode_pattern(const prefix_config *config, const prefix_reading *reading,
                                 const uint8_t *bytes, size_t length, prefix_inst *inst,
                                 bool *is_final)
{
    prefix_coding coding = prefix_begin_fields(config, reading, bytes, length, inst);
    prefix_clear_operands(reading, inst);
    const prefix_decoder_form *form = &prefix_decoder_forms[reading->pattern->form];
    const prefix_decoder_field *field = &prefix_decoder_fields[form->first_field];
    const prefix_decoder_field *end = field + form->field_count;
    if (form->is_hook_optional && prefix_decode_hook_of(config, field->call))
        end = field + 1;
    else if (form->is_hook_optional)
        field++;
    for (; field < end; field++) {
        int error = prefix_decode_field(&coding, reading, field, inst);
        if (error < 0) {
            *is_final = field->is_complete && prefix_decode_hook_of(config, field->call);
            return error;
        }
    }
    prefix_complete_operands(config, inst);
    return prefix_length_of(&coding, reading);
}

/* The trees of a namespace, from the shortest size up. */
static const prefix_tree *prefix_trees_of(const prefix_config *config, prefix_namespace space,
                                          size_t *count)
{
    size_t group = (size_t)space * PREFIX_DECODER_MODES + config->hw_mode % PREFIX_DECODER_MODES;
    *count = (size_t)prefix_tree_starts[group + 1] - prefix_tree_starts[group];
    return &prefix_trees[prefix_tree_starts[group]];
}

static inline size_t prefix_namespaces_to_try(const prefix_config *config)
{
    return config->namespace_count ? config->namespace_count : (size_t)PREFIX_NUM_NAMESPACES;
}

static inline prefix_namespace prefix_namespace_to_try(const prefix_config *config, size_t rank)
{
    return config->namespace_count ? config->namespaces[rank] : (prefix_namespace)rank;
}

//@ functions
/* The reading whose pattern has the most fixed bits, or NULL if none has a pattern. */
static prefix_reading *prefix_best_reading(prefix_reading *readings, size_t count)
{
    prefix_reading *best = NULL;
    for (size_t i = 0; i < count; i++)
        if (readings[i].pattern &&
            (!best || prefix_decoder_forms[readings[i].pattern->form].fixed_bit_count >=
                          prefix_decoder_forms[best->pattern->form].fixed_bit_count))
            best = &readings[i];
    return best;
}

static int prefix_decode_namespace(const prefix_config *config, prefix_namespace space,
                                   const uint8_t *bytes, size_t length, prefix_inst *inst)
{
    prefix_reading readings[PREFIX_DECODER_SIZES], *best;
    size_t tree_count, count = 0;
    const prefix_tree *trees = prefix_trees_of(config, space, &tree_count);
    readings[0].pattern = NULL;
    for (; count < PREFIX_DECODER_SIZES && count < tree_count && trees[count].size <= length;
         count++) {
        readings[count].size = trees[count].size;
        readings[count].tree = &trees[count];
        if (prefix_has_plain_order(config))
            prefix_load_plainly(bytes, trees[count].size, &readings[count]);
        else
            prefix_load_bits(config, bytes, trees[count].size, &readings[count]);
        readings[count].next = prefix_find_leaf(trees[count].root, &readings[count]);
        prefix_next_pattern(config, &readings[count]);
    }

    while ((best = prefix_best_reading(readings, count)) != NULL) {
        bool is_final = false;
        int result = prefix_decode_pattern(config, best, bytes, length, inst, &is_final);
        if (result != PREFIX_ERROR_INVALID)
            return result;
        if (is_final)
            best->pattern = NULL;
        else
            prefix_next_pattern(config, best);
    }
    return PREFIX_ERROR_INVALID;
}

/* Tries each namespace in turn, and in each reads the bytes once for each size. */
static int prefix_decode_by_sizes(const prefix_config *config, const uint8_t *bytes, size_t length,
                                  prefix_inst *inst)
{
    int size = PREFIX_ERROR_INVALID;
    for (size_t rank = 0; size == PREFIX_ERROR_INVALID && rank < prefix_namespaces_to_try(config);
         rank++) {
        prefix_namespace space = prefix_namespace_to_try(config, rank);
        if (space >= PREFIX_NUM_NAMESPACES)
            return PREFIX_ERROR_CONFIG;
        size = prefix_decode_namespace(config, space, bytes, length, inst);
    }
    return size;
}

/* Whether the bytes agree, as far as they go, with a pattern of this tree. */
static bool prefix_could_begin(const prefix_config *config, const prefix_tree *tree,
                               const uint8_t *bytes, size_t length)
{
    prefix_reading given, reading;
    uint64_t missing[PREFIX_DECODER_WORDS] = { 0 };
    given.size = reading.size = tree->size;
    prefix_load_bits(config, bytes, length, &given);
    for (size_t i = 0; i < tree->size; i++)
        if (prefix_byte_position(config, i, tree->size) >= length)
            missing[i / 8] |= (uint64_t)0xFF << i % 8 * 8;
    missing[0] = prefix_reorder(config, missing[0], tree->size, false);

    const prefix_pattern *pattern = &prefix_patterns[tree->first_pattern];
    for (size_t i = 0; i < tree->pattern_count; i++, pattern++) {
        const prefix_decoder_form *form = &prefix_decoder_forms[pattern->form];
        for (size_t j = 0; j < PREFIX_DECODER_WORDS && j * 8 < tree->size; j++)
            reading.bits[j] =
                given.bits[j] | (prefix_decoder_words[pattern->bits + j] & missing[j]);
        if (!prefix_differs(&reading, pattern, PREFIX_MASK_FIXED) &&
            prefix_has_features_for(config, form))
            return true;
    }
    return false;
}

static int prefix_explain_failure(const prefix_config *config, const uint8_t *bytes, size_t length)
{
    for (size_t rank = 0; rank < prefix_namespaces_to_try(config); rank++) {
        size_t count;
        const prefix_tree *trees =
            prefix_trees_of(config, prefix_namespace_to_try(config, rank), &count);
        for (size_t i = 0; i < count; i++)
            if (trees[i].size > length && prefix_could_begin(config, &trees[i], bytes, length))
                return PREFIX_ERROR_TRUNCATED;
    }
    return PREFIX_DECODER_IS_EMPTY != 0 ? PREFIX_ERROR_NO_ENCODING : PREFIX_ERROR_INVALID;
}

PREFIX_OUT_OF_LINE static int prefix_decode_the_long_way(const prefix_config *config,
                                                         const uint8_t *bytes, size_t length,
                                                         prefix_inst *inst)
{
    int size = prefix_decode_by_sizes(config, bytes, length, inst);
    if (size == PREFIX_ERROR_INVALID)
        return prefix_explain_failure(config, bytes, length);
    if (size < 0 || !config->hooks || !config->hooks->after_decode)
        return size;
    prefix_hook_call call = prefix_begin_call(config, inst, 0, 0);
    return config->hooks->after_decode(&call, bytes, (size_t)size, length, inst);
}

int prefix_decode(const prefix_config *config, const uint8_t *bytes, size_t length,
                  uint64_t address, prefix_inst *inst)
{
    config = prefix_config_or_default(config);
    inst->address = address;
    if (config->hw_mode >= PREFIX_NUM_HWMODES)
        return PREFIX_ERROR_CONFIG;
    if (PREFIX_DECODER_SHARES_TREES != 0 && prefix_has_plain_order(config) &&
        prefix_may_cut_short(config)) {
        int size = prefix_decode_at_once(config, bytes, length, inst);
        if (size >= 0)
            return size;
    }
    return prefix_decode_the_long_way(config, bytes, length, inst);
}
