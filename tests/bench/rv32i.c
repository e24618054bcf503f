/* Usage: rv32i emit|emulate
 * Prints the CPU seconds that examples/rv32i takes, and then those of the same written by hand. */
#include "rv32i_by_hand.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { TURNS = 20, EMISSIONS = 1000000, EMULATIONS = 100 };

static const sieve_plan plan = { 5, 6, 7, 28, 29, 30, .limit_value = 2000, .page = 1 };

typedef struct contender {
    uint8_t *(*emit)(uint8_t *code, const sieve_plan *plan);
    bool (*emulate)(machine *m);
    machine m;
    clock_t spent;
} contender;

static void run_sieve(contender *each)
{
    memset(&each->m, 0, offsetof(machine, memory) + 8192);
    each->emit(each->m.memory, &plan);
    if (!each->emulate(&each->m))
        abort();
}

static void take_turn(contender *each, bool emits)
{
    clock_t start = clock();
    for (size_t i = 0; emits && i < EMISSIONS; i++)
        each->emit(each->m.memory + i % 256 * SIEVE_SIZE, &plan);
    for (size_t i = 0; !emits && i < EMULATIONS; i++)
        run_sieve(each);
    each->spent += clock() - start;
}

int main(int argc, char **argv)
{
    static contender ours = { .emit = emit_sieve, .emulate = emulate };
    static contender by_hand = { .emit = emit_sieve_by_hand, .emulate = emulate_by_hand };
    for (int turn = 0; argc == 2 && turn < TURNS; turn++) {
        take_turn(&ours, strcmp(argv[1], "emit") == 0);
        take_turn(&by_hand, strcmp(argv[1], "emit") == 0);
    }
    if (argc != 2 || memcmp(ours.m.memory, by_hand.m.memory, MEMORY_SIZE) != 0 ||
        ours.m.x[10] != by_hand.m.x[10]) {
        fputs("the two do not agree\n", stderr);
        return EXIT_FAILURE;
    }
    printf("%f %f\n", (double)ours.spent / CLOCKS_PER_SEC, (double)by_hand.spent / CLOCKS_PER_SEC);
    return EXIT_SUCCESS;
}
