#include "peers.h"

#ifdef WITH_LLVM
#include <llvm-c/Disassembler.h>
#include <llvm-c/Target.h>

bool llvm_disassembles(uint8_t *bytes, size_t length)
{
    static LLVMDisasmContextRef llvm;
    char text[MAX_TEXT];

    if (!llvm) {
        LLVMInitializeRISCVTargetInfo();
        LLVMInitializeRISCVTargetMC();
        LLVMInitializeRISCVDisassembler();
        llvm =
            LLVMCreateDisasmCPUFeatures("riscv64", "generic-rv64", FEATURES, NULL, 0, NULL, NULL);
    }
    return llvm && LLVMDisasmInstruction(llvm, bytes, length, 0, text, sizeof text) == length;
}
#endif

#ifdef WITH_CAPSTONE
#include <capstone.h>

bool capstone_disassembles(const uint8_t *bytes, size_t length)
{
    static csh capstone;
    static cs_insn *insn;
    uint64_t address = 0;

    if (!insn && cs_open(CS_ARCH_RISCV, CS_MODE_RISCV64 | CS_MODE_RISCVC, &capstone) == CS_ERR_OK)
        insn = cs_malloc(capstone);
    return insn && cs_disasm_iter(capstone, &bytes, &length, &address, insn);
}
#endif
