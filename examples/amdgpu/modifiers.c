/* The text of a buffer instruction's offset, cache policy and format. Each starts with a space,
 * and is left out when it has its default value. */
#include "hooks.h"

static void put_pair(amdgpu_text *out, const char *first, const char *second)
{
    amdgpu_put_text(out, first);
    amdgpu_put_text(out, second);
}

void print_offset(const amdgpu_hook_call *call, amdgpu_text *out)
{
    enum { GFX12_SIGN = 1 << 23 };
    int64_t offset = operand_of(call)->imm;

    if (offset == 0)
        return;
    if (generation_of(call->config) >= GFX12 && offset >> 23 == 1)
        offset -= 2 * GFX12_SIGN;
    amdgpu_put_text(out, " offset:");
    amdgpu_put_int(out, offset);
}

/* Before gfx12 a cache policy is a set of flags. */
static void put_cache_flags(const amdgpu_config *config, amdgpu_text *out, int64_t policy)
{
    enum { GLC = 1, SLC = 2, DLC = 4, SCC = 16 };
    bool renamed = has(config, AMDGPU_FEATURE_FeatureGFX940Insts);

    if (policy & GLC)
        amdgpu_put_text(out, renamed ? " sc0" : " glc");
    if (policy & SLC)
        amdgpu_put_text(out, renamed ? " nt" : " slc");
    if ((policy & DLC) && generation_of(config) >= GFX10)
        amdgpu_put_text(out, " dlc");
    if ((policy & SCC) && has(config, AMDGPU_FEATURE_FeatureGFX90AInsts))
        amdgpu_put_text(out, renamed ? " sc1" : " scc");
}

/* Since gfx12 it is a temporal hint in bits 2-0, and a scope in bits 4-3. */
typedef enum scope { SCOPE_CU, SCOPE_SE, SCOPE_DEV, SCOPE_SYS } scope;

static void put_atomic_hint(amdgpu_text *out, unsigned hint, scope reach)
{
    enum { NON_TEMPORAL = 2, CASCADE = 4 };
    static const char *const names[] = { "", "RETURN", "NT", "NT_RETURN" };

    amdgpu_put_text(out, "TH_ATOMIC_");
    if (!(hint & CASCADE))
        amdgpu_put_text(out, names[hint]);
    else if (reach >= SCOPE_DEV)
        amdgpu_put_text(out, hint & NON_TEMPORAL ? "CASCADE_NT" : "CASCADE_RT");
    else
        amdgpu_put_hex(out, hint);
}

static void put_access_hint(amdgpu_text *out, unsigned hint, scope reach, bool stores)
{
    enum { LAST_USE = 3, STORES_ONLY = 7 };
    static const char *const names[] = { "", "NT", "HT", "LU", "NT_RT", "RT_NT", "NT_HT", "NT_WB" };
    const char *name = names[hint];

    if (hint == LAST_USE && reach == SCOPE_SYS)
        name = "BYPASS";
    else if (hint == LAST_USE && stores)
        name = "WB";

    if (hint == STORES_ONLY && !stores)
        amdgpu_put_hex(out, hint);
    else
        put_pair(out, stores ? "TH_STORE_" : "TH_LOAD_", name);
}

static void put_hint_and_scope(amdgpu_opcode opcode, amdgpu_text *out, uint64_t policy)
{
    static const char *const scopes[] = { "CU", "SE", "DEV", "SYS" };
    amdgpu_desc desc = amdgpu_describe(opcode);
    bool stores = desc.flags & AMDGPU_FLAG_STORE;
    unsigned hint = policy & 7;
    scope reach = (scope)(policy >> 3 & 3);

    if (hint != 0) {
        amdgpu_put_text(out, " th:");
        if (stores && (desc.flags & AMDGPU_FLAG_LOAD))
            put_atomic_hint(out, hint, reach);
        else
            put_access_hint(out, hint, reach, stores);
    }
    if (reach != SCOPE_CU)
        put_pair(out, " scope:SCOPE_", scopes[reach]);
}

void print_cache_policy(const amdgpu_hook_call *call, amdgpu_text *out)
{
    if (generation_of(call->config) >= GFX12)
        put_hint_and_scope(call->inst->opcode, out, (uint64_t)operand_of(call)->imm);
    else
        put_cache_flags(call->config, out, operand_of(call)->imm);
}

/* A format pairs a layout with a type of number. Each layout has a mask of the types that it takes
 * on gfx10, and another for later GPUs. */
enum {
    NORMALISED = 0x03,
    SCALED = 0x0c,
    INTEGER = 0x30,
    FLOAT = 0x80,
    NO_FLOAT = NORMALISED | SCALED | INTEGER,
    ANY = NO_FLOAT | FLOAT,
    WIDE = INTEGER | FLOAT
};

static const char *const types[] = {
    "UNORM", "SNORM", "USCALED", "SSCALED", "UINT", "SINT", "RESERVED_6", "FLOAT",
};

static const struct layout {
    const char *name;
    unsigned gfx10, gfx11;
} layouts[] = {
    { "INVALID", 0, 0 },
    { "8", NO_FLOAT, NO_FLOAT },
    { "16", ANY, ANY },
    { "8_8", NO_FLOAT, NO_FLOAT },
    { "32", WIDE, WIDE },
    { "16_16", ANY, ANY },
    { "10_11_11", ANY, FLOAT },
    { "11_11_10", ANY, FLOAT },
    { "10_10_10_2", NO_FLOAT, NORMALISED | INTEGER },
    { "2_10_10_10", NO_FLOAT, NO_FLOAT },
    { "8_8_8_8", NO_FLOAT, NO_FLOAT },
    { "32_32", WIDE, WIDE },
    { "16_16_16_16", ANY, ANY },
    { "32_32_32", WIDE, WIDE },
    { "32_32_32_32", WIDE, WIDE },
    { "RESERVED_15", 0, 0 },
};

enum { DEFAULT_FORMAT = 1, DEFAULT_LAYOUT = 1, DEFAULT_TYPE = 0, SIGNED_OPENGL_TYPE = 6 };

/* Before gfx10 the layout is in bits 3-0, and the type in bits 6-4. */
static bool put_split_format(generation gpu, amdgpu_text *out, uint64_t format)
{
    uint64_t layout = format % COUNT(layouts);
    uint64_t type = format / COUNT(layouts);

    if (type >= COUNT(types))
        return false;
    amdgpu_put_text(out, "[");
    if (layout != DEFAULT_LAYOUT)
        put_pair(out, "BUF_DATA_FORMAT_", layouts[layout].name);
    if (layout != DEFAULT_LAYOUT && type != DEFAULT_TYPE)
        amdgpu_put_text(out, ",");
    if (type != DEFAULT_TYPE)
        put_pair(out, "BUF_NUM_FORMAT_",
                 type == SIGNED_OPENGL_TYPE && gpu < GFX8 ? "SNORM_OGL" : types[type]);
    amdgpu_put_text(out, "]");
    return true;
}

/* Since gfx10 the valid pairs are numbered in order, from 1. */
static bool put_unified_format(generation gpu, amdgpu_text *out, uint64_t format)
{
    if (format == 0) {
        amdgpu_put_text(out, "[BUF_FMT_INVALID]");
        return true;
    }
    for (const struct layout *layout = layouts; layout < layouts + COUNT(layouts); layout++) {
        unsigned valid = gpu == GFX10 ? layout->gfx10 : layout->gfx11;
        for (size_t type = 0; type < COUNT(types); type++) {
            if (!(valid >> type & 1) || --format != 0)
                continue;
            put_pair(out, "[BUF_FMT_", layout->name);
            put_pair(out, "_", types[type]);
            amdgpu_put_text(out, "]");
            return true;
        }
    }
    return false;
}

void put_format(const amdgpu_config *config, amdgpu_text *out, int64_t format)
{
    generation gpu = generation_of(config);

    if (format == DEFAULT_FORMAT)
        return;
    amdgpu_put_text(out, " format:");
    bool named = gpu >= GFX10 ? put_unified_format(gpu, out, (uint64_t)format)
                              : put_split_format(gpu, out, (uint64_t)format);
    if (!named)
        amdgpu_put_int(out, format);
}
