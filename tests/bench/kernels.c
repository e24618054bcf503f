/* Usage: kernels CPU FEATURES
 *
 * Reads AMDGPU instructions in hex, one a line, and joins those that both disassemblers take. As in
 * a real kernel, neither is told where an instruction ends.
 * Prints their count, then the instructions per second of CPU time of ours, and of LLVM's. */
#include "kernels.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#ifdef WITH_LLVM
#include <llvm-c/Disassembler.h>
#include <llvm-c/Target.h>

enum { MAX_CODE = 1 << 18, MAX_BYTES = 20, PASSES_IN_A_TURN = 20, TURNS = 25 };

typedef struct kernel {
    uint8_t bytes[MAX_CODE];
    size_t length, count;
} kernel;

static LLVMDisasmContextRef llvm;

/* Returns the length of the instruction, or 0. */
static size_t disassemble(uint8_t *bytes, size_t length, bool with_llvm)
{
    char text[256];
    if (with_llvm)
        return LLVMDisasmInstruction(llvm, bytes, length, 0, text, sizeof text);
    return generated_disassemble(bytes, length, text, sizeof text);
}

static void read_kernel(kernel *code)
{
    for (char hex[2 * MAX_BYTES + 1];
         code->length + MAX_BYTES <= MAX_CODE && scanf("%40s", hex) == 1;) {
        uint8_t *bytes = code->bytes + code->length;
        size_t length = strlen(hex) / 2;
        for (size_t i = 0; i < length; i++)
            bytes[i] = (uint8_t)strtoul((char[]){ hex[2 * i], hex[2 * i + 1], 0 }, NULL, 16);
        if (disassemble(bytes, length, false) == length &&
            disassemble(bytes, length, true) == length) {
            code->length += length;
            code->count++;
        }
    }
}

/* False unless it finds the instructions that the kernel was made of. */
static bool disassemble_kernel(kernel *code, bool with_llvm)
{
    size_t at = 0;
    for (size_t i = 0; i < code->count; i++)
        at += disassemble(code->bytes + at, code->length - at, with_llvm);
    return at == code->length;
}

int main(int argc, char **argv)
{
    static kernel code;
    char cpu[200];
    if (argc != 3)
        return EXIT_FAILURE;
    snprintf(cpu, sizeof cpu, "%s,%s", argv[1], argv[2]);
    LLVMInitializeAMDGPUTargetInfo();
    LLVMInitializeAMDGPUTargetMC();
    LLVMInitializeAMDGPUDisassembler();
    llvm = LLVMCreateDisasmCPUFeatures("amdgcn", argv[1], argv[2], NULL, 0, NULL, NULL);
    if (llvm && generated_starts(cpu))
        read_kernel(&code);
    if (!code.count)
        return EXIT_FAILURE;

    clock_t spent[2] = { 0 };
    for (int turn = 0; turn < 2 * TURNS; turn++) {
        clock_t start = clock();
        for (int pass = 0; pass < PASSES_IN_A_TURN; pass++)
            if (!disassemble_kernel(&code, turn % 2))
                return EXIT_FAILURE;
        spent[turn % 2] += clock() - start;
    }
    double done = (double)code.count * PASSES_IN_A_TURN * TURNS * CLOCKS_PER_SEC;
    printf("%zu %.0f %.0f\n", code.count, done / (double)spent[0], done / (double)spent[1]);
    return EXIT_SUCCESS;
}
#endif
