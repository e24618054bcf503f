/* A function for each method that td/buf/Operands.td names. */
#include "hooks.h"

#include "buf_printer.h"
#include "buf_tables.h"

enum { GLC = 1, SLC = 2, DLC = 4, DEFAULT_FORMAT = 1 };

static buf_operand operand_of(const buf_hook_call *call)
{
    return call->inst->operands[call->operand];
}

static const buf_InlineConstant *find_constant(int64_t value)
{
    return value >= INT32_MIN && value <= UINT32_MAX ? buf_constantByValue((uint32_t)value) : NULL;
}

static int encode_scalar_source(const buf_hook_call *call, uint64_t *value)
{
    if (operand_of(call).kind == BUF_OPERAND_REG)
        return 0;
    const buf_InlineConstant *constant = find_constant(operand_of(call).imm);
    if (!constant)
        return BUF_ERROR_IMMEDIATE;
    *value = constant->Encoding;
    return 0;
}

static int decode_scalar_source(const buf_hook_call *call, uint64_t field, buf_inst *inst)
{
    const buf_InlineConstant *constant = buf_constantByEncoding((uint8_t)field);

    if (constant) {
        /* An integer is signed; a float is its bits. */
        int64_t value = constant->IsFloat ? (int64_t)constant->Value : (int32_t)constant->Value;
        inst->operands[call->operand] = buf_imm_operand(value);
        return 0;
    }
    buf_reg reg = buf_regclass_find(call->config, BUF_REGCLASS_SReg_32, field, call->mask);
    inst->operands[call->operand] = buf_reg_operand(reg);
    return reg == BUF_REG_NoRegister ? BUF_ERROR_INVALID : 0;
}

static void print_scalar_source(const buf_hook_call *call, buf_text *out)
{
    buf_operand source = operand_of(call);
    const buf_InlineConstant *constant =
        source.kind == BUF_OPERAND_IMM ? find_constant(source.imm) : NULL;

    if (constant)
        buf_put_text(out, constant->Text);
    else
        buf_put_operand(call, out, call->operand);
}

static int encode_returning_policy(const buf_hook_call *call, uint64_t *value)
{
    *value &= ~(uint64_t)GLC;
    return operand_of(call).imm & GLC ? 0 : BUF_ERROR_IMMEDIATE;
}

static int decode_returning_policy(const buf_hook_call *call, uint64_t field, buf_inst *inst)
{
    inst->operands[call->operand] = buf_imm_operand((int64_t)field | GLC);
    return 0;
}

static void print_cache_policy(const buf_hook_call *call, buf_text *out)
{
    int64_t policy = operand_of(call).imm;

    buf_put_text(out, policy & GLC ? " glc" : "");
    buf_put_text(out, policy & SLC ? " slc" : "");
    buf_put_text(out, policy & DLC ? " dlc" : "");
}

static void print_offset(const buf_hook_call *call, buf_text *out)
{
    if (operand_of(call).imm == 0)
        return;
    buf_put_text(out, " offset:");
    buf_put_int(out, operand_of(call).imm);
}

static void print_format(const buf_hook_call *call, buf_text *out)
{
    int64_t number = operand_of(call).imm;
    const buf_BufferFormat *format = buf_formatByEncoding((uint8_t)number);

    if (number == DEFAULT_FORMAT)
        return;
    buf_put_text(out, " format:");
    if (format && format->Encoding == number) {
        buf_put_char(out, '[');
        buf_put_text(out, format->Name);
        buf_put_char(out, ']');
    } else {
        buf_put_int(out, number);
    }
}

static const buf_hooks hooks = {
    .encode = { .encodeScalarSource = encode_scalar_source,
                .encodeReturningPolicy = encode_returning_policy },
    .decode = { .decodeScalarSource = decode_scalar_source,
                .decodeReturningPolicy = decode_returning_policy },
    .print = { .printScalarSource = print_scalar_source,
               .printCachePolicy = print_cache_policy,
               .printOffset = print_offset,
               .printFormat = print_format },
};

void buf_configure(buf_config *config)
{
    config->hooks = &hooks;
}
