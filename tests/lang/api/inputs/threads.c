/* Each thread gives the same names its own values, and must read back only those. */
#include "check.h"

#include <pthread.h>

enum { THREADS = 2, ROUNDS = 20, DEFS = 500 };

static void note_diagnostic(const td_diagnostic *diagnostic, void *user)
{
    const pthread_t *caller = user;
    CHECK(pthread_equal(*caller, pthread_self()));
    CHECK_TEXT(diagnostic->message, "done");
}

static void run_round(int factor)
{
    char text[256];
    snprintf(text, sizeof text,
             "include \"machine.td\" class C<int n> { int N = n; int V = !mul(n, %d); }\n"
             "foreach i = !range(%d) in if !match(\"d\" # i, \"^d[0-9]+$\") then def d#i : C<i>;\n"
             "dump \"done\";",
             factor, DEFS);
    pthread_t self = pthread_self();
    td_context *td = td_new();
    CHECK(td && td_add_include_dir(td, "parts"));
    td_set_diagnostic_handler(td, note_diagnostic, &self);
    CHECK(evaluate(td, text));

    td_record_span defs = td_defs_derived_from(td, "C");
    CHECK(defs.count == DEFS);
    for (size_t i = 0; i < defs.count; i++)
        CHECK(number(td_record_get(defs.items[i], "V")) ==
              number(td_record_get(defs.items[i], "N")) * factor);

    td_set_diagnostic_handler(td, NULL, NULL);
    CHECK(!evaluate(td, "def d0; def unfinished {"));
    td_free(td);
}

static void *work(void *factor)
{
    for (int round = 0; round < ROUNDS; round++)
        run_round(*(const int *)factor);
    return NULL;
}

int main(void)
{
    pthread_t threads[THREADS];
    int factors[THREADS] = { 3, 7 };
    for (int i = 0; i < THREADS; i++)
        CHECK(pthread_create(&threads[i], NULL, work, &factors[i]) == 0);
    for (int i = 0; i < THREADS; i++)
        CHECK(pthread_join(threads[i], NULL) == 0);
}
