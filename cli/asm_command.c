/* tdgen asm: a program to flat bytes. */
#include "backends/assembler/assembler.h"
#include "cli/machine_options.h"

#include <errno.h>
#include <unistd.h>

static const option asm_option_table[] = {
    { .name = "hex", .help = "write the bytes as hexadecimal text, as for a terminal" },
    { .name = "listing",
      .value = "FILE",
      .value_is_optional = true,
      .help = "list addresses, bytes and source, on standard output or in FILE" },
    { 0 },
};

static bool is_standard_output(const char *path)
{
    return !path || !*path || strcmp(path, "-") == 0;
}

/* A listing on standard output takes the place of the bytes there. */
static bool write_outputs(invocation *call, const program *assembled)
{
    const char *listing = option_value(call->args, "listing");
    bool bytes_are_printed = is_standard_output(option_value(call->args, "o"));
    if (listing) {
        buffer *out = outputs_stream(call->outputs, is_standard_output(listing) ? "-" : listing);
        if (!out)
            return false;
        write_program_listing(out, assembled);
        if (is_standard_output(listing) && bytes_are_printed)
            return true;
    }

    buffer *out = invocation_output(call);
    if (!out)
        return false;
    if (option_given(call->args, "hex") || (bytes_are_printed && isatty(STDOUT_FILENO)))
        write_program_hex(out, assembled);
    else
        write_program_bytes(out, assembled);
    return true;
}

static bool assemble_input(invocation *call, machine_input *input)
{
    buffer text = { 0 };
    bool is_done = buffer_read_file(&text, input->file) ||
                   report_error(call->report, "cannot read '%s': %s", input->name, strerror(errno));
    if (is_done) {
        assembler_input source = { .name = input->name,
                                   .text = buffer_string(&text),
                                   .length = text.length,
                                   .has_address = input->has_address,
                                   .address = input->address,
                                   .max_size = MAX_PROGRAM_SIZE };
        const program *assembled = assemble(&input->cpu, &source, call->report, call->memory);
        is_done = assembled && write_outputs(call, assembled);
    }
    buffer_free(&text);
    return is_done;
}

static exit_status run_asm(invocation *call)
{
    return run_on_machine(call, ENGINE_ASSEMBLES, assemble_input);
}

const command asm_command = {
    .name = "asm",
    .usage = "[OPTIONS] FILE.td [INPUT.s]",
    .summary = "assemble a program to flat bytes",
    .description =
        "A program has instructions, labels, expressions, comments, .org, .equ, .align and data\n"
        "directives. There are no object files, sections, relocations or macros.\n",
    .options = asm_option_table,
    .accept_options = machine_accept_options,
    .failure = STATUS_BAD_INPUT,
    .run = run_asm,
};
