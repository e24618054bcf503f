/* Linked with --wrap, so that the library's allocations can be counted and refused. */
#include "check.h"

#include <errno.h>

/* The library allocates on two threads. */
#define ADD(counter, amount) __atomic_add_fetch(&(counter), amount, __ATOMIC_RELAXED)

static long live_blocks, requests;
static long first_refused, last_refused; /* requests count from 1 */

static bool is_granted(void)
{
    long request = ADD(requests, 1);
    if (request < first_refused || request > last_refused)
        return true;
    errno = ENOMEM;
    return false;
}

static void *counted(void *block)
{
    ADD(live_blocks, block != NULL);
    return block;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names */
void *__real_malloc(size_t size), *__wrap_malloc(size_t size);
void *__real_calloc(size_t count, size_t size), *__wrap_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size), *__wrap_realloc(void *block, size_t size);
int __real_posix_memalign(void **block, size_t alignment, size_t size);
int __wrap_posix_memalign(void **block, size_t alignment, size_t size);
void __real_free(void *block), __wrap_free(void *block);

void *__wrap_malloc(size_t size)
{
    return is_granted() ? counted(__real_malloc(size)) : NULL;
}

void *__wrap_calloc(size_t count, size_t size)
{
    return is_granted() ? counted(__real_calloc(count, size)) : NULL;
}

void *__wrap_realloc(void *block, size_t size)
{
    if (!block)
        return __wrap_malloc(size);
    return is_granted() ? __real_realloc(block, size) : NULL;
}

int __wrap_posix_memalign(void **block, size_t alignment, size_t size)
{
    int error = is_granted() ? __real_posix_memalign(block, alignment, size) : ENOMEM;
    ADD(live_blocks, error == 0);
    return error;
}

void __wrap_free(void *block)
{
    ADD(live_blocks, -(block != NULL));
    __real_free(block);
}
/* NOLINTEND(bugprone-reserved-identifier) */

static void read_everything(td_context *td)
{
    td_record_span defs = td_defs(td);
    td_classes(td);
    td_defs_derived_from(td, "Named");
    for (size_t i = 0; i < defs.count; i++) {
        const td_record *def = defs.items[i];
        td_record_superclasses(def);
        CHECK(td_record_location(def, 0).line > 0);
        for (size_t j = 0; j < td_record_field_count(def); j++) {
            td_type_name(td_field_type(td_record_field(def, j)));
            td_value_string(td_record_value(def, j));
            td_value_format(td_record_value(def, j), NULL, 0);
        }
    }
}

/* A context's whole life. A failure must be reported, and must leave the context usable. */
static bool survives(const char *text)
{
    transcript heard = { "" };
    requests = 0;
    td_context *td = td_new();
    bool ok = td != NULL;
    if (td) {
        td_set_diagnostic_handler(td, transcribe, &heard);
        ok = td_add_include_dir(td, "parts") && td_define(td, "MACRO") && evaluate(td, text);
        CHECK(ok || holds(&heard, "error "));
        read_everything(td);
        evaluate(td, "def later : Reg<1>;");
        read_everything(td);
    }
    td_free(td);
    CHECK(live_blocks == 0);
    return ok;
}

/* Refuses each request in turn: first alone, then with all that follow it. */
static void starve(const char *text, bool is_valid)
{
    first_refused = last_refused = 0;
    CHECK(survives(text) == is_valid);
    long needed = requests, failures = 0;
    for (first_refused = 1; first_refused <= needed; first_refused++) {
        last_refused = first_refused;
        failures += !survives(text);
        last_refused = 1000 * needed;
        failures += !survives(text);
    }
    CHECK(failures > needed / 2);
}

int main(void)
{
    starve("include \"machine.td\"\n"
           "foreach i = 0...1499 in def r#i : Reg<!and(i, 15)> { list<int> L = [i, 1]; }\n"
           "def big { string S = !interleave(!listsplat(\"0123456789\", 60000), \"\"); }\n"
           "class Unused<int n>; dump !repr(!match(\"abc\", \"^a(b|c)+$\"));",
           true);
    starve("include \"machine.td\" def cut : Reg<1> { list<int> L = [1, (ins", false);
    starve("include \"machine.td\" let Code = 1 in foreach i = [1] in defm R : Pair<i>;", false);
    starve("#ifdef MACRO\ninclude \"absent.td\"", false);
    starve("class Loop<int n> { int V = Loop<!add(n, 1)>.V; } def l : Loop<0>;", false);
}
