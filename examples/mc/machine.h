/* The generated headers of the machine that is being built, whichever that is.
 *
 * The build defines MC_PREFIX and MC_CAPITALS, say as riscv and RISCV. Then ISA(encode) stands for
 * riscv_encode, and ISA_CONSTANT(MAX_SIZE) for RISCV_MAX_SIZE. */
#ifndef MC_MACHINE_H
#define MC_MACHINE_H

#define PASTE_(a, b) a##b
#define PASTE(a, b) PASTE_(a, b)
#define QUOTE_(text) #text
#define QUOTE(text) QUOTE_(text)

#define ISA(name) PASTE(MC_PREFIX, _##name)
#define ISA_CONSTANT(name) PASTE(MC_CAPITALS, _##name)

#include QUOTE(ISA(decoder).h)
#include QUOTE(ISA(encoder).h)
#include QUOTE(ISA(printer).h)

typedef ISA(config) mc_config;
typedef ISA(inst) mc_inst;
typedef ISA(operand) mc_operand;

/* Lets operands that have no rule be taken as plain, and sets the layout that rules would give. */
void mc_do_without_rules(mc_config *config);

#endif
