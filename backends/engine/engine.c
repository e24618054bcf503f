#include "backends/engine/engine.h"

#include "backends/c/headers.h"
#include "backends/c/instrs.h"

#include <assert.h>

/* ---- What a header defines beside its code, as variables ---- */

/* clang-format off */
#define INSTRS_TABLES(CONSTANT, TABLE, STRUCT, STRINGS) \
    CONSTANT(PREFIX_NUM_OPCODES) CONSTANT(PREFIX_NUM_REGS) CONSTANT(PREFIX_NUM_REGCLASSES) \
    CONSTANT(PREFIX_NUM_ALTNAMES) CONSTANT(PREFIX_NUM_HWMODES) CONSTANT(PREFIX_NUM_IMPLICATIONS) \
    CONSTANT(PREFIX_NUM_GAPS) CONSTANT(PREFIX_NUM_HOOK_TEXTS) \
    CONSTANT(PREFIX_IS_BIG_ENDIAN) CONSTANT(PREFIX_WORD_SIZE) \
    CONSTANT(PREFIX_PRINTED_NAMES) CONSTANT(PREFIX_MEMORY_SIZE) \
    CONSTANT(PREFIX_LISTED_CONDITIONS) TABLE(prefix_condition, prefix_conditions) \
    STRUCT(prefix_opcode_names) STRUCT(prefix_reg_names) STRUCT(prefix_regclass_names) \
    STRUCT(prefix_feature_names) STRUCT(prefix_feature_record_names) \
    STRUCT(prefix_hw_mode_names) STRUCT(prefix_cpu_names) \
    STRINGS(prefix_name_pool) STRINGS(prefix_mnemonic_pool) STRINGS(prefix_gap_pool) \
    STRINGS(prefix_rule_texts) \
    TABLE(uint64_t, prefix_name_offsets) TABLE(uint64_t, prefix_name_order) \
    TABLE(uint64_t, prefix_reg_encodings) TABLE(uint64_t, prefix_reg_spellings) \
    TABLE(prefix_regclass_row, prefix_regclass_rows) TABLE(prefix_reg, prefix_regclass_lists) \
    TABLE(uint64_t, prefix_regclass_bitmaps) TABLE(uint64_t, prefix_regclasses_by_mode) \
    TABLE(prefix_implication, prefix_implications) TABLE(uint64_t, prefix_feature_lists) \
    TABLE(uint64_t, prefix_feature_starts) TABLE(prefix_operand_desc, prefix_operand_descs) \
    TABLE(prefix_default, prefix_defaults) TABLE(uint64_t, prefix_operand_defaults) \
    TABLE(uint64_t, prefix_operand_gaps) TABLE(uint64_t, prefix_gap_texts) \
    TABLE(uint64_t, prefix_operand_rules) TABLE(prefix_reg, prefix_implicit_regs) \
    TABLE(prefix_feature_test, prefix_required_features) TABLE(prefix_traits, prefix_trait_rows) \
    TABLE(uint64_t, prefix_opcode_traits) TABLE(uint64_t, prefix_mnemonic_offsets) \
    TABLE(prefix_hook_arg, prefix_hook_args) TABLE(prefix_call_row, prefix_call_rows) \
    TABLE(text_pointer, prefix_missing_hook_texts) TABLE(prefix_rule, prefix_rules) \
    TABLE(uint64_t, prefix_rule_parts) TABLE(prefix_number_rule, prefix_number_rules) \
    TABLE(uint64_t, prefix_excluded_numbers) TABLE(uint64_t, prefix_rule_regs) \
    TABLE(prefix_reg_note, prefix_reg_notes) TABLE(uint64_t, prefix_reg_note_numbers) \
    TABLE(prefix_feature_test, prefix_rule_tests) TABLE(prefix_slice, prefix_memory_order) \
    TABLE(prefix_cpu_rule, prefix_default_features) TABLE(prefix_cpu_rule, prefix_mode_rules) \
    TABLE(prefix_cpu_rule, prefix_namespace_rules) TABLE(prefix_namespace, prefix_namespace_lists) \
    TABLE(prefix_rewrite, prefix_expansions) TABLE(prefix_rewrite, prefix_compressions) \
    TABLE(prefix_operand_test, prefix_rewrite_tests)

#define ASSEMBLER_TABLES(CONSTANT, TABLE, STRINGS) \
    CONSTANT(PREFIX_ENCODER_MODES) CONSTANT(PREFIX_NUM_KEYS) CONSTANT(PREFIX_KEY_SLOTS) \
    CONSTANT(PREFIX_REG_NAME_SLOTS) CONSTANT(PREFIX_LONGEST_REG_NAME) \
    CONSTANT(PREFIX_HAS_OPEN_KEYS) CONSTANT(PREFIX_HEEDS_CASE) \
    CONSTANT(PREFIX_HAS_OPTIONAL_COMMAS) STRINGS(prefix_parse_texts) \
    TABLE(prefix_slice, prefix_encoder_slices) TABLE(prefix_encoder_field, prefix_encoder_fields) \
    TABLE(prefix_unstored_operand, prefix_unstored_operands) TABLE(prefix_reg, prefix_regs_by_use) \
    TABLE(prefix_code_range, prefix_code_ranges) \
    TABLE(prefix_encoder_form, prefix_encoder_forms) TABLE(uint64_t, prefix_fixed_bits) \
    TABLE(uint64_t, prefix_opcode_forms) TABLE(uint64_t, prefix_opcode_bits) \
    TABLE(uint64_t, prefix_comment_marks) TABLE(prefix_feature_test, prefix_parser_features) \
    TABLE(prefix_reg_name_row, prefix_reg_name_rows) TABLE(prefix_parse_step, prefix_parse_steps) \
    TABLE(uint64_t, prefix_parse_runs) TABLE(prefix_operand_test, prefix_parse_tests) \
    TABLE(prefix_syntax, prefix_syntaxes) TABLE(prefix_parse_form, prefix_parse_forms) \
    TABLE(prefix_parse_key, prefix_parse_keys) TABLE(uint64_t, prefix_key_slots) \
    TABLE(uint64_t, prefix_reg_name_slots) TABLE(uint64_t, prefix_reg_name_chars)

#define DISASSEMBLER_TABLES(CONSTANT, TABLE, STRINGS) \
    CONSTANT(PREFIX_NUM_NAMESPACES) CONSTANT(PREFIX_DECODER_MODES) \
    CONSTANT(PREFIX_DECODER_IS_EMPTY) STRINGS(prefix_print_texts) \
    TABLE(uint64_t, prefix_reg_texts) TABLE(prefix_print_step, prefix_print_steps) \
    TABLE(uint64_t, prefix_print_runs) TABLE(uint64_t, prefix_print_heads) \
    TABLE(prefix_fork, prefix_forks) TABLE(prefix_move, prefix_moves) \
    TABLE(prefix_step_shortcut, prefix_step_shortcuts) TABLE(uint64_t, prefix_draft_counts) \
    TABLE(uint64_t, prefix_print_starts) TABLE(prefix_operand_test, prefix_alias_tests) \
    TABLE(prefix_feature_test, prefix_alias_features) TABLE(prefix_alias, prefix_aliases) \
    TABLE(uint64_t, prefix_first_aliases) TABLE(text_pointer, prefix_namespace_names) \
    TABLE(prefix_slice, prefix_decoder_slices) TABLE(uint64_t, prefix_regs_by_field) \
    TABLE(prefix_decoder_field, prefix_decoder_fields) \
    TABLE(prefix_feature_test, prefix_decoder_tests) TABLE(uint64_t, prefix_decoder_words) \
    TABLE(prefix_decoder_form, prefix_decoder_forms) TABLE(prefix_pattern, prefix_patterns) \
    TABLE(uint64_t, prefix_decoder_nodes) TABLE(prefix_tree, prefix_trees) \
    TABLE(uint64_t, prefix_tree_starts) CONSTANT(PREFIX_DECODER_SHARES_TREES) \
    TABLE(prefix_meaning, prefix_meanings) TABLE(uint64_t, prefix_meaning_tables) \
    TABLE(prefix_field_shortcut, prefix_field_shortcuts) TABLE(uint64_t, prefix_shared_roots)
/* clang-format on */

typedef const char *text_pointer;

#define DECLARE_CONSTANT(name) static int64_t name;
#define DECLARE_TABLE(type, name) static const type *name;
#define DECLARE_STRUCT(name) static prefix_name_list name;
#define DECLARE_STRINGS(name) static const char *name##_start;
INSTRS_TABLES(DECLARE_CONSTANT, DECLARE_TABLE, DECLARE_STRUCT, DECLARE_STRINGS)
ASSEMBLER_TABLES(DECLARE_CONSTANT, DECLARE_TABLE, DECLARE_STRINGS)
DISASSEMBLER_TABLES(DECLARE_CONSTANT, DECLARE_TABLE, DECLARE_STRINGS)

/* The code takes the address of a pool of strings. */
#define prefix_name_pool (*prefix_name_pool_start)
#define prefix_mnemonic_pool (*prefix_mnemonic_pool_start)
#define prefix_gap_pool (*prefix_gap_pool_start)
#define prefix_rule_texts (*prefix_rule_texts_start)
#define prefix_parse_texts (*prefix_parse_texts_start)
#define prefix_print_texts (*prefix_print_texts_start)

enum { PREFIX_FLAG_VARIADIC = 1 << C_FLAG_VARIADIC_BIT };

/* It compares numbers with constants, which are of no particular sign in a header. */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wsign-compare"
#include "backends/engine/template_code.h"
#pragma GCC diagnostic pop

/* ---- Loading ---- */

static c_kept_list loaded;

static const c_kept_table *find_table(const char *name, size_t item_size)
{
    size_t i = 0;
    while (i < loaded.count && strcmp(loaded.items[i].name, name) != 0)
        i++;
    assert(i < loaded.count && loaded.items[i].item_size == item_size);
    (void)item_size;
    return &loaded.items[i];
}

#define BIND_CONSTANT(name) (name) = (int64_t)find_table(#name, 0)->count;
#define BIND_TABLE(type, name) (name) = (const type *)find_table(#name, sizeof(type))->items;
#define BIND_STRUCT(name) memcpy(&(name), find_table(#name, sizeof(name))->items, sizeof(name));
#define BIND_STRINGS(name) name##_start = find_table(#name, 1)->items;

/* The model itself keeps to the other limits of template_types.h. */
static bool has_room(const c_unit *unit, const char *constant, size_t limit, const char *what)
{
    return find_table(constant, 0)->count <= limit ||
           report_record_error(unit->report, target_record(unit->model),
                               "asm and disasm take at most %zu %s", limit, what);
}

bool engine_load(c_unit *unit, engine_use use)
{
    loaded = (c_kept_list){ 0 };
    if (!c_make_tables(unit, c_write_instrs, &loaded) ||
        !c_make_tables(unit, c_write_encoder, &loaded) ||
        !c_make_tables(unit, c_write_parser, &loaded) ||
        !has_room(unit, "PREFIX_NUM_FEATURES", PREFIX_NUM_FEATURES, "features") ||
        !has_room(unit, "PREFIX_MAX_SIZE", PREFIX_MAX_SIZE, "bytes in an instruction"))
        return false;
    INSTRS_TABLES(BIND_CONSTANT, BIND_TABLE, BIND_STRUCT, BIND_STRINGS)
    ASSEMBLER_TABLES(BIND_CONSTANT, BIND_TABLE, BIND_STRINGS)
    if (use == ENGINE_ASSEMBLES)
        return true;

    if (!c_make_tables(unit, c_write_printer, &loaded) ||
        !c_make_tables(unit, c_write_decoder, &loaded))
        return false;
    DISASSEMBLER_TABLES(BIND_CONSTANT, BIND_TABLE, BIND_STRINGS)
    return true;
}

/* ---- Reading text ---- */

static void begin_reading(prefix_parser *parser, const prefix_config *config,
                          const engine_text *source, prefix_inst *inst)
{
    prefix_begin_parser(parser, config, "", source->address, inst);
    parser->text = source->text;
    parser->end = source->length;
    parser->least_size = source->least_size;
    parser->takes_any_name = source->takes_any_name;
}

static void give_refusal(const prefix_parser *parser, engine_text *source)
{
    source->at = parser->refusal.place;
    if (!source->reason)
        return;
    enum { LONGEST = 1000 };
    char message[LONGEST];
    prefix_put_refusal(parser, message, sizeof message);
    buffer_text(source->reason, message);
}

int engine_assemble(const prefix_config *config, engine_text *source, prefix_inst *inst,
                    uint8_t *bytes)
{
    prefix_parser parser;
    begin_reading(&parser, config, source, inst);
    int result = prefix_run_parser(&parser);
    if (result < 0) {
        give_refusal(&parser, source);
        return result;
    }
    result = prefix_encode_unchecked(config, inst, bytes, PREFIX_MAX_SIZE);
    if (result < 0 && source->reason)
        buffer_text(source->reason, prefix_error_text(result));
    return result;
}

bool engine_evaluate(const prefix_config *config, engine_text *source, prefix_operand *value)
{
    prefix_parser parser;
    prefix_term term;
    begin_reading(&parser, config, source, NULL);
    parser.at = source->at;
    if (!prefix_read_sum(&parser, 1, 0, &term) || term.is_ended) {
        give_refusal(&parser, source);
        return false;
    }
    source->at = parser.at;
    *value = prefix_marked(term.value, term.addresses != 1);
    return true;
}

int engine_escaped_char(char c)
{
    return prefix_escaped_char(c);
}

bool engine_is_register(const char *name, size_t length)
{
    prefix_parser parser;
    begin_reading(&parser, NULL, &(engine_text){ .text = name, .length = length }, NULL);
    return prefix_end_of_register(&parser, 0) == length;
}

bool engine_is_mnemonic(const char *name, size_t length)
{
    return prefix_find_key('\0', name, length) != NULL;
}

/* Whether the text of any row of a table has the mark. `member` is the offset of its number. */
static bool rows_have(const char *name, size_t row_size, size_t member, const char *mark)
{
    const c_kept_table *table = find_table(name, row_size);
    for (size_t i = 0; i < table->count; i++) {
        uint32_t text;
        memcpy(&text, (const char *)table->items + i * row_size + member, sizeof text);
        if (strstr(prefix_parse_text(text), mark))
            return true;
    }
    return false;
}

#define ROWS_HAVE(table, type, member, mark)                                                       \
    rows_have(#table, sizeof(type), offsetof(type, member), mark)

bool engine_syntax_has(const char *mark)
{
    size_t size = find_table("prefix_rule_texts", 1)->count;
    for (size_t at = 0; at < size; at += strlen(prefix_rule_text(at)) + 1)
        if (strstr(prefix_rule_text(at), mark))
            return true;
    return ROWS_HAVE(prefix_syntaxes, prefix_syntax, head, mark) ||
           ROWS_HAVE(prefix_parse_steps, prefix_parse_step, text, mark) ||
           ROWS_HAVE(prefix_reg_name_rows, prefix_reg_name_row, text, mark);
}

/* ---- Encodings ---- */

size_t engine_size_of(const prefix_config *config, prefix_opcode opcode)
{
    return prefix_encoder_forms[prefix_opcode_forms[prefix_slot_of(config, opcode)]].size;
}

bool engine_is_relative(const prefix_inst *inst)
{
    const prefix_number_rule *branch = prefix_number_rules;
    return prefix_find_branch(inst, &branch) >= 0 && branch->branch == PREFIX_BRANCH_RELATIVE;
}

void engine_load_bits(const prefix_config *config, const uint8_t *bytes, size_t size,
                      uint64_t *words)
{
    prefix_reading reading = { .size = size };
    prefix_load_bits(config, bytes, size, &reading);
    memcpy(words, reading.bits, sizeof reading.bits);
}

size_t engine_byte_position(const prefix_config *config, size_t byte, size_t size)
{
    return prefix_byte_position(config, byte, size);
}

/* ---- One operand ---- */

static const prefix_inst no_operands;

int engine_decode_code(const prefix_config *config, const target_rule *rule, uint64_t code,
                       prefix_operand *operand)
{
    prefix_coding coding = prefix_begin_coding(config, &no_operands, 0);
    bool fits = prefix_decode_inner(&coding, &prefix_rules[rule->serial], code, operand);
    if (coding.is_truncated)
        return PREFIX_ERROR_TRUNCATED;
    return fits ? 0 : PREFIX_ERROR_INVALID;
}

bool engine_encode_code(const prefix_config *config, const target_rule *rule,
                        prefix_operand operand, uint64_t *code)
{
    prefix_coding coding = prefix_begin_coding(config, &no_operands, 0);
    return prefix_encode_inner(&coding, &prefix_rules[rule->serial], &operand, code) &&
           !coding.literal_size;
}

prefix_operand engine_default_operand(const prefix_config *config, const target_instr *instr,
                                      size_t position)
{
    return prefix_default_operand(config, (prefix_opcode)instr->opcode, (unsigned)position);
}
