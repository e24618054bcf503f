/* Other RISC-V disassemblers. They have a file apart, since Capstone's names clash with ours. */
#ifndef BENCH_PEERS_H
#define BENCH_PEERS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define FEATURES "+m,+a,+f,+d,+c,+zicsr,+zifencei"

enum { MAX_TEXT = 128 };

/* Each decodes and prints one instruction, and tells whether it was valid. */
bool llvm_disassembles(uint8_t *bytes, size_t length);           /* with -DWITH_LLVM */
bool capstone_disassembles(const uint8_t *bytes, size_t length); /* with -DWITH_CAPSTONE */

#endif
