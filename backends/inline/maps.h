/* What the stored bits of one operand mean on one CPU.
 *
 * A code here is those bits closed up. A number's map follows from its rule. Any other is found by
 * running each code through the engine, and so agrees with the general encoder and decoder. */
#ifndef BACKENDS_INLINE_MAPS_H
#define BACKENDS_INLINE_MAPS_H

#include "backends/engine/machine.h"
#include "backends/inline/pieces.h"

enum { MAX_PIECES = 64, MAX_TRIED_WIDTH = 16 };

/* The value of the absent register. That of any other is its HWEncoding. */
#define NO_HW_REG UINT32_MAX

typedef enum value_kind { VALUE_REG, VALUE_IMM } value_kind;
enum { VALUE_KINDS = VALUE_IMM + 1 };

/* The C functions of a map: see map_code.c. */
typedef struct map_names {
    const char *value_of, *code_of, *admits, *has_code, *marks_literal;
} map_names;

typedef struct operand_map {
    const char *fault; /* why it has no pieces, to follow "its operand ..."; or NULL */
    size_t width;
    bool is_signed;                 /* the pieces take codes with their sign extended */
    piece_list reads[VALUE_KINDS];  /* what the decoder gives */
    piece_list writes[VALUE_KINDS]; /* what the checking encoder takes */
    piece_list literal_marks;       /* codes that the general decoder has to read */
    piece_list registers;           /* as values, the numbers of those that it takes */
    const td_record *type;          /* of the first operand that had it */
    map_names names;                /* NULL until the functions are written */
} operand_map;

/* What decides a map. It is a key, and so has no padding. */
typedef struct map_source {
    const target_rule *rule;       /* a FIELD, a PART or a LITERAL; NULL for a plain operand */
    const target_class *reg_class; /* of a plain operand */
    uint64_t mask, constant;       /* the bits of the rule's code that are stored, and that are 1 */
    uint64_t known;                /* for a plain operand, those and the bits that are 0 */
} map_source;

typedef struct map_maker {
    const machine *cpu;
    pool *memory;
    key_index keys;
    ARRAY(operand_map *) maps; /* by the number in `keys` */
    uint32_t *hw_numbers;      /* by register: its value */
    bool *is_used;             /* by register: whether some map has it */
} map_maker;

map_maker new_map_maker(const machine *cpu, pool *memory);

/* Equal sources give the same pointer. */
NEVER_NULL operand_map *map_of(map_maker *maker, map_source source, const td_record *type);

/* The same for an operand that has no bits. */
NEVER_NULL operand_map *map_of_constant(map_maker *maker, prefix_operand operand,
                                        const td_record *type);

static inline bool map_holds(const operand_map *map, value_kind kind)
{
    return map->reads[kind].count != 0;
}

static inline bool map_is_mixed(const operand_map *map)
{
    return map_holds(map, VALUE_REG) && map_holds(map, VALUE_IMM);
}

/* The bits of `value` that `mask` selects, closed up. */
uint64_t gather_bits(uint64_t value, uint64_t mask);

#endif
