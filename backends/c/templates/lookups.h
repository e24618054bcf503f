// The implementation of prefix_instrs.h. Each section follows the tables that it reads.

//@ slice_types
/* Consecutive bits of an instruction's word that hold consecutive bits of a value. */
typedef struct prefix_slice {
    uint8_t word, shift, value_shift, width;
} prefix_slice;

//@ begin
// clang-format off
#ifdef __cplusplus
#define PREFIX_ALL_ZERO {}
#else
#define PREFIX_ALL_ZERO { 0 }
#endif
// clang-format on

/* Keeps rare work out of a quick function, which then has the registers to itself. */
#ifdef __GNUC__
#define PREFIX_OUT_OF_LINE __attribute__((noinline))
#else
#define PREFIX_OUT_OF_LINE
#endif

static inline const prefix_config *prefix_config_or_default(const prefix_config *config)
{
    static const prefix_config defaults = PREFIX_ALL_ZERO;
    return config ? config : &defaults;
}

/* Where in memory the byte of this significance goes, in an instruction of `size` bytes. */
static inline size_t prefix_byte_position(const prefix_config *config, size_t byte, size_t size)
{
    size_t word = config->word_size, position = size - 1 - byte;
    if (word && size % word == 0)
        position = byte - byte % word + (word - 1 - byte % word);
    return config->byte_order == PREFIX_BIG_ENDIAN ? position : size - 1 - position;
}

static inline bool prefix_is_letter_or_digit(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
}

static inline bool prefix_is_among(char c, const char *characters)
{
    while (*characters && *characters != c)
        characters++;
    return *characters != '\0';
}

static inline uint64_t prefix_slice_mask(const prefix_slice *slice)
{
    return UINT64_MAX >> (64 - slice->width);
}

//@ name_types
/* A run of prefix_name_offsets, and the same run of prefix_name_order. */
typedef struct prefix_name_list {
    uint32_t first, count;
} prefix_name_list;

// prefix_opcode_names prefix_reg_names prefix_regclass_names prefix_feature_names
// prefix_feature_record_names prefix_hw_mode_names prefix_cpu_names

//@ names
static const char *prefix_name_in(prefix_name_list list, size_t number)
{
    if (number >= list.count)
        return NULL;
    return (const char *)&prefix_name_pool + prefix_name_offsets[list.first + number];
}

/* Orders a text that ends at its NUL, or at `end`, and a name. */
static inline int prefix_compare_name(const char *text, char end, const char *name)
{
    for (; *text && *text != end && *text == *name; text++)
        name++;
    return (*text == end ? 0 : (unsigned char)*text) - (unsigned char)*name;
}

static bool prefix_find_name(prefix_name_list list, const char *text, char end, uint32_t *found)
{
    uint32_t low = 0, high = list.count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        uint32_t number = prefix_name_order[list.first + middle];
        int order = prefix_compare_name(text, end, prefix_name_in(list, number));
        if (order == 0) {
            *found = number;
            return true;
        }
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return false;
}

const char *prefix_opcode_name(prefix_opcode opcode)
{
    return prefix_name_in(prefix_opcode_names, opcode);
}

const char *prefix_reg_name(prefix_reg reg)
{
    return prefix_name_in(prefix_reg_names, reg);
}

const char *prefix_regclass_name(prefix_regclass regclass)
{
    return prefix_name_in(prefix_regclass_names, regclass);
}

const char *prefix_feature_name(prefix_feature feature)
{
    return prefix_name_in(prefix_feature_names, feature);
}

const char *prefix_hw_mode_name(prefix_hw_mode mode)
{
    return prefix_name_in(prefix_hw_mode_names, mode);
}

const char *prefix_cpu_name(size_t index)
{
    return prefix_name_in(prefix_cpu_names, index);
}

bool prefix_find_opcode(const char *name, prefix_opcode *opcode)
{
    return prefix_find_name(prefix_opcode_names, name, '\0', opcode);
}

bool prefix_find_reg(const char *name, prefix_reg *reg)
{
    return prefix_find_name(prefix_reg_names, name, '\0', reg);
}

bool prefix_find_regclass(const char *name, prefix_regclass *regclass)
{
    return prefix_find_name(prefix_regclass_names, name, '\0', regclass);
}

bool prefix_find_feature(const char *name, prefix_feature *feature)
{
    return prefix_find_name(prefix_feature_names, name, '\0', feature) ||
           prefix_find_name(prefix_feature_record_names, name, '\0', feature);
}

bool prefix_find_hw_mode(const char *name, prefix_hw_mode *mode)
{
    return prefix_find_name(prefix_hw_mode_names, name, '\0', mode);
}

//@ register_types
typedef struct prefix_regclass_row {
    uint32_t first_member, member_count; /* in prefix_regclass_lists */
    prefix_reg lowest, span;             /* the registers that its bitmap covers */
    uint32_t bitmap;                     /* in prefix_regclass_bitmaps */
    uint32_t by_mode;                    /* in prefix_regclasses_by_mode; 0 if it does not vary */
} prefix_regclass_row;

//@ registers
uint64_t prefix_reg_encoding(prefix_reg reg)
{
    return reg < PREFIX_NUM_REGS ? prefix_reg_encodings[reg] : 0;
}

static const prefix_regclass_row *prefix_regclass_in_mode(const prefix_config *config,
                                                          prefix_regclass regclass)
{
    const prefix_regclass_row *row =
        &prefix_regclass_rows[regclass < PREFIX_NUM_REGCLASSES ? regclass : 0];
    prefix_hw_mode mode = prefix_config_or_default(config)->hw_mode;
    if (row->by_mode && mode < PREFIX_NUM_HWMODES)
        row = &prefix_regclass_rows[prefix_regclasses_by_mode[row->by_mode + mode]];
    return row;
}

const prefix_reg *prefix_regclass_members(const prefix_config *config, prefix_regclass regclass,
                                          size_t *count)
{
    const prefix_regclass_row *row = prefix_regclass_in_mode(config, regclass);
    *count = row->member_count;
    return &prefix_regclass_lists[row->first_member];
}

bool prefix_regclass_contains(const prefix_config *config, prefix_regclass regclass, prefix_reg reg)
{
    const prefix_regclass_row *row = prefix_regclass_in_mode(config, regclass);
    prefix_reg bit = reg - row->lowest;
    return bit < row->span && (prefix_regclass_bitmaps[row->bitmap + bit / 8] >> bit % 8 & 1);
}

/* Of two registers that a field stores alike: less than 0 if it should stand for the first, more if
 * for the second, and 0 if their order in the class decides. */
static inline int prefix_compare_claims(prefix_reg a, uint64_t a_encoding, prefix_reg b,
                                        uint64_t b_encoding)
{
    if (!prefix_reg_spellings[a] != !prefix_reg_spellings[b])
        return prefix_reg_spellings[a] ? -1 : 1;
    return (a_encoding > b_encoding) - (a_encoding < b_encoding);
}

prefix_reg prefix_regclass_find(const prefix_config *config, prefix_regclass regclass,
                                uint64_t encoding, uint64_t mask)
{
    size_t count;
    const prefix_reg *members = prefix_regclass_members(config, regclass, &count);
    prefix_reg best = 0;
    for (size_t i = 0; i < count; i++) {
        uint64_t own = prefix_reg_encodings[members[i]];
        if (((own ^ encoding) & mask) == 0 &&
            (!best || prefix_compare_claims(members[i], own, best, prefix_reg_encodings[best]) < 0))
            best = members[i];
    }
    return best;
}

//@ feature_types
typedef struct prefix_implication {
    prefix_feature feature, implied;
} prefix_implication;

//@ features
bool prefix_has_feature(const prefix_features *features, prefix_feature feature)
{
    return feature / 64 < sizeof features->words / sizeof *features->words &&
           (features->words[feature / 64] >> feature % 64 & 1);
}

static void prefix_add_feature(prefix_features *features, prefix_feature feature)
{
    features->words[feature / 64] |= (uint64_t)1 << feature % 64;
}

/* Turns on these features and all that they imply, or turns off these and all that imply them. */
static void prefix_switch_features(prefix_features *features, prefix_features changed, bool on)
{
    size_t count = PREFIX_NUM_IMPLICATIONS;
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (size_t i = 0; i < count; i++) {
            const prefix_implication *link = &prefix_implications[on ? count - 1 - i : i];
            prefix_feature from = on ? link->feature : link->implied;
            prefix_feature to = on ? link->implied : link->feature;
            if (prefix_has_feature(&changed, from) && !prefix_has_feature(&changed, to)) {
                prefix_add_feature(&changed, to);
                has_grown = true;
            }
        }
    }
    for (size_t i = 0; i < sizeof changed.words / sizeof *changed.words; i++)
        features->words[i] =
            on ? features->words[i] | changed.words[i] : features->words[i] & ~changed.words[i];
}

void prefix_set_feature(prefix_features *features, prefix_feature feature, bool on)
{
    prefix_features changed = { { 0 } };
    if (feature >= prefix_feature_names.count)
        return;
    prefix_add_feature(&changed, feature);
    prefix_switch_features(features, changed, on);
}

static bool prefix_add_cpu(const char *name, char end, prefix_features *features)
{
    prefix_features listed = { { 0 } };
    uint32_t cpu;
    if (!prefix_find_name(prefix_cpu_names, name, end, &cpu))
        return false;
    for (size_t i = prefix_feature_starts[cpu]; i < prefix_feature_starts[cpu + 1]; i++)
        prefix_add_feature(&listed, prefix_feature_lists[i]);
    prefix_switch_features(features, listed, true);
    return true;
}

bool prefix_cpu_features(const char *cpu, prefix_features *features)
{
    *features = prefix_config_or_default(NULL)->features;
    return prefix_add_cpu(cpu, '\0', features);
}

static bool prefix_apply_features(const char *text, prefix_features *features)
{
    while (*text) {
        prefix_feature feature;
        if (*text != '+' && *text != '-') {
            if (*text != ',' && !prefix_add_cpu(text, ',', features))
                return false;
        } else if (prefix_find_name(prefix_feature_names, text + 1, ',', &feature)) {
            prefix_set_feature(features, feature, *text == '+');
        } else {
            return false;
        }
        while (*text && *text++ != ',')
            continue;
    }
    return true;
}

bool prefix_parse_features(const char *text, prefix_features *features)
{
    *features = prefix_config_or_default(NULL)->features;
    return prefix_apply_features(text, features);
}

bool prefix_passes_tests(const prefix_config *config, const prefix_feature_test *tests,
                         size_t count)
{
    bool passed = false;
    config = prefix_config_or_default(config);
    for (size_t i = 0; i < count; i++) {
        passed =
            passed || prefix_has_feature(&config->features, tests[i].feature) == tests[i].present;
        if (tests[i].or_next)
            continue;
        if (!passed)
            return (config->flags & PREFIX_IGNORE_FEATURES) != 0;
        passed = false;
    }
    return true;
}

//@ descriptor_types
/* What the descriptors of like instructions share. */
typedef struct prefix_traits {
    uint64_t ts_flags;
    uint32_t flags, size;
    uint32_t first_operand, operand_count;       /* in prefix_operand_descs */
    uint32_t first_use, use_count;               /* in prefix_implicit_regs */
    uint32_t first_def, def_count;               /* likewise */
    uint32_t first_test, test_count;             /* in prefix_required_features */
    uint32_t first_rule;                         /* in prefix_operand_rules; 0 if it has none */
    uint32_t first_expansion, first_compression; /* the row that ends them, if it has none */
} prefix_traits;

/* What DefaultOps gives an operand. */
typedef struct prefix_default {
    uint64_t imm;
    prefix_reg reg;
    bool is_reg;
} prefix_default;

//@ descriptors
static inline const prefix_traits *prefix_traits_of(prefix_opcode opcode)
{
    return opcode < prefix_opcode_names.count ? &prefix_trait_rows[prefix_opcode_traits[opcode]]
                                              : NULL;
}

prefix_desc prefix_describe(prefix_opcode opcode)
{
    prefix_desc desc = PREFIX_ALL_ZERO;
    const prefix_traits *traits = prefix_traits_of(opcode);
    if (!traits)
        return desc;
    desc.name = prefix_opcode_name(opcode);
    desc.mnemonic = (const char *)&prefix_mnemonic_pool + prefix_mnemonic_offsets[opcode];
    desc.size = traits->size;
    desc.flags = traits->flags;
    desc.ts_flags = traits->ts_flags;
    desc.operands = &prefix_operand_descs[traits->first_operand];
    desc.operand_count = traits->operand_count;
    desc.uses = &prefix_implicit_regs[traits->first_use];
    desc.use_count = traits->use_count;
    desc.defs = &prefix_implicit_regs[traits->first_def];
    desc.def_count = traits->def_count;
    desc.feature_tests = &prefix_required_features[traits->first_test];
    desc.feature_test_count = traits->test_count;
    return desc;
}

int prefix_find_operand(prefix_opcode opcode, const char *name)
{
    prefix_desc desc = prefix_describe(opcode);
    for (unsigned i = 0; i < desc.operand_count; i++)
        if (prefix_compare_name(desc.operands[i].name, '\0', name) == 0 ||
            prefix_compare_name(desc.operands[i].name, '.', name) == 0)
            return (int)i;
    return -1;
}

bool prefix_supports(const prefix_config *config, prefix_opcode opcode)
{
    prefix_desc desc = prefix_describe(opcode);
    return desc.name && prefix_passes_tests(config, desc.feature_tests, desc.feature_test_count);
}

//@ call_types
/* A hook, with the arguments that one method gives it. */
typedef struct prefix_call_row {
    uint32_t member; /* its offset in prefix_hooks */
    uint32_t hook;   /* in prefix_missing_hook_texts */
    uint32_t first_arg, arg_count;
} prefix_call_row;

//@ calls
const char *prefix_error_text(int code)
{
    static const char *const texts[] = {
        "no error",
        "unknown opcode",
        "no encoding",
        "wrong number of operands",
        "wrong kind of operand",
        "register unknown or outside its class",
        "immediate does not fit",
        "tied operands differ",
        "buffer too small",
        "invalid instruction",
        "truncated instruction",
        "unknown hardware mode or decoder namespace",
        "the encoding has no bits for this operand",
        "the encoding stores another operand in the same way",
        "no operand says where the instruction jumps",
        "branch target out of reach",
        "unknown symbol",
        "unexpected text",
        "unknown mnemonic",
        "the CPU lacks a feature that the instruction needs",
    };
    if (code >= PREFIX_ERROR_FEATURE)
        return texts[code < 0 ? -code : 0];
    int missing = code <= PREFIX_ERROR_MISSING_HOOK ? PREFIX_ERROR_MISSING_HOOK - code : -1;
    if (missing >= 0 && missing < PREFIX_NUM_HOOK_TEXTS)
        return prefix_missing_hook_texts[missing];
    if (missing >= 0 && missing - PREFIX_NUM_HOOK_TEXTS < PREFIX_NUM_GAPS)
        return (const char *)&prefix_gap_pool + prefix_gap_texts[missing - PREFIX_NUM_HOOK_TEXTS];
    return "unknown error";
}

/* The error for one of an instruction's fixed operands that has neither rule nor hook. */
static inline int prefix_missing_rule(prefix_opcode opcode, unsigned position)
{
    size_t gap = prefix_operand_gaps[(size_t)prefix_traits_of(opcode)->first_operand + position];
    return PREFIX_ERROR_MISSING_HOOK - (int)(PREFIX_NUM_HOOK_TEXTS + gap);
}

static inline int prefix_missing_hook(size_t call)
{
    return PREFIX_ERROR_MISSING_HOOK - (int)prefix_call_rows[call].hook;
}

static inline const prefix_hooks *prefix_hooks_of(const prefix_config *config)
{
    static const prefix_hooks none = PREFIX_ALL_ZERO;
    return config && config->hooks ? config->hooks : &none;
}

static inline const void *prefix_hook_member(const prefix_config *config, size_t call)
{
    return (const char *)prefix_hooks_of(config) + prefix_call_rows[call].member;
}

/* For a hook of any kind. */
static inline bool prefix_has_hook(const prefix_config *config, size_t call)
{
    const unsigned char *bytes = (const unsigned char *)prefix_hook_member(config, call);
    for (size_t i = 0; i < sizeof(prefix_print_hook *); i++)
        if (bytes[i])
            return true;
    return false;
}

static inline prefix_print_hook *prefix_print_hook_of(const prefix_config *config, size_t call)
{
    return *(prefix_print_hook *const *)prefix_hook_member(config, call);
}

static inline prefix_alias_hook *prefix_alias_hook_of(const prefix_config *config, size_t call)
{
    return *(prefix_alias_hook *const *)prefix_hook_member(config, call);
}

static inline prefix_decode_hook *prefix_decode_hook_of(const prefix_config *config, size_t call)
{
    return *(prefix_decode_hook *const *)prefix_hook_member(config, call);
}

static inline prefix_hook_call prefix_begin_call(const prefix_config *config,
                                                 const prefix_inst *inst, unsigned operand,
                                                 size_t call)
{
    const prefix_call_row *row = &prefix_call_rows[call];
    prefix_hook_call result = { config,         inst, operand, &prefix_hook_args[row->first_arg],
                                row->arg_count, "",   0,       NULL };
    return result;
}
