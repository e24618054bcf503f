/* The passes over a program. */
#include "backends/assembler/program.h"
#include "backends/assembler/syntax.h"
#include "backends/support/budget.h"

enum {
    /* Sizes start at nothing, and so find the shortest forms that reach. But a size may also decide
     * its own operand and swing for ever, so after this many passes instructions only grow. */
    FREE_PASSES = 16,
    MAX_PASSES = 10000,
    MAX_ERRORS = 10000,
    STEPS_PER_STATEMENT = 8
};

/* ---- Instructions ---- */

/* Whether the text ends with the only symbol that it has, which no operator comes before. */
static bool ends_with_bare_symbol(const symbol_uses *uses, const char *text)
{
    if (!uses->last || uses->has_several || has_lone_dot(text) ||
        uses->last_name[name_length(uses->last_name)])
        return false;
    const char *before = uses->last_name;
    while (before > text && is_blank(before[-1]))
        before--;
    return before > text && (before[-1] == ',' || name_length(before - 1));
}

/* Most branches keep their distance from one pass to the next, and need not be read again. */
static void note_target(program *p, statement *branch, const prefix_inst *inst)
{
    uint64_t target;
    if (!ends_with_bare_symbol(&p->uses, branch->text) || !engine_is_relative(inst) ||
        prefix_branch_target(&p->config, inst, &target) < 0)
        return;
    const statement *label = &p->statements.items[p->uses.last->statement];
    if (label->kind == STATEMENT_LABEL && label->address == target) {
        branch->target = p->uses.last;
        branch->distance = target - branch->address;
    }
}

static bool keeps_distance(const program *p, const statement *branch)
{
    return branch->kind == STATEMENT_INSTRUCTION && branch->target &&
           p->statements.items[branch->target->statement].address - branch->address ==
               branch->distance;
}

static int try_instruction(program *p, engine_text *source, size_t least_size, bool takes_any_name)
{
    prefix_inst inst;
    current_statement(p)->target = NULL;
    *source = begin_text(p, current_statement(p)->text);
    source->least_size = least_size;
    source->takes_any_name = takes_any_name;
    int size = engine_assemble(&p->config, source, &inst,
                               (uint8_t *)buffer_reserve(&p->data, PREFIX_MAX_SIZE));
    if (size >= 0)
        note_target(p, current_statement(p), &inst);
    return size;
}

/* The name of a register is tried as a symbol only if the instruction fails otherwise. */
static int try_names(program *p, engine_text *source, size_t least_size)
{
    int size = try_instruction(p, source, least_size, false);
    if (size >= 0 || !p->has_register_names)
        return size;
    size = try_instruction(p, source, least_size, true);
    return p->uses.found_register ? size : try_instruction(p, source, least_size, false);
}

/* Whether an instruction that has no bytes, and so is left to a compiler, has this mnemonic. */
static bool is_pseudo(const program *p, const char *name, size_t length)
{
    for (prefix_opcode opcode = 0; length && prefix_opcode_name(opcode); opcode++) {
        const char *mnemonic = prefix_describe(opcode).mnemonic;
        if (!engine_size_of(&p->config, opcode) && strncmp(mnemonic, name, length) == 0 &&
            !mnemonic[length])
            return true;
    }
    return false;
}

/* What other assemblers take is better called out of scope than misspelled. */
static bool refuse_instruction(program *p, const engine_text *source, int error)
{
    if (!p->is_reporting)
        return false;
    const char *place = source->text + (source->at < source->length ? source->at : source->length);
    size_t length = name_length(place + (*place == '%'));
    if (error == PREFIX_ERROR_MNEMONIC && is_pseudo(p, place, length))
        return fail_at(
            p, place,
            "'%.*s' has no encoding of its own; write the instructions that it stands for",
            (int)length, place);
    if (error == PREFIX_ERROR_SYNTAX && *place == '%' && length && place[length + 1] == '(')
        return fail_at(p, place, "'%.*s' is not supported: there are no relocations",
                       (int)length + 1, place);
    return fail_in(p, source);
}

static bool run_instruction(program *p, size_t least_size)
{
    engine_text source;
    int size = try_names(p, &source, 0);
    if (size >= 0 && (size_t)size < least_size) {
        size = try_names(p, &source, least_size);
        size = size < 0 ? try_names(p, &source, 0) : size;
    }
    if (size < 0)
        return refuse_instruction(p, &source, size);
    p->data.length = (size_t)size;
    return true;
}

/* ---- Passes ---- */

static bool is_too_long(const program *p, const statement *each)
{
    return each->address - p->origin + each->size > p->input->max_size;
}

static bool passes_last_address(const statement *each)
{
    return each->size && each->address + (each->size - 1) < each->address;
}

/* Gives each statement its address. Gaps get their sizes, from what comes before them. */
static void lay_out(program *p)
{
    uint64_t address = p->origin = p->input->address;
    p->has_origin = p->input->has_address;
    p->layout++;
    for (p->current = 0; p->current < p->statements.count; p->current++) {
        statement *each = current_statement(p);
        each->address = address;
        if (each->kind == STATEMENT_GAP) {
            budget_spend(STEPS_PER_STATEMENT);
            run_gap(p, NULL);
        }
        p->has_origin |= each->kind != STATEMENT_LABEL && each->kind != STATEMENT_CONSTANT;
        address = each->address + each->size;
    }
    p->layout++;
}

/* A statement that fails takes some room, lest its own lack of it be why it fails. */
static void run_statement(program *p, bool may_shrink)
{
    statement *each = current_statement(p);
    budget_spend(STEPS_PER_STATEMENT);
    p->data.length = 0;
    bool is_data = each->kind == STATEMENT_DATA;
    each->has_failed = !(is_data ? run_data(p) : run_instruction(p, may_shrink ? 0 : each->size));
    each->is_settled =
        !p->uses.horizon && !p->uses.found_failed && !(each->has_failed && p->has_register_names);
    size_t size = p->data.length <= MAX_PROGRAM_SIZE ? p->data.length : MAX_PROGRAM_SIZE + 1;
    if (each->has_failed) {
        size = is_data ? size : p->cpu->shortest;
        each->size = each->size > size ? each->size : (uint32_t)size;
        return;
    }
    if (size > each->capacity) {
        each->bytes = POOL_ARRAY(p->memory, uint8_t, size);
        each->capacity = (uint32_t)size;
    }
    each->size = (uint32_t)size;
    if (size)
        memcpy(each->bytes, p->data.bytes, size);
}

/* Programs repeat themselves, and what needs no address has the same bytes anywhere. */
static void run_new_instruction(program *p)
{
    statement *each = current_statement(p);
    const statement **twin =
        &p->recent[key_hash(each->text, strlen(each->text)) % p->statements.count];
    if (*twin && strcmp((*twin)->text, each->text) == 0) {
        each->bytes = (*twin)->bytes;
        each->size = (*twin)->size;
        each->is_settled = true;
        return;
    }
    run_statement(p, true);
    if (each->is_settled && !each->has_failed)
        *twin = each;
}

/* Returns the last statement whose size changed, or NULL. */
static const statement *run_pass(program *p, bool may_shrink)
{
    const statement *changed = NULL;
    budget_spend(p->statements.count / STEPS_PER_STATEMENT);
    lay_out(p);
    for (p->current = 0; p->current < p->statements.count; p->current++) {
        statement *each = current_statement(p);
        size_t size = each->size;
        if (each->kind == STATEMENT_INSTRUCTION && !size)
            run_new_instruction(p);
        else if ((each->kind == STATEMENT_INSTRUCTION || each->kind == STATEMENT_DATA) &&
                 !each->is_settled && !keeps_distance(p, each))
            run_statement(p, may_shrink);
        changed = each->size != size ? each : changed;
    }
    return changed;
}

static bool settle_sizes(program *p)
{
    const statement *changed = NULL;
    for (size_t pass = 0; pass < MAX_PASSES; pass++) {
        changed = run_pass(p, pass < FREE_PASSES);
        if (!changed)
            return true;
    }
    p->is_reporting = true;
    return fail_at(p, changed->text, "the size of this statement still changes after %d passes",
                   MAX_PASSES);
}

/* ---- The result ---- */

static bool check_statement(program *p)
{
    statement *each = current_statement(p);
    switch (each->kind) {
    case STATEMENT_LABEL:
        break;
    case STATEMENT_CONSTANT:
        return check_constant(p);
    case STATEMENT_INSTRUCTION:
        return !each->has_failed || run_instruction(p, 0);
    case STATEMENT_DATA:
        return !each->has_failed || run_data(p);
    case STATEMENT_GAP:
        return run_gap(p, NULL);
    case STATEMENT_FAULT:
        return fail_at(p, each->text, "%s", each->fault);
    }
    return true;
}

static bool check_statements(program *p)
{
    bool is_sound = true, fits = true, is_at_top = false;
    size_t earlier_errors = p->report->errors;
    p->is_reporting = true;
    for (p->current = 0; p->current < p->statements.count; p->current++) {
        const statement *each = current_statement(p);
        if (p->report->errors - earlier_errors >= MAX_ERRORS)
            return report_error(p->report, "stopping after %d errors", MAX_ERRORS);
        is_sound &= check_statement(p);
        if (!each->size || !fits)
            continue;
        if (is_at_top || passes_last_address(each))
            fits = fail_at(p, each->text, "this lies past the last address");
        else if (is_too_long(p, each))
            fits =
                fail_at(p, each->text, "a program may have at most %zu bytes", p->input->max_size);
        is_at_top = each->address + each->size == 0;
        p->size += each->size;
    }
    return is_sound && fits;
}

static void make_image(program *p)
{
    uint8_t *next = p->image = POOL_ARRAY(p->memory, uint8_t, p->size);
    for (p->current = 0; p->current < p->statements.count; p->current++) {
        const statement *each = current_statement(p);
        if (each->size && each->kind == STATEMENT_GAP)
            run_gap(p, next);
        else if (each->size)
            memcpy(next, each->bytes, each->size);
        next += each->size;
    }
}

const program *assemble(const machine *cpu, const assembler_input *input, reporter *report,
                        pool *memory)
{
    static const prefix_hooks hooks = { .find_symbol = find_symbol };
    program *p = POOL_NEW(memory, program);
    *p = (program){
        .cpu = cpu, .input = input, .report = report, .memory = memory, .config = cpu->config
    };
    p->config.hooks = &hooks;
    p->config.context = p;

    read_statements(p);
    p->recent = POOL_ARRAY(memory, const statement *, p->statements.count);
    bool is_sound = settle_sizes(p) && check_statements(p);
    if (is_sound)
        make_image(p);
    buffer_free(&p->data);
    buffer_free(&p->reason);
    return is_sound ? p : NULL;
}
