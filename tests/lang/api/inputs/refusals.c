/* Linked with --wrap, as a system that has neither threads nor mappings to give. */
#include "check.h"

#include <errno.h>

static int threads_refused, mappings_refused;

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names */
int __wrap_pthread_create(void);
void *__wrap_mmap(void), *__wrap_mmap64(void);

int __wrap_pthread_create(void)
{
    threads_refused++;
    return EAGAIN;
}

void *__wrap_mmap(void)
{
    mappings_refused++;
    return (void *)-1;
}

void *__wrap_mmap64(void)
{
    return __wrap_mmap();
}
/* NOLINTEND(bugprone-reserved-identifier) */

int main(void)
{
    td_context *td = td_new();
    CHECK(evaluate(td, "class C<int n> { string S = \"number \" # n; }\n"
                       "foreach i = 0...29999 in def d # i : C<i>;"));
    CHECK_TEXT(td_value_string(td_record_get(td_find_def(td, "d29999"), "S")), "number 29999");
    CHECK(threads_refused > 0 && mappings_refused > 0);
    td_free(td);
}
