/* Usage: kernels CPU FEATURES
 *
 * Reads AMDGPU instructions in hex, one a line, and keeps those that both disassemblers take.
 * Prints their count, then the instructions per second of CPU time of ours, and of LLVM's. */
#include "kernels.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#ifdef WITH_LLVM
#include <llvm-c/Disassembler.h>
#include <llvm-c/Target.h>

enum { MAX_SAMPLES = 16384, MAX_BYTES = 20, TURNS = 40 };

typedef struct sample {
    uint8_t bytes[MAX_BYTES];
    size_t length;
} sample;

static LLVMDisasmContextRef llvm;

static bool disassemble(sample *s, bool with_llvm)
{
    char text[256];
    if (with_llvm)
        return LLVMDisasmInstruction(llvm, s->bytes, s->length, 0, text, sizeof text) == s->length;
    return generated_disassembles(s->bytes, s->length, text, sizeof text);
}

static size_t read_samples(sample samples[MAX_SAMPLES])
{
    size_t count = 0;
    for (char hex[2 * MAX_BYTES + 1]; count < MAX_SAMPLES && scanf("%40s", hex) == 1;) {
        sample *s = &samples[count];
        s->length = strlen(hex) / 2;
        for (size_t i = 0; i < s->length; i++)
            s->bytes[i] = (uint8_t)strtoul((char[]){ hex[2 * i], hex[2 * i + 1], 0 }, NULL, 16);
        count += disassemble(s, false) && disassemble(s, true);
    }
    return count;
}

int main(int argc, char **argv)
{
    static sample samples[MAX_SAMPLES];
    char cpu[200];
    if (argc != 3)
        return EXIT_FAILURE;
    snprintf(cpu, sizeof cpu, "%s,%s", argv[1], argv[2]);
    LLVMInitializeAMDGPUTargetInfo();
    LLVMInitializeAMDGPUTargetMC();
    LLVMInitializeAMDGPUDisassembler();
    llvm = LLVMCreateDisasmCPUFeatures("amdgcn", argv[1], argv[2], NULL, 0, NULL, NULL);
    size_t count = llvm && generated_starts(cpu) ? read_samples(samples) : 0;
    if (!count)
        return EXIT_FAILURE;

    clock_t spent[2] = { 0 };
    for (int turn = 0; turn < 2 * TURNS; turn++) {
        clock_t start = clock();
        for (size_t i = 0; i < count; i++)
            disassemble(&samples[i], turn % 2);
        spent[turn % 2] += clock() - start;
    }
    double done = (double)count * TURNS * CLOCKS_PER_SEC;
    printf("%zu %.0f %.0f\n", count, done / (double)spent[0], done / (double)spent[1]);
    return EXIT_SUCCESS;
}
#endif
