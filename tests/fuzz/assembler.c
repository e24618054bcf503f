/* Fuzzes asm and disasm. The input is assembled as a program. Its bytes, and the program's if it is
 * one, are disassembled, and must assemble to the same again. */
#include "backends/assembler/assembler.h"
#include "backends/disassembler/disassembler.h"
#include "tests/fuzz/machine.h"

enum { LONGEST_PROGRAM = 700 };

typedef struct fuzz_run {
    const machine *cpu;
    pool memory;
    reporter report;
    buffer messages;
} fuzz_run;

/* False if the program is refused. */
static bool assemble_text(fuzz_run *run, const char *text, size_t length, size_t max_size,
                          buffer *bytes)
{
    assembler_input input = {
        .name = "input.s", .text = text, .length = length, .max_size = max_size
    };
    run->report.errors = 0;
    const program *assembled = assemble(run->cpu, &input, &run->report, &run->memory);
    require(!assembled == (run->report.errors > 0), "a program is refused just if it has an error");
    if (assembled) {
        write_program_listing(&run->messages, assembled);
        write_program_bytes(bytes, assembled);
    }
    return assembled;
}

static bool disassemble_bytes(fuzz_run *run, const char *bytes, size_t length, input_format format,
                              buffer *text)
{
    FILE *file = tmpfile();
    require(file && fwrite(bytes, 1, length, file) == length && fseek(file, 0, SEEK_SET) == 0,
            "a temporary file can be written");
    disassembly_job job = { .cpu = run->cpu,
                            .input = { fileno(file), "input", format },
                            .address = length & 2 ? 0x100 : 0,
                            .has_labels = true,
                            .shows_bytes = length & 1,
                            .report = &run->report,
                            .memory = &run->memory,
                            .out = text };
    bool is_done = disassemble(&job);
    fclose(file);
    return is_done;
}

static void check_round_trip(fuzz_run *run, const char *bytes, size_t length)
{
    buffer text = { 0 }, again = { 0 };
    require(disassemble_bytes(run, bytes, length, INPUT_RAW, &text),
            "any bytes can be disassembled");
    require(assemble_text(run, buffer_string(&text), text.length, length, &again),
            "a disassembly assembles");
    require(again.length == length && memcmp(buffer_string(&again), bytes, length) == 0,
            "a disassembly has the same bytes");
    buffer_free(&text);
    buffer_free(&again);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    fuzz_run run = { .cpu = fuzzed_machine("td/tiny8/Tiny8.td"), .report.capture = &run.messages };
    const char *text = (const char *)bytes;
    buffer code = { 0 };
    if (assemble_text(&run, text, length, LONGEST_PROGRAM, &code))
        check_round_trip(&run, buffer_string(&code), code.length);
    else if (!disassemble_bytes(&run, text, length, INPUT_HEX, &code))
        check_round_trip(&run, text, length);
    buffer_free(&code);
    buffer_free(&run.messages);
    pool_free(&run.memory);
    return 0;
}
