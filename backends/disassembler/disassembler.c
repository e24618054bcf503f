#include "backends/assembler/syntax.h"
#include "backends/disassembler/item.h"
#include "backends/support/terminal.h"

enum { RECENT_TEXTS = 1 << 14, RECENT_SIZE = 15, RECENT_LENGTH = 112 };

/* An instruction that came back, and that is the same at any address. */
typedef struct recent_text {
    uint8_t size, bytes[RECENT_SIZE];
    char text[RECENT_LENGTH];
} recent_text;

typedef struct disassembler {
    const disassembly_job *job;
    const machine *cpu;
    prefix_config config; /* with the hooks for labels */
    byte_input input;
    uint64_t offset; /* of the next byte */
    uint64_t size;   /* of the input, after the first pass */
    offset_set labels;
    offset_set
        slack; /* the bytes by which branches to labels are longer than the shortest instruction */
    size_t missing_rules;
    recent_text *recent[RECENT_TEXTS]; /* by a hash of the bytes */

    prefix_inst inst;
    char label[LABEL_SIZE]; /* the only one that the text in hand may have */
    uint64_t label_address;
    buffer text, statement, reason;
} disassembler;

/* ---- Decoding ---- */

static const char *name_symbol(const prefix_config *config, int64_t symbol)
{
    (void)symbol;
    return ((const disassembler *)config->context)->label;
}

static bool find_symbol(const prefix_config *config, const char *name, size_t length,
                        prefix_operand *value)
{
    const disassembler *d = config->context;
    *value = prefix_imm_operand((int64_t)d->label_address);
    return length == strlen(d->label) && memcmp(name, d->label, length) == 0;
}

/* The bytes must be at hand. Those that are no instruction are passed in steps of the shortest. */
static item decode_item(disassembler *d)
{
    size_t length = bytes_at_hand(&d->input);
    item found = { .address = d->job->address + d->offset, .bytes = next_bytes(&d->input) };
    int result = prefix_decode(&d->cpu->config, found.bytes, length, found.address, &d->inst);
    found.size = result > 0 ? (size_t)result : d->cpu->shortest;
    if (result > 0) {
        found.opcode = prefix_opcode_name(d->inst.opcode);
        found.inst = &d->inst;
        found.has_target = prefix_branch_target(&d->config, &d->inst, &found.target) >= 0;
        return found;
    }

    found.reason = prefix_error_text(result ? result : PREFIX_ERROR_INVALID);
    found.problem = result == PREFIX_ERROR_TRUNCATED ? PROBLEM_TRUNCATED : PROBLEM_INVALID;
    if (result == PREFIX_ERROR_TRUNCATED)
        found.size = length;
    if (result <= PREFIX_ERROR_MISSING_HOOK) {
        size_t size = engine_size_of(&d->config, d->inst.opcode);
        found.problem = PROBLEM_MISSING_RULE;
        found.opcode = prefix_opcode_name(d->inst.opcode);
        found.size = size ? size : found.size;
    }
    found.size = found.size < length ? found.size : length;
    return found;
}

/* False at the end of the input, or after reporting an error. What is written so far is sent on
 * before any wait for more. */
static bool next_item(disassembler *d, item *found)
{
    if (bytes_at_hand(&d->input) < d->cpu->longest && !d->input.is_exhausted)
        buffer_flush(d->job->out);
    if (d->job->out->error || !need_bytes(&d->input, d->cpu->longest))
        return false;
    *found = decode_item(d);
    d->input.next += found->size;
    d->offset += found->size;
    if (d->offset - 1 <= UINT64_MAX - d->job->address)
        return true;
    d->input.has_failed = true;
    return report_error(d->job->report,
                        "from this --address, the input runs past the last address");
}

/* ---- Labels ---- */

/* A target gets a label if it lies in the input, or at its very end. */
static bool find_labels(disassembler *d)
{
    pool *memory = d->job->memory;
    if (!measure_bytes(&d->input, &d->size))
        return false;
    for (item each; next_item(d, &each);) {
        if (!each.has_target || each.target - d->job->address > d->size)
            continue;
        offsets_add(memory, &d->labels, each.target - d->job->address);
        for (size_t i = d->cpu->shortest; i < each.size; i++)
            offsets_add(memory, &d->slack, d->offset - each.size + i);
    }
    offsets_finish(memory, &d->slack);
    d->offset = 0;
    return !d->input.has_failed && rewind_bytes(&d->input);
}

/* Where an address would be if all the branches before it were as short as can be. */
static uint64_t without_slack(const disassembler *d, uint64_t address)
{
    return address - offsets_below(&d->slack, address - d->job->address);
}

/* ---- Text that comes back ---- */

/* Returns the length of the text that it leaves in `text`, on one line, or an error. */
static int print_text(disassembler *d)
{
    enum { USUAL_LENGTH = 200 };
    buffer *text = &d->text;
    text->length = 0;
    int length =
        prefix_print(&d->config, &d->inst, buffer_reserve(text, USUAL_LENGTH), USUAL_LENGTH);
    if (length >= USUAL_LENGTH)
        prefix_print(&d->config, &d->inst, buffer_reserve(text, (size_t)length + 1),
                     (size_t)length + 1);
    if (length < 0)
        return length;
    for (const char *from = skip_blanks(text->bytes); *from; from++)
        text->bytes[text->length++] = (char)(*from == '\t' ? ' ' : *from);
    while (text->length && is_blank(text->bytes[text->length - 1]))
        text->length--;
    buffer_string(text);
    return (int)text->length;
}

/* Whether the assembler would take the text, as it is written out, for one whole instruction. */
static bool is_one_statement(disassembler *d)
{
    d->statement.length = 0;
    terminal_bytes(&d->statement, d->text.bytes, d->text.length);
    buffer_string(&d->statement);
    char *line = d->statement.bytes;
    return d->text.length && !*cut_statement(d->cpu, line) && strcmp(line, d->text.bytes) == 0 &&
           opening_of(line) == OPENS_INSTRUCTION;
}

static int assemble_text(disassembler *d, uint64_t address, uint8_t *bytes, buffer *reason)
{
    prefix_inst inst;
    engine_text source = {
        .text = d->text.bytes, .length = d->text.length, .address = address, .reason = reason
    };
    return engine_assemble(&d->config, &source, &inst, bytes);
}

/* Gives the item the instruction's text, and the problem with that if there is one. */
static bool try_text(disassembler *d, item *each)
{
    int result = print_text(d);
    each->text = result >= 0 ? d->text.bytes : NULL;
    each->problem = result <= PREFIX_ERROR_MISSING_HOOK ? PROBLEM_MISSING_RULE : PROBLEM_NO_TEXT;
    each->reason = result < 0 ? prefix_error_text(result) : "its text is not one statement";
    if (result < 0 || !is_one_statement(d))
        return false;

    uint8_t bytes[PREFIX_MAX_SIZE];
    d->reason.length = 0;
    buffer_text(&d->reason, "would not assemble: ");
    result = assemble_text(d, each->address, bytes, &d->reason);
    if (result >= 0 && (size_t)result == each->size &&
        memcmp(bytes, each->bytes, each->size) == 0) {
        each->problem = PROBLEM_NONE;
        return true;
    }
    if (result >= 0) {
        d->reason.length = 0;
        buffer_text(&d->reason, "would assemble to ");
        buffer_hex_bytes(&d->reason, bytes, (size_t)result);
    }
    each->problem =
        result <= PREFIX_ERROR_MISSING_HOOK ? PROBLEM_MISSING_RULE : PROBLEM_ASSEMBLES_OTHERWISE;
    each->reason = buffer_string(&d->reason);
    return false;
}

/* The assembler makes branches as short as it can. A long one that would reach in a shorter form,
 * were it and its like shorter, cannot have a label. */
static bool keeps_size(disassembler *d, const item *each)
{
    uint8_t bytes[PREFIX_MAX_SIZE];
    d->label_address = without_slack(d, each->target);
    return each->size == d->cpu->shortest ||
           assemble_text(d, without_slack(d, each->address), bytes, NULL) == (int)each->size;
}

static bool try_label(disassembler *d, item *each)
{
    uint64_t target;
    if (!each->has_target || !offsets_have(&d->labels, each->target - d->job->address))
        return false;
    prefix_operand *operand =
        &d->inst.operands[prefix_branch_target(&d->config, &d->inst, &target)];
    prefix_operand number = *operand;
    *operand = prefix_symbol_operand(0);
    d->label_address = target;
    label_name(d->label, target);
    each->names_target = try_text(d, each) && keeps_size(d, each);
    *operand = number;
    d->label[0] = '\0';
    return each->names_target;
}

/* An alias may hide which of several forms the bytes are, so the instruction's own text is next. */
static void find_text(disassembler *d, item *each)
{
    unsigned flags = d->config.flags;
    if (try_label(d, each) || try_text(d, each) || !(flags & PREFIX_USE_ALIASES))
        return;
    d->config.flags &= ~(unsigned)PREFIX_USE_ALIASES;
    bool is_found = try_label(d, each) || try_text(d, each);
    d->config.flags = flags;
    if (!is_found)
        try_text(d, each); /* for the comment */
}

/* Code repeats itself, and assembling a text takes most of the time. */
static void recall_text(disassembler *d, item *each)
{
    if (!each->inst)
        return;
    recent_text **slot = &d->recent[key_hash(each->bytes, each->size) % RECENT_TEXTS];
    recent_text *known = *slot;
    if (known && known->size == each->size && memcmp(known->bytes, each->bytes, each->size) == 0) {
        each->text = known->text;
        return;
    }
    find_text(d, each);
    if (each->problem || each->has_target || each->size > RECENT_SIZE ||
        d->text.length >= RECENT_LENGTH)
        return;
    if (!known)
        known = *slot = POOL_NEW(d->job->memory, recent_text);
    known->size = (uint8_t)each->size;
    memcpy(known->bytes, each->bytes, each->size);
    memcpy(known->text, d->text.bytes, d->text.length + 1);
}

/* ---- The whole input ---- */

static bool draw_first(disassembler *d)
{
    item first;
    if (!next_item(d, &first))
        return !d->input.has_failed && report_error(d->job->report, "there are no bytes to draw");
    if (first.inst && print_text(d) >= 0)
        first.text = d->text.bytes;
    return draw_item(d->job, &first);
}

static bool write_all(disassembler *d)
{
    if (d->job->has_labels && !find_labels(d))
        return false;
    item_writer writer = begin_items(d->job, &d->labels, d->size);
    for (item each; next_item(d, &each);) {
        recall_text(d, &each);
        d->missing_rules += each.problem == PROBLEM_MISSING_RULE;
        write_item(&writer, &each);
    }
    if (d->input.has_failed)
        return false;
    end_items(&writer, d->offset);
    if (d->missing_rules)
        report_at(d->job->report, TD_WARNING, (td_location){ 0 },
                  "%zu instruction%s data for want of a rule; --print-coverage lists what has none",
                  d->missing_rules, d->missing_rules == 1 ? " became" : "s became");
    return true;
}

bool disassemble(const disassembly_job *job)
{
    static const prefix_hooks hooks = { .symbol_name = name_symbol, .find_symbol = find_symbol };
    disassembler *d = POOL_NEW(job->memory, disassembler);
    d->job = job;
    d->cpu = job->cpu;
    d->config = job->cpu->config;
    d->config.hooks = &hooks;
    d->config.context = d;
    d->input = open_bytes(job->input, job->cpu, job->report);

    bool is_done = job->form == DISASSEMBLY_DIAGRAM ? draw_first(d) : write_all(d);
    close_bytes(&d->input);
    buffer_free(&d->text);
    buffer_free(&d->statement);
    buffer_free(&d->reason);
    return is_done;
}
