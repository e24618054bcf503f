/* Fuzzes the back ends: runs every action of the command line on each input that evaluates. */
#include "cli/actions.h"
#include "tests/fuzz/target.h"

static void run_action(trial *run, const action *chosen)
{
    pool memory = { 0 };
    buffer out = { 0 };
    const char *formats[] = { "Format" };
    backend_job job = {
        .td = run->td,
        .report = &run->report,
        .memory = &memory,
        .options = { .input = "input.td", .class_name = "Instruction" },
        .out = &out,
    };
    if (td_find_class(run->td, formats[0]))
        job.options.formats = (string_list){ .items = formats, .count = COUNT_OF(formats) };

    run->report.errors = 0;
    require(chosen->run(&job) || run->report.errors, "a back end that fails says why");
    buffer_free(&out);
    pool_free(&memory);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    trial run;
    if (trial_evaluate(&run, bytes, length)) {
        /* An action that fills a folder only repeats what the others write. */
        for (const action *each = actions; each->flag.name; each++)
            if (!each->flag.value)
                run_action(&run, each);
    }
    trial_free(&run);
    return 0;
}
