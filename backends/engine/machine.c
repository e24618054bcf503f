#include "backends/engine/machine.h"

#include "backends/target/fields.h"
#include "backends/target/rules/machine.h"
#include "backends/target/rules/rules.h"

static const td_value *machine_field(const target_machine *rules, const char *name)
{
    return rules->record ? td_record_get(rules->record, name) : NULL;
}

static bool read_conventions(machine *cpu, const backend_job *job)
{
    const target_machine *rules = target_machine_of(cpu->model);
    cpu->has_separator = !engine_syntax_has(";");
    cpu->punctuation = "\n;/\"'";
    for (size_t i = 0; i < rules->comments.count; i++) {
        const char *mark = rules->comments.items[i];
        if (!*mark)
            continue;
        ARRAY_PUSH(job->memory, &cpu->comments, (comment_mark){ mark, engine_syntax_has(mark) });
        if (!strchr(cpu->punctuation, *mark))
            cpu->punctuation = pool_printf(job->memory, "%s%c", cpu->punctuation, *mark);
    }

    const td_value *padding = machine_field(rules, "Padding");
    cpu->padding = padding ? text_or_empty(padding) : "nop";
    cpu->aligns_by_powers = int_or(machine_field(rules, "AlignsByPowers"), 0) != 0;
    int64_t size = int_or(machine_field(rules, "DataWordSize"), 4);
    cpu->data_word_size = (size_t)size;
    return (size >= 1 && size <= 8) ||
           report_record_error(job->report, rules->record, "DataWordSize must be 1 to 8");
}

bool machine_load(machine *cpu, const backend_job *job, engine_use use)
{
    c_unit *unit = POOL_NEW(job->memory, c_unit);
    c_unit_start(unit, job);
    *cpu = (machine){ .td = job->td, .model = unit->model };
    const td_record *target = target_record(cpu->model);
    if (!target)
        return report_error(job->report, "'%s' has no def of class 'Target'", job->options.input);
    if (!engine_load(unit, use))
        return false;

    cpu->longest = target_encodings_of(cpu->model)->max_size;
    if (!cpu->longest)
        return report_record_error(job->report, target,
                                   "no instruction of '%s' has an encoding, so it has no bytes",
                                   td_record_name(target));
    cpu->longest += target_rules_of(cpu->model)->literal_size;
    return read_conventions(cpu, job);
}

/* ---- The CPU ---- */

static const char *list_cpus(pool *memory)
{
    enum { FULL_LINE = 80 };
    if (!prefix_cpu_name(0))
        return "; the description has no CPUs";
    buffer text = { 0 };
    buffer_text(&text, "\nThe CPUs are:");
    for (size_t i = 0, line_start = 0; prefix_cpu_name(i); i++) {
        if (!i || text.length - line_start + strlen(prefix_cpu_name(i)) > FULL_LINE) {
            buffer_text(&text, "\n ");
            line_start = text.length;
        }
        buffer_printf(&text, " %s", prefix_cpu_name(i));
    }
    return buffer_finish(&text, memory);
}

static bool check_word(const char *word, reporter *report, pool *memory)
{
    prefix_features features;
    if (prefix_parse_features(word, &features))
        return true;
    bool is_feature = *word == '+' || *word == '-';
    td_suggestions near = { .wanted = word + is_feature };
    if (is_feature) {
        for (prefix_feature each = 0; prefix_feature_name(each); each++)
            td_suggest(&near, prefix_feature_name(each));
        return report_error(report, "--cpu names the unknown feature '%s'%s", word + 1,
                            did_you_mean(memory, &near));
    }
    for (size_t i = 0; prefix_cpu_name(i); i++)
        td_suggest(&near, prefix_cpu_name(i));
    const char *hint = did_you_mean(memory, &near);
    if (prefix_parse_features(pool_printf(memory, "+%s", word), &features))
        hint = pool_printf(memory, "; did you mean '+%s'?", word);
    return report_error(report, "--cpu names the unknown CPU '%s'%s%s", word, hint,
                        list_cpus(memory));
}

static size_t shortest_size(const machine *cpu)
{
    size_t shortest = cpu->longest;
    for (prefix_opcode opcode = 0; prefix_opcode_name(opcode); opcode++) {
        size_t size = engine_size_of(&cpu->config, opcode);
        if (size && size < shortest && prefix_supports(&cpu->config, opcode))
            shortest = size;
    }
    return shortest;
}

bool machine_choose_cpu(machine *cpu, const char *text, reporter *report, pool *memory)
{
    bool names_cpu = false;
    text = text ? text : "";
    for (const char *rest = text; *(rest += strspn(rest, ",")); rest += strcspn(rest, ",")) {
        if (!check_word(pool_bytes(memory, rest, strcspn(rest, ",")), report, memory))
            return false;
        names_cpu |= *rest != '+' && *rest != '-';
    }
    if (!names_cpu && prefix_cpu_name(1))
        return report_error(report, "say which CPU, with --cpu=CPU[,+FEATURE...]%s",
                            list_cpus(memory));
    if (!names_cpu && prefix_cpu_name(0))
        text = pool_printf(memory, "%s,%s", prefix_cpu_name(0), text);
    if (!prefix_init_config(&cpu->config, text))
        return report_error(report, "--cpu cannot name '%s'", prefix_cpu_name(0));
    cpu->shortest = shortest_size(cpu);
    return true;
}

/* ---- Bytes ---- */

void machine_store(const machine *cpu, uint8_t *bytes, uint64_t number, size_t size)
{
    bool is_big = cpu->config.byte_order == PREFIX_BIG_ENDIAN;
    for (size_t i = 0; i < size; i++)
        bytes[is_big ? size - 1 - i : i] = (uint8_t)(number >> i * 8);
}

void buffer_hex_bytes(buffer *out, const uint8_t *bytes, size_t count)
{
    static const char digits[] = "0123456789abcdef";
    for (size_t i = 0; i < count; i++) {
        char text[] = { ' ', digits[bytes[i] >> 4], digits[bytes[i] & 15] };
        buffer_bytes(out, text + !i, sizeof text - !i);
    }
}

int address_digits(uint64_t highest)
{
    int digits = 4;
    while (digits < 16 && highest >> digits * 4)
        digits += 4;
    return digits;
}
