/* Operand hooks for the buffer instructions of LLVM's AMDGPU description, from gfx6 to gfx12. */
#ifndef AMDGPU_HOOKS_H
#define AMDGPU_HOOKS_H

#include "amdgpu_printer.h"

/* Completes a configuration whose features are set. */
void amdgpu_configure(amdgpu_config *config);

typedef enum generation { GFX6 = 6, GFX7, GFX8, GFX9, GFX10, GFX11, GFX12 } generation;

generation generation_of(const amdgpu_config *config);

/* scalars.c: the numbers of scalar registers and inline constants. */

/* Some registers have a record for each place that they have had, such as M0_gfxpre11 and
 * M0_gfx11plus. Classes list a third, M0, that has no number. */
amdgpu_reg listed_register(const amdgpu_config *config, amdgpu_reg reg);
amdgpu_reg numbered_register(const amdgpu_config *config, amdgpu_reg reg);

/* The member of a scalar class that has this number on this GPU, or AMDGPU_REG_NoRegister. */
amdgpu_reg scalar_register(const amdgpu_config *config, amdgpu_regclass regclass, uint64_t number);

/* These two give false if there is no such 32-bit inline constant. */
bool constant_number(const amdgpu_config *config, int64_t value, uint64_t *number);
bool constant_value(const amdgpu_config *config, uint64_t number, int64_t *value);
void put_constant(const amdgpu_config *config, amdgpu_text *out, int64_t value);

/* modifiers.c: the text after the operands. */

void print_offset(const amdgpu_hook_call *call, amdgpu_text *out);
void print_cache_policy(const amdgpu_hook_call *call, amdgpu_text *out);
void put_format(const amdgpu_config *config, amdgpu_text *out, int64_t format);

static inline bool has(const amdgpu_config *config, amdgpu_feature feature)
{
    return amdgpu_has_feature(&config->features, feature);
}

static inline const amdgpu_operand *operand_of(const amdgpu_hook_call *call)
{
    return &call->inst->operands[call->operand];
}

#define COUNT(array) (sizeof(array) / sizeof *(array))

#endif
