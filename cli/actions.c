#include "cli/actions.h"

static bool write_nothing(const backend_job *job)
{
    (void)job;
    return true;
}

const action actions[] = {
    { { .name = "null-backend", .help = "evaluate, and write nothing" }, write_nothing },
    { { 0 }, NULL },
};

const option backend_option_table[] = {
    { .name = "class", .value = "CLASS", .help = "the class whose defs --print-enums lists" },
    { .name = "prefix", .value = "NAME", .help = "start generated C names with NAME" },
    { .name = "only", .value = "CLASS,...", .help = "encode, print and decode only these classes" },
    { .name = "formats", .value = "CLASS,...", .help = "generate predicates and views for these" },
    { .name = "asmwriternum", .value = "N", .help = "print with the target's Nth AsmWriter" },
    { 0 },
};

bool read_backend_options(const arguments *args, backend_options *options)
{
    uint64_t asm_writer = 0;
    if (!option_number(args, "asmwriternum", 0, UINT32_MAX, &asm_writer))
        return false;
    *options = (backend_options){
        .input = args->operands.count ? args->operands.items[0] : "-",
        .class_name = option_value(args, "class"),
        .prefix = option_value(args, "prefix"),
        .only = option_items(args, "only"),
        .formats = option_items(args, "formats"),
        .asm_writer = (size_t)asm_writer,
    };
    return true;
}
