#include "tests/fuzz/machine.h"

#include <stdlib.h>

static machine cpu;
static pool memory;
static reporter report;

static void free_machine(void)
{
    td_free(cpu.td);
    pool_free(&memory);
}

const machine *fuzzed_machine(const char *usual)
{
    if (cpu.td)
        return &cpu;

    const char *source = getenv("TOP_SRCDIR"), *folders = getenv("FUZZ_INCLUDES"),
               *path = getenv("FUZZ_MACHINE");
    require(source, "TOP_SRCDIR names the source tree");
    path = path ? path : pool_printf(&memory, "%s/%s", source, usual);
    td_context *td = td_new();
    require(td, "a context can be made");
    reporter_attach(&report, td);
    td_add_include_dir(td, pool_printf(&memory, "%s/td", source));
    for (; folders && *(folders += strspn(folders, ":")); folders += strcspn(folders, ":"))
        td_add_include_dir(td, pool_bytes(&memory, folders, strcspn(folders, ":")));

    backend_job job = { .td = td, .report = &report, .memory = &memory, .options.input = path };
    require(td_evaluate_file(td, path) && machine_load(&cpu, &job, ENGINE_DISASSEMBLES) &&
                machine_choose_cpu(&cpu, getenv("FUZZ_CPU"), &report, &memory),
            "the machine can be loaded");
    atexit(free_machine);
    return &cpu;
}
