/* Items as lines of a program, and as JSON. */
#include "backends/disassembler/item.h"
#include "backends/support/terminal.h"

#include <inttypes.h>

#define INDENT "    "

enum { COMMENT_COLUMN = 40 };

const char *label_name(char *name, uint64_t address)
{
    snprintf(name, LABEL_SIZE, ".L%" PRIx64, address);
    return name;
}

static bool has_label(const item_writer *writer, uint64_t address)
{
    return offsets_have(writer->labels, address - writer->job->address);
}

/* ---- Text ---- */

static void write_labels(const item_writer *writer, uint64_t address, size_t size)
{
    char name[LABEL_SIZE];
    if (has_label(writer, address))
        buffer_printf(writer->job->out, "%s:\n", label_name(name, address));
    for (size_t i = 1; i < size; i++)
        if (has_label(writer, address + i))
            buffer_printf(writer->job->out, INDENT ".equ %s, . + %zu\n",
                          label_name(name, address + i), i);
}

/* Returns the columns that it takes. */
static size_t write_statement(buffer *out, const item *each)
{
    buffer_text(out, INDENT);
    if (!each->problem)
        return strlen(INDENT) + terminal_text(out, each->text);
    buffer_text(out, ".byte");
    for (size_t i = 0; i < each->size; i++) {
        buffer_text(out, i ? ", 0x" : " 0x");
        buffer_hex_bytes(out, &each->bytes[i], 1);
    }
    return strlen(INDENT ".byte") + each->size * strlen(", 0x00") - 1;
}

/* No text can end the comment early. */
static void write_remark(const item_writer *writer, const char *text)
{
    buffer *out = writer->job->out;
    for (const char *end; !writer->comment_mark && (end = strstr(text, "*/")); text = end + 1) {
        terminal_bytes(out, text, (size_t)(end - text));
        buffer_text(out, "* ");
    }
    terminal_text(out, text);
}

static void write_comment(const item_writer *writer, const item *each, size_t column)
{
    const disassembly_job *job = writer->job;
    buffer *out = job->out;
    bool shows_bytes = job->shows_bytes && !each->problem;
    bool shows_target = each->has_target && !each->names_target;
    if (!job->shows_addresses && !shows_bytes && !shows_target && !each->problem)
        return;

    buffer_repeat(out, ' ', column + 2 < COMMENT_COLUMN ? COMMENT_COLUMN - column : 2);
    terminal_set_style(out, job->color, each->problem ? STYLE_YELLOW : STYLE_DIM);
    buffer_text(out, writer->comment_mark ? writer->comment_mark : "/*");
    if (job->shows_addresses)
        buffer_printf(out, " %0*" PRIx64 "%s", writer->digits, each->address,
                      shows_bytes || shows_target || each->problem ? ":" : "");
    if (shows_bytes) {
        buffer_char(out, ' ');
        buffer_hex_bytes(out, each->bytes, each->size);
    }
    if (each->problem && (each->text || each->opcode)) {
        buffer_char(out, ' ');
        write_remark(writer, each->text ? each->text : each->opcode);
        buffer_char(out, ':');
    }
    if (each->problem) {
        buffer_char(out, ' ');
        write_remark(writer, each->reason);
    }
    if (shows_target)
        buffer_printf(out, " -> 0x%" PRIx64, each->target);
    buffer_text(out, writer->comment_mark ? "" : " */");
    terminal_set_style(out, job->color, STYLE_PLAIN);
}

/* ---- JSON ---- */

static void json_address(json_writer *json, uint64_t address)
{
    buffer_printf(json_raw(json), "%" PRIu64, address);
}

static void json_operands(json_writer *json, const prefix_inst *inst)
{
    prefix_desc desc = prefix_describe(inst->opcode);
    json_begin_array(json);
    for (unsigned i = 0; i < inst->operand_count; i++) {
        json_begin_object(json);
        json_text(json_key(json, "name"), i < desc.operand_count ? desc.operands[i].name : NULL);
        if (inst->operands[i].kind == PREFIX_OPERAND_REG)
            json_text(json_key(json, "register"), prefix_reg_name(inst->operands[i].reg));
        else
            json_int(json_key(json, "value"), inst->operands[i].imm);
        json_end_object(json);
    }
    json_end_array(json);
}

static void json_item(item_writer *writer, const item *each)
{
    static const char *const problems[] = {
        [PROBLEM_INVALID] = "invalid",
        [PROBLEM_TRUNCATED] = "truncated",
        [PROBLEM_MISSING_RULE] = "missing-rule",
        [PROBLEM_NO_TEXT] = "no-text",
        [PROBLEM_ASSEMBLES_OTHERWISE] = "assembles-otherwise",
    };
    json_writer *json = &writer->json;
    char name[LABEL_SIZE];
    json_begin_object(json);
    json_address(json_key(json, "address"), each->address);
    buffer *out = json_raw(json_key(json, "bytes"));
    buffer_char(out, '"');
    for (size_t i = 0; i < each->size; i++)
        buffer_hex_bytes(out, &each->bytes[i], 1);
    buffer_char(out, '"');
    if (has_label(writer, each->address))
        json_text(json_key(json, "label"), label_name(name, each->address));
    json_text(json_key(json, "text"), each->text);
    json_text(json_key(json, "opcode"), each->opcode);
    if (each->inst)
        json_operands(json_key(json, "operands"), each->inst);
    if (each->has_target)
        json_address(json_key(json, "target"), each->target);
    if (each->problem) {
        json_text(json_key(json, "problem"), problems[each->problem]);
        json_text(json_key(json, "reason"), each->reason);
    }
    json_end_object(json);
}

/* ---- Either ---- */

/* One that cannot be taken for an operand, and is harmless to print. */
static const char *choose_comment_mark(const machine *cpu)
{
    for (size_t i = 0; i < cpu->comments.count; i++) {
        const comment_mark *mark = &cpu->comments.items[i];
        if (!mark->is_syntax && strspn(mark->text, "#;/@!|") == strlen(mark->text))
            return mark->text;
    }
    return NULL;
}

item_writer begin_items(const disassembly_job *job, const offset_set *labels, uint64_t size)
{
    item_writer writer = { .job = job,
                           .labels = labels,
                           .digits = address_digits(job->address + size - (size != 0)),
                           .comment_mark = choose_comment_mark(job->cpu),
                           .json.out = job->out };
    if (job->form == DISASSEMBLY_JSON) {
        json_begin_object(&writer.json);
        json_begin_array(json_key(&writer.json, "instructions"));
    } else if (job->address) {
        buffer_printf(job->out, INDENT ".org 0x%" PRIx64 "\n", job->address);
    }
    return writer;
}

void write_item(item_writer *writer, const item *each)
{
    if (writer->job->form == DISASSEMBLY_JSON) {
        json_item(writer, each);
        return;
    }
    write_labels(writer, each->address, each->size);
    write_comment(writer, each, write_statement(writer->job->out, each));
    buffer_char(writer->job->out, '\n');
}

void end_items(item_writer *writer, uint64_t size)
{
    if (writer->job->form != DISASSEMBLY_JSON) {
        write_labels(writer, writer->job->address + size, 0);
        return;
    }
    json_end_array(&writer->json);
    json_end_object(&writer->json);
    buffer_char(writer->job->out, '\n');
}
