// The fixed parts of prefix_inline.h, which backends/inline writes. It adds PREFIX_INLINE_H,
// PREFIX_INLINE_MAX_SIZE and PREFIX_INLINE_IS_BIG_ENDIAN.

//@ types
/* A register, as the hardware knows it. */
typedef struct prefix_hw_reg {
    uint32_t number; /* its HWEncoding, or UINT32_MAX for the absent register */
    prefix_reg reg;  /* which it is, for checking; 0 if only its number is known */
} prefix_hw_reg;

/* For a field that holds either a register or an immediate. */
typedef struct prefix_hw_operand {
    bool is_reg;
    prefix_hw_reg reg;
    int64_t imm;
} prefix_hw_operand;

static inline prefix_hw_reg prefix_named_hw_reg(uint32_t number, prefix_reg reg)
{
    prefix_hw_reg named = { number, reg };
    return named;
}

/* The register that has this number, in the class of whichever operand it is given for. */
static inline prefix_hw_reg prefix_hw_reg_of(uint32_t number)
{
    return prefix_named_hw_reg(number, 0);
}

static inline prefix_hw_operand prefix_hw_reg_operand(prefix_hw_reg reg)
{
    prefix_hw_operand operand = { true, reg, 0 };
    return operand;
}

static inline prefix_hw_operand prefix_hw_imm_operand(int64_t imm)
{
    prefix_hw_operand operand = { false, { 0, 0 }, imm };
    return operand;
}

//@ helpers
/* ---- What the functions below are made of. A program should not call these. ---- */

/* The shift of a byte in a word of at most 8. */
static inline size_t prefix_byte_shift(size_t byte, size_t size)
{
    return 8 * (PREFIX_INLINE_IS_BIG_ENDIAN != 0 ? size - 1 - byte : byte);
}

// Compilers do not always join a word's bytes into one access, once some of its bits are constant.
#if defined(__GNUC__) && defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
static inline uint64_t prefix_in_byte_order(uint64_t word, size_t size)
{
    return PREFIX_INLINE_IS_BIG_ENDIAN != 0 ? __builtin_bswap64(word) >> (64 - 8 * size) : word;
}

static inline uint64_t prefix_load_word(const uint8_t *bytes, size_t size)
{
    uint64_t word = 0;
    __builtin_memcpy(&word, bytes, size);
    return prefix_in_byte_order(word, size);
}

static inline void prefix_store_word(uint8_t *bytes, size_t size, uint64_t word)
{
    word = prefix_in_byte_order(word, size);
    __builtin_memcpy(bytes, &word, size);
}
#else
static inline uint64_t prefix_load_word(const uint8_t *bytes, size_t size)
{
    uint64_t word = 0;
    for (size_t i = 0; i < size; i++)
        word |= (uint64_t)bytes[i] << prefix_byte_shift(i, size);
    return word;
}

static inline void prefix_store_word(uint8_t *bytes, size_t size, uint64_t word)
{
    for (size_t i = 0; i < size; i++)
        bytes[i] = (uint8_t)(word >> prefix_byte_shift(i, size));
}
#endif

/* The word at `start`, with zeros for any bytes past `length`. */
static inline uint64_t prefix_load_padded(const uint8_t *bytes, size_t length, size_t start,
                                          size_t size)
{
    uint64_t word = 0;
    if (length >= start + size)
        return prefix_load_word(bytes + start, size);
    for (size_t i = 0; start + i < length; i++)
        word |= (uint64_t)bytes[start + i] << prefix_byte_shift(i, size);
    return word;
}

static inline uint64_t prefix_signed_code(uint64_t code, unsigned width)
{
    return (uint64_t)((int64_t)(code << (64 - width)) >> (64 - width));
}

//@ instructions
/* ---- The instructions ----
 *
 * emit stores an instruction and returns its length. It trusts its operands to fit.
 * try_emit returns an error, and stores nothing, unless they do and there is room.
 * get reads an operand from bytes that prefix_identify() has taken for that instruction. */

//@ identify
/* Returns the length of the instruction at the start of the bytes and stores its opcode, or returns
 * an error. PREFIX_ERROR_OPCODE means that only the general decoder can tell what they are. Never
 * reads past `length`. */
static inline int prefix_identify(const uint8_t *bytes, size_t length, prefix_opcode *opcode)
    // The writer adds the body.
