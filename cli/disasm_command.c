/* tdgen disasm: bytes to a program that assembles to them. */
#include "backends/disassembler/disassembler.h"
#include "cli/machine_options.h"

static const option disasm_option_table[] = {
    { .name = "hex", .help = "the input is hexadecimal text, whatever it looks like" },
    { .name = "raw", .help = "the input is bytes, whatever it looks like" },
    { .name = "addresses", .help = "show each instruction's address" },
    { .name = "bytes", .help = "show each instruction's bytes" },
    { .name = "no-aliases", .help = "print each instruction in its own form" },
    { .name = "no-labels",
      .help = "leave branch targets as numbers, and answer a pipe as it comes" },
    { .name = "layout", .help = "draw the first instruction's bit diagram, with its values" },
    { .name = "json", .help = "write the instructions as JSON" },
    { 0 },
};

static input_format format_of(const arguments *args)
{
    if (option_given(args, "hex"))
        return INPUT_HEX;
    return option_given(args, "raw") ? INPUT_RAW : INPUT_EITHER;
}

static disassembly_form form_of(const arguments *args)
{
    if (option_given(args, "layout"))
        return DISASSEMBLY_DIAGRAM;
    return option_given(args, "json") ? DISASSEMBLY_JSON : DISASSEMBLY_TEXT;
}

static bool disassemble_input(invocation *call, machine_input *input)
{
    const arguments *args = call->args;
    if (option_given(args, "no-aliases"))
        input->cpu.config.flags &= ~(unsigned)PREFIX_USE_ALIASES;
    disassembly_job job = {
        .cpu = &input->cpu,
        .input = { input->file, input->name, format_of(args) },
        .address = input->address,
        .form = form_of(args),
        .has_labels = !option_given(args, "no-labels"),
        .shows_addresses = option_given(args, "addresses"),
        .shows_bytes = option_given(args, "bytes"),
        .color = call->color,
        .report = call->report,
        .memory = call->memory,
        .out = invocation_output(call),
    };
    return job.out && disassemble(&job);
}

static exit_status run_disasm(invocation *call)
{
    if (option_given(call->args, "hex") && option_given(call->args, "raw"))
        return usage_error(call, "--hex cannot go with --raw");
    if (option_given(call->args, "layout") && option_given(call->args, "json"))
        return usage_error(call, "--layout cannot go with --json");
    return run_on_machine(call, ENGINE_DISASSEMBLES, disassemble_input);
}

const command disasm_command = {
    .name = "disasm",
    .usage = "[OPTIONS] FILE.td [INPUT]",
    .summary = "disassemble bytes to a program that assembles to them",
    .description =
        "The input is raw bytes, or hexadecimal text such as '13 05 a0 00' or '[0x13,0x05]'.\n"
        "Branch targets become labels. Other bytes become data, with the reason in a comment.\n",
    .options = disasm_option_table,
    .accept_options = machine_accept_options,
    .failure = STATUS_BAD_INPUT,
    .run = run_disasm,
};
