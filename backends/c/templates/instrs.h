// The declarations of prefix_instrs.h. The writers add the constants:
//   PREFIX_NUM_OPCODES PREFIX_NUM_REGS PREFIX_NUM_REGCLASSES PREFIX_NUM_ALTNAMES
//   PREFIX_NUM_FEATURES PREFIX_NUM_CPUS PREFIX_NUM_HWMODES PREFIX_MAX_OPERANDS
//   PREFIX_VARIADIC_SPARE PREFIX_FLAG_PSEUDO PREFIX_FLAG_CODEGEN_ONLY PREFIX_FLAG_ASM_PARSER_ONLY
//   PREFIX_FLAG_BRANCH PREFIX_FLAG_VARIADIC

//@ types
typedef uint32_t prefix_opcode;    /* a PREFIX_OP_ constant */
typedef uint32_t prefix_reg;       /* a PREFIX_REG_ constant */
typedef uint32_t prefix_regclass;  /* a PREFIX_REGCLASS_ constant */
typedef uint32_t prefix_feature;   /* a PREFIX_FEATURE_ constant */
typedef uint32_t prefix_hw_mode;   /* a PREFIX_HWMODE_ constant */
typedef uint32_t prefix_namespace; /* a PREFIX_NAMESPACE_ constant, from prefix_decoder.h */

//@ instructions
/* What the encoder, the printer and the decoder return in place of a length. */
enum {
    PREFIX_ERROR_OPCODE = -1,
    PREFIX_ERROR_NO_ENCODING = -2,
    PREFIX_ERROR_OPERAND_COUNT = -3,
    PREFIX_ERROR_OPERAND_KIND = -4,
    PREFIX_ERROR_REGISTER = -5,
    PREFIX_ERROR_IMMEDIATE = -6,
    PREFIX_ERROR_TIE = -7,
    PREFIX_ERROR_CAPACITY = -8,
    PREFIX_ERROR_INVALID = -9,
    PREFIX_ERROR_TRUNCATED = -10,
    PREFIX_ERROR_CONFIG = -11,
    PREFIX_ERROR_NOT_STORED = -12,
    PREFIX_ERROR_AMBIGUOUS = -13,
    PREFIX_ERROR_NO_TARGET = -14,
    PREFIX_ERROR_REACH = -15,
    PREFIX_ERROR_SYMBOL = -16,
    PREFIX_ERROR_SYNTAX = -17,
    PREFIX_ERROR_MNEMONIC = -18,
    PREFIX_ERROR_FEATURE = -19,
    PREFIX_ERROR_MISSING_HOOK = -100 /* and below: each hook or rule has a code of its own */
};

/* Describes an error; names a missing hook, or an operand that has no rule. Never NULL. */
const char *prefix_error_text(int code);

/* What an operand holds. */
typedef enum prefix_operand_kind {
    PREFIX_OPERAND_NONE,
    PREFIX_OPERAND_REG,
    PREFIX_OPERAND_IMM,
    PREFIX_OPERAND_SYMBOL /* `imm` is a number by which the program knows it */
} prefix_operand_kind;

/* A register, an immediate or a symbol. */
typedef struct prefix_operand {
    prefix_operand_kind kind;
    prefix_reg reg;
    int64_t imm;
} prefix_operand;

/* An instruction. Its operands are flat: outputs, then inputs, each replaced by its parts. */
typedef struct prefix_inst {
    prefix_opcode opcode;
    unsigned operand_count;
    uint64_t address;
    bool soft_fail; /* from the decoder: the bits are valid, but their effect is unpredictable */
    prefix_operand operands[PREFIX_MAX_OPERANDS];
} prefix_inst;

/* Makes a register operand. */
static inline prefix_operand prefix_reg_operand(prefix_reg reg)
{
    prefix_operand operand = { PREFIX_OPERAND_REG, reg, 0 };
    return operand;
}

/* Makes an immediate operand. */
static inline prefix_operand prefix_imm_operand(int64_t imm)
{
    prefix_operand operand = { PREFIX_OPERAND_IMM, 0, imm };
    return operand;
}

/* Makes a symbol operand. */
static inline prefix_operand prefix_symbol_operand(int64_t symbol)
{
    prefix_operand operand = { PREFIX_OPERAND_SYMBOL, 0, symbol };
    return operand;
}

/* The bit that makes a register's number that of a virtual register, for rules that print such. */
#define PREFIX_VIRTUAL_REG 0x80000000U

/* Gives an operand a mark, which some rules print: a swizzle, say. It is kept in the member that
 * the operand's kind leaves unused, and is 0 at first. */
static inline prefix_operand prefix_marked(prefix_operand operand, uint32_t mark)
{
    if (operand.kind == PREFIX_OPERAND_REG)
        operand.imm = mark;
    else
        operand.reg = mark;
    return operand;
}

/* An operand's mark. */
static inline uint32_t prefix_mark_of(prefix_operand operand)
{
    return operand.kind == PREFIX_OPERAND_REG ? (uint32_t)operand.imm : operand.reg;
}

//@ config
/* A set of features. */
typedef struct prefix_features {
    uint64_t words[PREFIX_NUM_FEATURES / 64 + 1];
} prefix_features;

/* The order of an instruction's bytes. */
typedef enum prefix_byte_order { PREFIX_LITTLE_ENDIAN, PREFIX_BIG_ENDIAN } prefix_byte_order;

/* The flags of a configuration. */
enum {
    PREFIX_USE_ALIASES = 1,     /* print an alias where one applies */
    PREFIX_IGNORE_FEATURES = 2, /* take every requirement on features as met */
    PREFIX_STRICT = 4 /* guess nothing that a rule or a hook should say; check, then encode */
};

typedef struct prefix_hooks prefix_hooks;

/* What prefix_prepare_config() has worked out. A program leaves it alone. */
typedef struct prefix_preparation {
    prefix_features features; /* those that it was made for */
    uint32_t stamp;
    uint32_t namespace_rule; /* the row of prefix_namespace_rules whose list it had */
    uint8_t holds[PREFIX_NUM_CONDITIONS];
} prefix_preparation;

/* How to encode, print and decode. NULL, wherever one is taken, stands for all zeros. */
typedef struct prefix_config {
    prefix_features features;
    prefix_byte_order byte_order;
    unsigned word_size; /* if not 0: words of this size go in the order opposite to their bytes */
    prefix_hw_mode hw_mode;
    const prefix_namespace *namespaces; /* those to decode, in order; none means all */
    size_t namespace_count;
    unsigned flags;
    unsigned alt_names; /* a PREFIX_ALTNAME_ constant: which register names to print */
    const prefix_hooks *hooks;
    void *context; /* for the hooks */
    prefix_preparation prepared;
} prefix_config;

//@ hook_types
/* An argument written into a method's name, as in printImm<8>. */
typedef struct prefix_hook_arg {
    const char *text;
    bool has_value; /* whether it is a number or a known name */
    int64_t value;
} prefix_hook_arg;

/* What every hook is told. */
typedef struct prefix_hook_call {
    const prefix_config *config;
    const prefix_inst *inst;
    unsigned operand; /* a position in inst->operands; 0 for a whole instruction */
    const prefix_hook_arg *args;
    size_t arg_count;
    const char *modifier; /* printing ${op:modifier}; else "" */
    uint64_t mask;        /* encoding or decoding: the bits of the value that are stored */
    const uint64_t *bits; /* decoding: the whole instruction, least significant word first */
} prefix_hook_call;

/* Text being printed; prefix_printer.h has the functions that append to it. */
typedef struct prefix_text prefix_text;

/* Prints an operand. */
typedef void prefix_print_hook(const prefix_hook_call *call, prefix_text *out);

/* Tells whether an operand suits an alias. */
typedef bool prefix_alias_hook(const prefix_hook_call *call);

/* Replaces an operand's plain value by that of its field. Returns 0 or an error. */
typedef int prefix_encode_hook(const prefix_hook_call *call, uint64_t *value);

/* Adjusts an instruction's finished words, least significant first. Returns 0 or an error. */
typedef int prefix_post_encode_hook(const prefix_hook_call *call, uint64_t *bits);

/* Sets inst->operands[call->operand], and any parts after it. Returns 0 or an error. */
typedef int prefix_decode_hook(const prefix_hook_call *call, uint64_t field, prefix_inst *inst);

//@ functions
/* The flags of an operand. */
enum {
    PREFIX_OPERAND_READ = 1,
    PREFIX_OPERAND_WRITTEN = 2,
    PREFIX_OPERAND_TAKES_REG = 4,
    PREFIX_OPERAND_TAKES_IMM = 8,
    PREFIX_OPERAND_OPTIONAL = 16, /* it may be PREFIX_REG_NoRegister */
    PREFIX_OPERAND_PC_RELATIVE = 32
};

/* Describes a flat operand. */
typedef struct prefix_operand_desc {
    const char *name; /* "rd", or for a part "addr.base" */
    const char *type; /* the name of its record */
    prefix_regclass regclass;
    int16_t tie; /* the position of the operand that it must equal, or -1 */
    uint16_t flags;
} prefix_operand_desc;

/* Demands that a feature be on or off. Of each run of tests joined by or_next, one must pass.
 */
typedef struct prefix_feature_test {
    prefix_feature feature;
    bool present;
    bool or_next;
} prefix_feature_test;

/* Describes an instruction. */
typedef struct prefix_desc {
    const char *name;
    const char *mnemonic;
    unsigned size;  /* in bytes; 0 if the description gives none */
    uint32_t flags; /* PREFIX_FLAG_ bits */
    uint64_t ts_flags;
    const prefix_operand_desc *operands;
    unsigned operand_count;
    const prefix_reg *uses, *defs; /* registers read and written without being named */
    unsigned use_count, def_count;
    const prefix_feature_test *feature_tests; /* the features that it requires */
    unsigned feature_test_count;
} prefix_desc;

/* All zeros for an unknown opcode. */
prefix_desc prefix_describe(prefix_opcode opcode);

/* The position of an instruction's operand, or of its first part; -1 if there is none. */
int prefix_find_operand(prefix_opcode opcode, const char *name);

/* The names of records, or NULL for a number out of range. A feature goes by its Name. */
const char *prefix_opcode_name(prefix_opcode opcode);
const char *prefix_reg_name(prefix_reg reg);
const char *prefix_regclass_name(prefix_regclass regclass);
const char *prefix_feature_name(prefix_feature feature);
const char *prefix_hw_mode_name(prefix_hw_mode mode);
const char *prefix_cpu_name(size_t index);

/* Each is true if it found the name. A feature is found by its record's name too. */
bool prefix_find_opcode(const char *name, prefix_opcode *opcode);
bool prefix_find_reg(const char *name, prefix_reg *reg);
bool prefix_find_regclass(const char *name, prefix_regclass *regclass);
bool prefix_find_feature(const char *name, prefix_feature *feature);
bool prefix_find_hw_mode(const char *name, prefix_hw_mode *mode);

/* A register's HWEncoding; 0 for an unknown one. */
uint64_t prefix_reg_encoding(prefix_reg reg);

/* A class's registers, in order, in the configuration's hardware mode. */
const prefix_reg *prefix_regclass_members(const prefix_config *config, prefix_regclass regclass,
                                          size_t *count);

/* Whether a register is among them. Takes constant time. */
bool prefix_regclass_contains(const prefix_config *config, prefix_regclass regclass,
                              prefix_reg reg);

/* The member with the lowest encoding that agrees in the bits of `mask`, or 0. A placeholder,
 * such as a frame pointer that is yet to be chosen, comes after any other. */
prefix_reg prefix_regclass_find(const prefix_config *config, prefix_regclass regclass,
                                uint64_t encoding, uint64_t mask);

/* Whether a feature is on. */
bool prefix_has_feature(const prefix_features *features, prefix_feature feature);

/* Turns on a feature and all that it implies, or turns off a feature and all that implies it.
 */
void prefix_set_feature(prefix_features *features, prefix_feature feature, bool on);

/* Gives a CPU's features, implied ones included. False for an unknown CPU. */
bool prefix_cpu_features(const char *cpu, prefix_features *features);

/* Reads "cpu,+feature,-feature", where the CPU may be left out. False for an unknown name. */
bool prefix_parse_features(const char *text, prefix_features *features);

/* Makes the strict configuration, with aliases, that is right for "cpu,+feature,-feature". False
 * for an unknown name. */
bool prefix_init_config(prefix_config *config, const char *cpu);

/* Works out once what follows from the features, as prefix_init_config() does. That makes encoding,
 * decoding and printing quicker until they next change, and never alters a result. */
void prefix_prepare_config(prefix_config *config);

/* Gives the address that an instruction at inst->address jumps to. Returns the position of the
 * operand that says so, or an error. */
int prefix_branch_target(const prefix_config *config, const prefix_inst *inst, uint64_t *target);

/* Sets that operand, and returns likewise. After an error the instruction is unchanged. */
int prefix_set_branch_target(const prefix_config *config, prefix_inst *inst, uint64_t target);

/* Whether the configuration's features pass the tests. */
bool prefix_passes_tests(const prefix_config *config, const prefix_feature_test *tests,
                         size_t count);

/* Whether the configuration has the features that an instruction requires. */
bool prefix_supports(const prefix_config *config, prefix_opcode opcode);

// The writer adds the named hooks and closes the struct, so this section stays last.
//@ hooks_begin
/* Functions for what the description leaves to code. Any may be NULL. */
struct prefix_hooks {
    /* For operands that name no method. decode_operand finds the plain result in place. */
    prefix_print_hook *print_operand;
    prefix_encode_hook *encode_operand;
    prefix_decode_hook *decode_operand;

    /* Gives the form of a register that its class lists. */
    prefix_reg (*map_register)(const prefix_config *config, prefix_reg reg);

    /* These see every instruction, of `size` bytes so far, and return its length or an error. */
    int (*after_encode)(const prefix_hook_call *call, uint8_t *bytes, size_t size, size_t capacity);
    int (*after_decode)(const prefix_hook_call *call, const uint8_t *bytes, size_t size,
                        size_t length, prefix_inst *inst);

    /* For printing: the name of a symbol, or NULL if it has none. */
    const char *(*symbol_name)(const prefix_config *config, int64_t symbol);

    /* For parsing: what a name, which need not end with a NUL, stands for. That is an immediate,
     * which for a branch is an address, or a symbol. False if it is unknown. */
    bool (*find_symbol)(const prefix_config *config, const char *name, size_t length,
                        prefix_operand *value);
