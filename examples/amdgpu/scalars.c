/* A scalar source is a number from 0 to 255 that stands for a register or for a constant. */
#include "hooks.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum {
    NUMBER_OF_LAST_TTMP = 123,
    NUMBER_OF_ZERO = 128, /* 1 to 64 follow */
    MAX_INTEGER = 64,
    NUMBER_BEFORE_NEGATIVES = 192, /* -1 to -16 follow */
    MIN_INTEGER = -16,
    NUMBER_OF_FIRST_FLOAT = 240,
    MAX_NAME = 256
};

static const struct inline_float {
    uint32_t bits;
    const char *text;
} floats[] = {
    { 0x3f000000, "0.5" },  { 0xbf000000, "-0.5" }, { 0x3f800000, "1.0" },
    { 0xbf800000, "-1.0" }, { 0x40000000, "2.0" },  { 0xc0000000, "-2.0" },
    { 0x40800000, "4.0" },  { 0xc0800000, "-4.0" }, { 0x3e22f983, "0.15915494" },
};

/* The suffixes of numbered registers. Of those that a register has, the first to fit applies. */
static const struct register_form {
    const char *suffix;
    generation since;
} forms[] = {
    { "_gfx11plus", GFX11 }, { "_gfxpre11", GFX6 }, { "_gfx9plus", GFX9 },
    { "_vi", GFX8 },         { "_ci", GFX6 },
};

static bool is_in_file(const char *name, const char *file)
{
    return strncmp(name, file, strlen(file)) == 0 && isdigit((unsigned char)name[strlen(file)]);
}

amdgpu_reg listed_register(const amdgpu_config *config, amdgpu_reg reg)
{
    const char *name = amdgpu_reg_name(reg);
    const char *suffix = name ? strrchr(name, '_') : NULL;
    char stem[MAX_NAME];

    (void)config;
    for (size_t i = 0; suffix && i < COUNT(forms); i++) {
        if (strcmp(suffix, forms[i].suffix) != 0)
            continue;
        snprintf(stem, sizeof stem, "%.*s", (int)(suffix - name), name);
        amdgpu_reg listed;
        if (amdgpu_find_reg(stem, &listed))
            return listed;
    }
    return reg;
}

amdgpu_reg numbered_register(const amdgpu_config *config, amdgpu_reg reg)
{
    const char *stem = amdgpu_reg_name(reg);
    char name[MAX_NAME];

    if (!stem || amdgpu_reg_encoding(reg) != 0 || is_in_file(stem, "SGPR"))
        return reg;
    for (size_t i = 0; i < COUNT(forms); i++) {
        snprintf(name, sizeof name, "%s%s", stem, forms[i].suffix);
        amdgpu_reg numbered;
        if (generation_of(config) >= forms[i].since && amdgpu_find_reg(name, &numbered))
            return numbered;
    }
    return reg;
}

/* The description has the longest files of any GPU. Where one is shorter, special registers have
 * the numbers that are left. */
static bool is_past_its_file(generation gpu, amdgpu_reg reg, uint64_t number)
{
    const char *name = amdgpu_reg_name(reg);
    uint64_t sgpr_count = gpu >= GFX10 ? 106 : gpu >= GFX8 ? 102 : 104;

    return (number >= sgpr_count && is_in_file(name, "SGPR")) ||
           (number > NUMBER_OF_LAST_TTMP && is_in_file(name, "TTMP"));
}

/* The first match is taken: a class lists the trap registers before those that they replaced. */
amdgpu_reg scalar_register(const amdgpu_config *config, amdgpu_regclass regclass, uint64_t number)
{
    size_t count;
    const amdgpu_reg *members = amdgpu_regclass_members(config, regclass, &count);

    for (size_t i = 0; i < count; i++) {
        amdgpu_reg reg = numbered_register(config, members[i]);
        if (amdgpu_reg_encoding(reg) == number &&
            !is_past_its_file(generation_of(config), reg, number))
            return reg;
    }
    return AMDGPU_REG_NoRegister;
}

/* The last, 1/(2 pi), came with gfx8. */
static size_t float_count(const amdgpu_config *config)
{
    return COUNT(floats) - !has(config, AMDGPU_FEATURE_FeatureInv2PiInlineImm);
}

bool constant_number(const amdgpu_config *config, int64_t value, uint64_t *number)
{
    if (value < INT32_MIN || value > UINT32_MAX)
        return false;
    int32_t integer = (int32_t)(uint32_t)value;
    if (integer >= MIN_INTEGER && integer <= MAX_INTEGER) {
        *number = integer >= 0 ? NUMBER_OF_ZERO + integer : NUMBER_BEFORE_NEGATIVES - integer;
        return true;
    }
    for (size_t i = 0; i < float_count(config); i++) {
        if (floats[i].bits == (uint32_t)value) {
            *number = NUMBER_OF_FIRST_FLOAT + i;
            return true;
        }
    }
    return false;
}

bool constant_value(const amdgpu_config *config, uint64_t number, int64_t *value)
{
    if (number >= NUMBER_OF_ZERO && number <= NUMBER_OF_ZERO + MAX_INTEGER)
        *value = (int64_t)number - NUMBER_OF_ZERO;
    else if (number > NUMBER_BEFORE_NEGATIVES && number <= NUMBER_BEFORE_NEGATIVES - MIN_INTEGER)
        *value = NUMBER_BEFORE_NEGATIVES - (int64_t)number;
    else if (number - NUMBER_OF_FIRST_FLOAT < float_count(config))
        *value = floats[number - NUMBER_OF_FIRST_FLOAT].bits;
    else
        return false;
    return true;
}

void put_constant(const amdgpu_config *config, amdgpu_text *out, int64_t value)
{
    uint64_t number;

    if (!constant_number(config, value, &number))
        amdgpu_put_hex(out, (uint64_t)value);
    else if (number >= NUMBER_OF_FIRST_FLOAT)
        amdgpu_put_text(out, floats[number - NUMBER_OF_FIRST_FLOAT].text);
    else
        amdgpu_put_int(out, (int32_t)(uint32_t)value);
}
