#include "cli/machine_options.h"

#include "backends/target/rules/machine.h"
#include "cli/inputs.h"
#include "cli/rules.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

static const option machine_option_table[] = {
    { .name = "cpu",
      .value = "CPU[,+FEATURE...]",
      .help = "the CPU, and features to add or take away" },
    { .name = "address", .value = "NUMBER", .help = "the address of the first byte" },
    { .name = "endian", .value = "little|big", .help = "the byte order, if not the machine's own" },
    { .name = "rules", .value = "FILE", .help = "these rules, in place of any that are installed" },
    { 0 },
};

static const char *const byte_orders[] = {
    [PREFIX_LITTLE_ENDIAN] = "little", [PREFIX_BIG_ENDIAN] = "big", NULL
};

void machine_accept_options(arguments *args)
{
    arguments_accept_table(args, "The machine", machine_option_table);
    inputs_accept_options(args);
}

static bool read_address(const arguments *args, machine_input *input)
{
    const char *text = option_value(args, "address");
    if (!text)
        return true;
    char *end;
    errno = 0;
    input->has_address = true;
    input->address = strtoull(text, &end, strpbrk(text, "xX") ? 16 : 10);
    return (isdigit((unsigned char)*text) && !*end && !errno) ||
           report_error(args->report,
                        "--address takes a number of 64 bits, such as 4096 or 0x1000, not '%s'",
                        text);
}

/* Only LLVM's own Target.td has the classes for choosing instructions. Its targets leave too much
 * to C++, even their byte order, to be of use without rules. */
static bool choose_rules(invocation *call, td_context *td)
{
    const char *rules = option_value(call->args, "rules");
    const target_model *model = target_new(td, call->report, call->memory);
    if (rules || !target_record(model) || target_has_rules(model) || !td_find_class(td, "SDNode"))
        return add_rules(td, rules, &call->evaluation, call->report);
    if (has_installed_rules(td, &call->evaluation))
        return add_rules(td, "auto", &call->evaluation, call->report);
    return report_error(call->report,
                        "LLVM's target '%s' needs rules that say what its operands mean, and none "
                        "are installed for it, only for %s; "
                        "write some and give them with --rules=FILE",
                        td_record_name(target_record(model)),
                        targets_with_rules(call->memory, &call->evaluation));
}

static exit_status prepare_machine(invocation *call, td_context *td, engine_use use,
                                   machine_input *input)
{
    backend_job job = { .td = td,
                        .report = call->report,
                        .memory = call->memory,
                        .options.input = call->args->operands.items[0] };
    if (!choose_rules(call, td))
        return STATUS_BAD_INPUT;
    phase_begin(call->timer, "make tables");
    if (!machine_load(&input->cpu, &job, use))
        return STATUS_BAD_INPUT;
    if (!machine_choose_cpu(&input->cpu, option_value(call->args, "cpu"), call->report,
                            call->memory))
        return STATUS_BAD_USAGE;
    phase_begin(call->timer, use == ENGINE_ASSEMBLES ? "assemble" : "disassemble");
    return STATUS_DONE;
}

static bool open_second_operand(invocation *call, machine_input *input)
{
    const string_list *operands = &call->args->operands;
    bool is_named = operands->count == 2 && strcmp(operands->items[1], "-") != 0;
    input->name = is_named ? operands->items[1] : "<stdin>";
    input->file = is_named ? open(input->name, O_RDONLY | O_CLOEXEC) : STDIN_FILENO;
    return input->file >= 0 ||
           report_error(call->report, "cannot read '%s': %s", input->name, strerror(errno));
}

exit_status run_on_machine(invocation *call, engine_use use, machine_work *work)
{
    const string_list *operands = &call->args->operands;
    machine_input *input = POOL_NEW(call->memory, machine_input);
    size_t order = 0;
    if (operands->count < 1 || operands->count > 2)
        return usage_error(call, "%s takes a description, and then at most one input",
                           use == ENGINE_ASSEMBLES ? "asm" : "disasm");
    if (strcmp(operands->items[0], "-") == 0 &&
        strcmp(operands->items[operands->count - 1], "-") == 0)
        return usage_error(call, "the description and the input cannot both be standard input");
    if (!read_address(call->args, input) ||
        !option_choice(call->args, "endian", byte_orders, &order))
        return STATUS_BAD_USAGE;
    if (!open_second_operand(call, input))
        return STATUS_BAD_INPUT;

    td_context *td = open_input(call, operands->items[0], TRACK_NOTHING).td;
    exit_status status = td ? prepare_machine(call, td, use, input) : STATUS_BAD_INPUT;
    if (option_given(call->args, "endian"))
        input->cpu.config.byte_order = (prefix_byte_order)order;
    if (status == STATUS_DONE && !(work(call, input) && invocation_spare_sources(call, td)))
        status = STATUS_BAD_INPUT;
    if (input->file != STDIN_FILENO)
        close(input->file);
    evaluation_abandon(td);
    return status;
}
