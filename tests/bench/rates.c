/* Times the generated RISC-V code, and other disassemblers on the same bytes.
 *
 * Reads instructions in hex, one a line, and keeps those that every disassembler takes as RV64GC.
 * Prints their count, then each job's name and its instructions per second of CPU time. */
#include "peers.h"
#include "riscv_decoder.h"
#include "riscv_encoder.h"
#include "riscv_printer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MAX_SAMPLES = 8192, PASSES_IN_A_TURN = 20, TURNS = 25 };

typedef struct sample {
    uint8_t bytes[4];
    size_t length;
    riscv_inst inst;
} sample;

static riscv_config config;

static bool encode(sample *s)
{
    uint8_t bytes[RISCV_MAX_SIZE];

    return riscv_encode(&config, &s->inst, bytes, sizeof bytes) == (int)s->length;
}

static bool print(sample *s)
{
    char text[MAX_TEXT];

    return riscv_print(&config, &s->inst, text, sizeof text) > 0;
}

static bool decode(sample *s)
{
    return riscv_decode(&config, s->bytes, s->length, 0, &s->inst) == (int)s->length;
}

static bool disassemble(sample *s)
{
    return decode(s) && print(s);
}

#ifdef WITH_LLVM
static bool disassemble_with_llvm(sample *s)
{
    return llvm_disassembles(s->bytes, s->length);
}
#endif

#ifdef WITH_CAPSTONE
static bool disassemble_with_capstone(sample *s)
{
    return capstone_disassembles(s->bytes, s->length);
}
#endif

/* Decoding is first, since it fills in a sample's instruction. */
static const struct job {
    const char *name;
    bool (*run)(sample *s);
} jobs[] = {
    { "decode", decode },
    { "encode", encode },
    { "print", print },
    { "disassemble", disassemble },
#ifdef WITH_LLVM
    { "llvm", disassemble_with_llvm },
#endif
#ifdef WITH_CAPSTONE
    { "capstone", disassemble_with_capstone },
#endif
};

enum { JOB_COUNT = sizeof jobs / sizeof *jobs };

static bool suits_every_job(sample *s)
{
    for (size_t i = 0; i < JOB_COUNT; i++)
        if (!jobs[i].run(s))
            return false;
    return true;
}

/* In a shuffled order, so that no processor can guess one opcode from the last. */
static size_t read_samples(sample samples[MAX_SAMPLES])
{
    size_t count = 0;

    srand(1);
    for (char hex[16]; count < MAX_SAMPLES && scanf("%15s", hex) == 1;) {
        sample s = { .length = strlen(hex) / 2 };
        unsigned long long digits = strtoull(hex, NULL, 16);

        if (s.length > sizeof s.bytes)
            continue;
        for (size_t i = s.length; i-- > 0; digits >>= 8)
            s.bytes[i] = (uint8_t)digits;
        if (!suits_every_job(&s))
            continue;
        size_t place = (size_t)rand() % (count + 1);
        samples[count++] = samples[place];
        samples[place] = s;
    }
    return count;
}

static clock_t time_turn(const struct job *job, sample *samples, size_t count)
{
    clock_t start = clock();

    for (int pass = 0; pass < PASSES_IN_A_TURN; pass++)
        for (size_t i = 0; i < count; i++)
            job->run(&samples[i]);
    return clock() - start;
}

/* The jobs take turns, so that a busy spell slows them alike. */
static void print_rates(sample *samples, size_t count)
{
    double done = (double)count * PASSES_IN_A_TURN * TURNS;
    clock_t spent[JOB_COUNT] = { 0 };

    for (int turn = 0; turn < TURNS; turn++)
        for (size_t i = 0; i < JOB_COUNT; i++)
            spent[i] += time_turn(&jobs[i], samples, count);
    for (size_t i = 0; i < JOB_COUNT; i++)
        printf("%s %.0f\n", jobs[i].name, done * CLOCKS_PER_SEC / (double)spent[i]);
}

int main(void)
{
    static sample samples[MAX_SAMPLES];

    if (!riscv_init_config(&config, "generic-rv64," FEATURES))
        return EXIT_FAILURE;

    size_t count = read_samples(samples);
    if (count == 0) {
        fputs("no instruction suits every disassembler\n", stderr);
        return EXIT_FAILURE;
    }
    printf("samples %zu\n", count);
    print_rates(samples, count);
    return EXIT_SUCCESS;
}
