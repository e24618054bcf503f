#include "cli/actions.h"

#include "backends/c/headers.h"
#include "backends/dump/dump.h"
#include "backends/inline/inline.h"
#include "backends/target/rules/coverage.h"
#include "backends/target/sets.h"

static bool write_nothing(const backend_job *job)
{
    (void)job;
    return true;
}

const action actions[] = {
    { { .name = "print-records", .help = "print all classes and defs (the default)" },
      .run = print_records,
      .streams = true },
    { { .name = "print-detailed-records", .help = "print them with globals and locations" },
      .run = print_detailed_records,
      .streams = true,
      .needs_origins = true },
    { { .name = "dump-json", .help = "print all defs as JSON" },
      .run = dump_json,
      .streams = true },
    { { .name = "print-enums", .help = "print the names of the defs of --class" },
      .run = print_enums },
    { { .name = "print-sets", .help = "print the elements of the defs of class Set" },
      .run = print_sets },
    { { .name = "print-coverage", .help = "list the methods that have no rule yet" },
      .run = print_coverage },
    { { .name = "null-backend", .help = "evaluate, and write nothing" }, .run = write_nothing },
    { { .name = "gen-c", .value = "DIR", .help = "write every C header that the input supports" },
      .run = gen_c_folder },
    { { .name = "gen-c-tables", .help = "write C for enums, tables and their look-ups" },
      .run = gen_c_tables },
    { { .name = "gen-c-instrs", .help = "write C for opcodes, registers and features" },
      .run = gen_c_instrs },
    { { .name = "gen-c-encoder", .help = "write C that encodes and checks instructions" },
      .run = gen_c_encoder },
    { { .name = "gen-c-printer", .help = "write C that prints instructions" },
      .run = gen_c_printer },
    { { .name = "gen-c-decoder", .help = "write C that decodes instructions" },
      .run = gen_c_decoder },
    { { .name = "gen-c-parser", .help = "write C that reads assembly text" }, .run = gen_c_parser },
    { { .name = "gen-c-inline", .help = "write an inline C function for each instruction" },
      .run = gen_c_inline },
    { .run = NULL },
};

const option backend_option_table[] = {
    { .name = "class", .value = "CLASS", .help = "the class whose defs --print-enums lists" },
    { .name = "prefix", .value = "NAME", .help = "start generated C names with NAME" },
    { .name = "rules", .value = "FILE|auto", .help = "evaluate these rules after the input" },
    { .name = "only", .value = "CLASS,...", .help = "encode, print and decode only these classes" },
    { .name = "formats", .value = "CLASS,...", .help = "generate predicates and views for these" },
    { .name = "asmwriternum", .value = "N", .help = "print with the target's Nth AsmWriter" },
    { .name = "cpu", .value = "CPU[,+FEATURE...]", .help = "the CPU that --gen-c-inline is for" },
    { .name = "endian", .value = "little|big", .help = "its byte order, if not the machine's own" },
    { 0 },
};

bool read_backend_options(const arguments *args, backend_options *options)
{
    uint64_t asm_writer = 0;
    if (!option_number(args, "asmwriternum", 0, UINT32_MAX, &asm_writer))
        return false;
    if (option_given(args, "print-enums") && !option_given(args, "class"))
        return report_error(args->report, "--print-enums needs --class=CLASS");
    static const char *const byte_orders[] = {
        [BYTE_ORDER_LITTLE] = "little", [BYTE_ORDER_BIG] = "big", [BYTE_ORDER_OF_MACHINE] = NULL
    };
    size_t order = BYTE_ORDER_OF_MACHINE;
    if (!option_choice(args, "endian", byte_orders, &order))
        return false;
    if ((option_given(args, "cpu") || option_given(args, "endian")) &&
        !option_given(args, "gen-c-inline"))
        return report_error(args->report, "--cpu and --endian are only for --gen-c-inline");
    const char *prefix = option_value(args, "prefix");
    if (prefix && !c_is_identifier(prefix))
        return report_error(args->report, "--prefix must be a C identifier, not '%s'", prefix);
    *options = (backend_options){
        .input = args->operands.count ? args->operands.items[0] : "-",
        .class_name = option_value(args, "class"),
        .prefix = prefix,
        .only = option_items(args, "only"),
        .formats = option_items(args, "formats"),
        .asm_writer = (size_t)asm_writer,
        .cpu = option_value(args, "cpu"),
        .byte_order = (byte_order)order,
    };
    return true;
}
