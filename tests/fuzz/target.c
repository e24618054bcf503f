#include "tests/fuzz/target.h"

#include "tdgen-inspect.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static const struct {
    td_option option;
    uint64_t value;
} low_limits[] = {
    { TD_OPTION_MAX_NESTING, 60 },       { TD_OPTION_MAX_INCLUDE_DEPTH, 4 },
    { TD_OPTION_MAX_RECURSION, 20 },     { TD_OPTION_MAX_BITS, 300 },
    { TD_OPTION_MAX_LIST, 500 },         { TD_OPTION_MAX_STRING, 5000 },
    { TD_OPTION_MAX_VALUE_SIZE, 20000 }, { TD_OPTION_MAX_RECORDS, 600 },
    { TD_OPTION_MAX_STEPS, 100000 },     { TD_OPTION_MAX_MEMORY, 128 },
};

void require(bool condition, const char *text)
{
    if (!condition) {
        fprintf(stderr, "does not hold: %s\n", text);
        abort();
    }
}

/* Serves "tdgen/..." from the source tree, and nothing else. */
static char *read_library_file(const char *path, size_t *length, void *user)
{
    (void)user;
    errno = ENOENT;
    if (strncmp(path, "tdgen/", strlen("tdgen/")) != 0 || strstr(path, ".."))
        return NULL;

    const char *source = getenv("TOP_SRCDIR");
    require(source, "TOP_SRCDIR names the source tree");
    buffer text = { 0 };
    buffer_printf(&text, "%s/td/%s", source, path);
    int file = open(buffer_string(&text), O_RDONLY);
    text.length = 0;
    if (file < 0 || !buffer_read_file(&text, file))
        buffer_free(&text);
    if (file >= 0)
        close(file);
    *length = text.length;
    return text.bytes;
}

td_context *new_limited_context(void)
{
    td_context *td = td_new();
    require(td, "a context can be made");
    for (size_t i = 0; i < COUNT_OF(low_limits); i++)
        require(td_set_option(td, low_limits[i].option, low_limits[i].value),
                "a limit can be lowered");
    return td;
}

bool trial_evaluate(trial *run, const uint8_t *bytes, size_t length)
{
    *run = (trial){ .td = new_limited_context(), .report.capture = &run->messages };
    reporter_attach(&run->report, run->td);
    td_set_file_reader(run->td, read_library_file, NULL);

    /* The length picks the modes, which leaves every input a plain .td file. */
    if (length & 1)
        td_set_option(run->td, TD_OPTION_STANDARD,
                      length & 4 ? TD_STANDARD_23 : TD_STANDARD_LATEST);
    if (length & 2)
        td_track_references(run->td);

    bool accepted = td_evaluate_text(run->td, "input.td", (const char *)bytes, length);
    require(accepted == (run->report.errors == 0), "an input is refused just if it has an error");
    return accepted;
}

void trial_free(trial *run)
{
    td_free(run->td);
    buffer_free(&run->messages);
}
