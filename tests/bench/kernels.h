/* What kernels.c needs of the generated AMDGPU code. machine_code.py adds it to that code. */
#ifndef BENCH_KERNELS_H
#define BENCH_KERNELS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

bool generated_starts(const char *cpu);

/* Returns the length of the instruction, or 0. */
size_t generated_disassemble(const uint8_t *bytes, size_t length, char *text, size_t capacity);

#endif
