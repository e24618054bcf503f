/* Emits a sieve for RV32I, and runs it. */
#include "machine.h"

#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    static machine m;
    const sieve_plan plan = { 5, 6, 7, 28, 29, 30, .limit_value = 2000, .page = 1 };
    emit_sieve(m.memory, &plan);
    if (!emulate(&m)) {
        fprintf(stderr, "no instruction at %#lx\n", (unsigned long)m.pc);
        return EXIT_FAILURE;
    }
    printf("%lu primes are below %ld\n", (unsigned long)m.x[10], (long)plan.limit_value);
    return EXIT_SUCCESS;
}
