/* --gen-c-parser. Forms are listed by key; their syntaxes, steps and texts are shared. */
#include "backends/c/headers.h"
#include "backends/c/instrs_rules.h"
#include "backends/c/parser_forms.h"
#include "backends/support/budget.h"
#include "backends/target/fields.h"
#include "backends/target/rules/machine.h"
#include "backends/target/rules/rules.h"

#include <ctype.h>
#include <limits.h>

typedef struct register_name {
    const char *text;
    const target_register *reg;
} register_name;

typedef ARRAY(register_name) register_name_list;

/* A row that is found by its text. */
typedef struct hashed_row {
    const char *text;
    size_t position;
} hashed_row;

typedef ARRAY(hashed_row) hashed_row_list;

typedef struct parser_tables {
    c_unit *unit;
    const target_machine *machine;
    bool heeds_case;
    c_strings texts;
    c_rows steps, syntaxes, forms, keys, names, features, tests;
    c_numbers runs;
    hashed_row_list hashed_keys, hashed_names;
    ARRAY(uint64_t) run;   /* being made */
    index_list run_starts; /* by the shape of a text: one more than its start in `runs` */
} parser_tables;

/* ---- Letter case ---- */

static const char *lower_case(pool *memory, const char *text)
{
    const char *capital = text;
    while (*capital && !isupper((unsigned char)*capital))
        capital++;
    if (!*capital)
        return text;
    char *lower = pool_string(memory, text);
    for (char *c = lower; *c; c++)
        *c = (char)tolower((unsigned char)*c);
    return lower;
}

static const char *folded(const parser_tables *tables, const char *text)
{
    return tables->heeds_case ? text : lower_case(tables->unit->memory, text);
}

/* Texts of one kind, each with what it stands for. */
typedef struct case_survey {
    pool memory;
    key_index lower;
    string_list texts;
    ARRAY(int64_t) meanings;
} case_survey;

/* Whether an earlier text differs only in case, and stands for something else. */
static bool needs_case(case_survey *seen, const char *text, int64_t meaning)
{
    size_t number =
        key_index_add_name(&seen->memory, &seen->lower, lower_case(&seen->memory, text));
    if (number == seen->texts.count) {
        ARRAY_PUSH(&seen->memory, &seen->texts, text);
        ARRAY_PUSH(&seen->memory, &seen->meanings, meaning);
    }
    return strcmp(seen->texts.items[number], text) != 0 && seen->meanings.items[number] != meaning;
}

static bool rows_need_case(const target_rule *choice)
{
    case_survey seen = { 0 };
    bool is_needed = false;
    for (size_t i = 0; i < choice->part_count; i++)
        if (choice->parts[i]->kind == RULE_ROW && choice->parts[i]->flags & RULE_PARSES)
            is_needed |= needs_case(&seen, choice->parts[i]->text, choice->parts[i]->value);
    pool_free(&seen.memory);
    return is_needed;
}

/* An alias's mnemonic is no more than another way to write some instruction's. */
static bool must_heed_case(const c_unit *unit, const parser_form_list *forms,
                           const register_name_list *names)
{
    case_survey mnemonics = { 0 }, registers = { 0 };
    bool is_needed = false;
    for (size_t i = 0; i < forms->count; i++)
        if (!forms->items[i].alias)
            is_needed |=
                needs_case(&mnemonics, forms->items[i].key, (int64_t)forms->items[i].instr->opcode);
    for (size_t i = 0; i < names->count; i++)
        is_needed |=
            needs_case(&registers, names->items[i].text, (int64_t)names->items[i].reg->number);
    const target_rules *rules = target_rules_of(unit->model);
    for (size_t i = 0; i < rules->count; i++)
        is_needed |= rules->items[i]->kind == RULE_CHOICE && rows_need_case(rules->items[i]);
    pool_free(&mnemonics.memory);
    pool_free(&registers.memory);
    return is_needed;
}

/* ---- The names of registers ---- */

static void add_name(const parser_tables *tables, register_name_list *names,
                     const target_register *reg, const char *text)
{
    pool *memory = tables->unit->memory;
    if (*text)
        ARRAY_PUSH(memory, names,
                   (register_name){
                       pool_printf(memory, "%s%s", tables->machine->register_prefix, text), reg });
}

/* A form is found through the register that classes list. */
static register_name_list register_names(const parser_tables *tables)
{
    const target_registers *registers = target_registers_of(tables->unit->model);
    register_name_list names = { 0 };
    for (size_t i = 0; i < registers->count; i++) {
        const target_register *reg = &registers->items[i];
        const register_note *note = &tables->machine->register_notes[reg->number];
        const td_value *others =
            reg->record == reg->original ? td_record_get(reg->record, "AltNames") : NULL;
        const target_register *found = note->listed ? note->listed : reg;
        if (!note->listed || strcmp(reg->asm_name, found->asm_name) != 0)
            add_name(tables, &names, found, *reg->asm_name ? reg->asm_name : reg->name);
        for (size_t j = 0; j < list_count(others); j++)
            add_name(tables, &names, found, text_or_empty(td_value_item(others, j)));
        for (size_t j = 0; j < note->other_names.count; j++)
            add_name(tables, &names, found, note->other_names.items[j]);
    }
    return names;
}

static int compare_names(const void *left, const void *right, const void *context)
{
    (void)context;
    const register_name *a = left, *b = right;
    return strcmp(a->text, b->text);
}

static void add_register_names(parser_tables *tables, register_name_list *names)
{
    for (size_t i = 0; i < names->count; i++)
        names->items[i].text = folded(tables, names->items[i].text);
    ARRAY_SORT(names, compare_names, NULL);
    for (size_t i = 0; i < names->count; i++) {
        const target_register *reg = names->items[i].reg;
        const target_condition *needs = tables->machine->register_notes[reg->number].name_condition;
        if (!i || strcmp(names->items[i - 1].text, names->items[i].text) != 0)
            ARRAY_PUSH(tables->unit->memory, &tables->hashed_names,
                       (hashed_row){ names->items[i].text, i });
        C_APPEND(&tables->names, prefix_reg_name_row,
                 .text = c_strings_add(&tables->texts, names->items[i].text), .reg = reg->number,
                 .first_test = needs ? c_share_tests(&tables->features, needs) : 0,
                 .test_count = needs ? needs->count : 0);
    }
    C_APPEND(&tables->names, prefix_reg_name_row, 0);
}

/* ---- Forms ---- */

static size_t add_step(parser_tables *tables, const asm_piece *piece, operand_rule found)
{
    const target_operand_ref *operand = &piece->operand;
    return C_SHARE(&tables->steps, prefix_parse_step, .rule = c_rule_number(found.rule),
                   .text = c_strings_add(&tables->texts, piece->text),
                   .needed_call = c_call_number(found.missing), .operand = operand->first,
                   .count = operand->count, .is_unruled = !found.rule && !found.is_plain,
                   .has_own_text = operand->count && (operand->type->print || *piece->modifier));
}

static size_t add_steps(parser_tables *tables, const parser_form *form)
{
    pool *memory = tables->unit->memory;
    size_t shape = target_text_shape(tables->unit->model, form->instr, &form->format);
    ARRAY_RESERVE(memory, &tables->run_starts, shape + 1);
    if (tables->run_starts.items[shape])
        return tables->run_starts.items[shape] - 1;

    tables->run.count = 0;
    for (size_t i = 0; i < form->format.pieces.count; i++) {
        operand_rule found = target_piece_rule(tables->unit->model, form->instr, &form->format, i);
        ARRAY_PUSH(memory, &tables->run, add_step(tables, &form->format.pieces.items[i], found));
    }
    ARRAY_PUSH(memory, &tables->run, 0);
    size_t start = c_numbers_add_run(&tables->runs, tables->run.items, tables->run.count);
    tables->run_starts.items[shape] = start + 1;
    return start;
}

/* A test that only a hook could make is left to the instruction's own check. */
static size_t add_tests(parser_tables *tables, const target_alias *alias)
{
    size_t first = tables->tests.count;
    for (size_t i = 0; alias && i < alias->pattern.tests.count; i++) {
        const operand_test *test = &alias->pattern.tests.items[i];
        if (test->kind != OPERAND_FITS || test->rule)
            c_append_operand_test(tables->unit, &tables->tests, test);
    }
    c_end_operand_tests(&tables->tests);
    return c_share_rows_from(&tables->tests, first);
}

static void add_form(parser_tables *tables, const parser_form *form)
{
    budget_focus(form->alias ? form->alias->record : form->instr->record);
    size_t head = c_strings_add(&tables->texts, form->format.head);
    size_t syntax =
        C_SHARE(&tables->syntaxes, prefix_syntax, .head = head, .steps = add_steps(tables, form),
                .tests = add_tests(tables, form->alias),
                .first_test = c_share_tests(&tables->features, form->condition),
                .test_count = form->condition->count);
    C_APPEND(&tables->forms, prefix_parse_form, .opcode = form->instr->opcode, .syntax = syntax);
}

static int compare_keys(const void *left, const void *right, const void *context)
{
    (void)context;
    const parser_form *a = left, *b = right;
    return strcmp(a->key, b->key);
}

/* Returns whether an operand follows any mnemonic directly. */
static bool add_forms(parser_tables *tables, parser_form_list *forms)
{
    for (size_t i = 0; i < forms->count; i++)
        forms->items[i].key = folded(tables, forms->items[i].key);
    ARRAY_SORT(forms, compare_keys, NULL);

    bool has_open_keys = false;
    for (size_t i = 0; i < forms->count; i++) {
        const parser_form *form = &forms->items[i];
        if (!i || strcmp(form[-1].key, form->key) != 0) {
            ARRAY_PUSH(tables->unit->memory, &tables->hashed_keys,
                       (hashed_row){ form->key, tables->keys.count });
            C_APPEND(&tables->keys, prefix_parse_key,
                     .text = c_strings_add(&tables->texts, form->key), .first_form = i);
        }
        has_open_keys |= !*form->format.head && form->format.pieces.count && *form->key &&
                         !strchr(" $", *form->key);
        add_form(tables, form);
    }
    C_APPEND(&tables->keys, prefix_parse_key, .first_form = forms->count);
    return has_open_keys;
}

/* ---- The header ---- */

/* As prefix_first_slot() describes it. Three slots in four are free. */
static void define_hash_table(c_writer *w, const char *name, const char *count_name,
                              const hashed_row_list *rows)
{
    size_t count = 4 * rows->count + 1, end = count;
    uint64_t *slots = POOL_ARRAY(w->unit->memory, uint64_t, count + rows->count + 1);
    for (size_t i = 0; i < rows->count; i++) {
        uint32_t hash = 0;
        for (const char *c = rows->items[i].text; *c; c++)
            hash = prefix_hash_char(hash, *c);
        size_t slot = prefix_first_slot(hash, count);
        for (; slots[slot]; slot++)
            budget_spend(1);
        slots[slot] = rows->items[i].position + 1;
        end = slot > end ? slot : end;
    }
    c_numbers table = { .memory = w->unit->memory };
    for (size_t slot = 0; slot <= end; slot++)
        c_numbers_add(&table, slots[slot]);
    c_numbers_add(&table, 0);
    C_DEFINE_CONSTANTS(w, { .name = count_name, .value = count });
    c_define_numbers(w, name, &table, NULL);
}

/* These tell the search for a register's name when to give up. */
static void define_name_bounds(c_writer *w, const parser_tables *tables)
{
    const hashed_row_list *names = &tables->hashed_names;
    bool is_used[UCHAR_MAX + 1] = { false };
    size_t longest = 0;
    for (size_t i = 0; i < names->count; i++) {
        size_t length = 0;
        for (; names->items[i].text[length]; length++)
            is_used[(unsigned char)names->items[i].text[length]] = true;
        longest = length > longest ? length : longest;
    }
    c_numbers characters = { .memory = w->unit->memory };
    for (int c = 0; c <= UCHAR_MAX; c++) {
        unsigned own = (unsigned)(tables->heeds_case ? c : tolower(c));
        c_numbers_add(&characters, (is_used[own] ? own : 0) |
                                       (isalnum(c) || c == '_' ? PREFIX_NAME_CHAR_IS_WORDY : 0));
    }
    C_DEFINE_CONSTANTS(
        w, { .name = "PREFIX_LONGEST_REG_NAME", .value = longest + 1, .comment = "with its NUL" });
    c_define_numbers(w, "prefix_reg_name_chars", &characters, "By character.");
}

static parser_tables new_tables(c_unit *unit)
{
    parser_tables tables = {
        .unit = unit,
        .machine = target_machine_of(unit->model),
        .texts.memory = unit->memory,
        .steps = C_ROWS(unit, prefix_parse_step),
        .syntaxes = C_ROWS(unit, prefix_syntax),
        .forms = C_ROWS(unit, prefix_parse_form),
        .keys = C_ROWS(unit, prefix_parse_key),
        .names = C_ROWS(unit, prefix_reg_name_row),
        .features = C_NAMED_ROWS(unit, prefix_feature_test),
        .tests = C_ROWS(unit, prefix_operand_test),
        .runs.memory = unit->memory,
    };
    C_APPEND(&tables.steps, prefix_parse_step, 0); /* step 0 ends a run */
    return tables;
}

static void define_tables(c_writer *w, parser_form_list *forms)
{
    parser_tables tables = new_tables(w->unit);
    register_name_list names = register_names(&tables);
    tables.heeds_case = must_heed_case(w->unit, forms, &names);
    add_register_names(&tables, &names);
    bool has_open_keys = add_forms(&tables, forms);

    c_numbers comments = { .memory = w->unit->memory };
    for (size_t i = 0; i < tables.machine->comments.count; i++)
        if (*tables.machine->comments.items[i])
            c_numbers_add(&comments,
                          c_strings_add(&tables.texts, tables.machine->comments.items[i]));
    c_numbers_add(&comments, 0);

    C_DEFINE_CONSTANTS(
        w, { .name = "PREFIX_NUM_KEYS", .value = tables.keys.count - 1 },
        { .name = "PREFIX_HAS_OPEN_KEYS",
          .value = has_open_keys,
          .comment = "an operand may continue a mnemonic" },
        { .name = "PREFIX_HEEDS_CASE", .value = tables.heeds_case },
        { .name = "PREFIX_HAS_OPTIONAL_COMMAS", .value = tables.machine->has_optional_commas });
    c_define_strings(w, "prefix_parse_texts", &tables.texts, NULL);
    c_define_numbers(w, "prefix_comment_marks", &comments, "In prefix_parse_texts; 0 ends them.");
    c_define_rows(w, "prefix_parser_features", &tables.features, NULL);
    c_define_rows(w, "prefix_reg_name_rows", &tables.names,
                  "By name; one without a name ends them.");
    define_hash_table(w, "prefix_reg_name_slots", "PREFIX_REG_NAME_SLOTS", &tables.hashed_names);
    define_name_bounds(w, &tables);
    c_define_rows(w, "prefix_parse_steps", &tables.steps, NULL);
    c_define_numbers(w, "prefix_parse_runs", &tables.runs, "Runs of steps, each ending with 0.");
    c_define_rows(w, "prefix_parse_tests", &tables.tests, NULL);
    c_define_rows(w, "prefix_syntaxes", &tables.syntaxes, NULL);
    c_define_rows(w, "prefix_parse_forms", &tables.forms, NULL);
    c_define_rows(w, "prefix_parse_keys", &tables.keys,
                  "In order; one more ends the forms of the last.");
    define_hash_table(w, "prefix_key_slots", "PREFIX_KEY_SLOTS", &tables.hashed_keys);
}

bool c_write_parser(c_writer *w)
{
    parser_form_list forms = { 0 };
    if (!target_encodings_of(w->unit->model) || !target_rules_of(w->unit->model) ||
        !c_read_parser_forms(w->unit, &forms))
        return false;

    c_begin_header(w, "reads instructions from assembly text", C_NEEDS_ENCODER_AND_PRINTER);
    c_template(w, "parser.declarations");
    c_begin_implementation(w);
    c_template(w, "parser.types");
    define_tables(w, &forms);
    c_template(w, "parser.hashes");
    c_template(w, "parser.state");
    c_template(w, "parser_words.functions");
    c_template(w, "rule_parsing.functions");
    c_template(w, "parser.functions");
    c_template(w, "parser_messages.functions");
    c_end_header(w);
    return true;
}
