/* The functions of a map, which the emitters and getters share:
 *
 *   value_of(code), code_of(operand)   assume that they are given what the map has
 *   has_code(code), admits(operand)    say whether they are; the first is left out if all are
 *   marks_literal(code)                only where some code does */
#include "backends/inline/writers.h"

#include <inttypes.h>

/* ---- Expressions, of type uint64_t ---- */

static const char *plus(pool *memory, const char *term, uint64_t number)
{
    if (!number)
        return term;
    bool is_negative = number >> 63;
    return pool_printf(memory, "(%s %c %" PRIu64 "u)", term, is_negative ? '-' : '+',
                       is_negative ? 0 - number : number);
}

/* Applies `*`, `/` or the like, of which 1 is the identity. */
static const char *by(pool *memory, const char *term, char sign, uint64_t number)
{
    return number == 1 ? term : pool_printf(memory, "%s %c %" PRIu64 "u", term, sign, number);
}

static const char *distance_along(pool *memory, const piece *line, const char *value)
{
    if (line->scale > 0)
        return plus(memory, value, 0 - line->value);
    return pool_printf(memory, "(%" PRIu64 "u - %s)", line->value, value);
}

/* Whether the code is a shift of the value, and so may be taken without regard to its sign. */
static bool is_shift(const piece *line)
{
    return line->scale > 0 && !(line->scale & (line->scale - 1));
}

/* Says something of a piece, given an expression for a code or a value. */
typedef const char *piece_phrase(pool *memory, const piece *line, const char *given);

static const char *value_at(pool *memory, const piece *line, const char *code)
{
    return plus(memory, by(memory, code, '*', (uint64_t)line->scale), piece_bias(line));
}

static const char *code_at(pool *memory, const piece *line, const char *value)
{
    if (is_shift(line))
        return by(memory, plus(memory, value, 0 - piece_bias(line)), '/', piece_step(line));
    return plus(memory, by(memory, distance_along(memory, line, value), '/', piece_step(line)),
                line->code);
}

static const char *is_within(pool *memory, const char *distance, uint64_t limit)
{
    if (limit == UINT64_MAX)
        return pool_printf(memory, "((void)%s, true)", distance);
    return pool_printf(memory, "%s %s %" PRIu64 "u", distance, limit ? "<=" : "==", limit);
}

static const char *has_code(pool *memory, const piece *line, const char *code)
{
    return is_within(memory, plus(memory, code, 0 - line->code), line->span);
}

static const char *has_value(pool *memory, const piece *line, const char *value)
{
    const char *distance = distance_along(memory, line, value);
    const char *within = is_within(memory, distance, line->span * piece_step(line));
    if (piece_step(line) == 1)
        return within;
    return pool_printf(memory, "(%s && %s == 0)", within,
                       by(memory, distance, '%', piece_step(line)));
}

/* Whether the test holds for any of the pieces. */
static const char *any_of(pool *memory, const piece_list *pieces, piece_phrase *test,
                          const char *given)
{
    if (pieces->count < 2)
        return pieces->count ? test(memory, pieces->items, given) : "false";
    buffer text = { 0 };
    for (size_t i = 0; i < pieces->count; i++)
        buffer_printf(&text, "%s%s", i ? " ||\n            " : "(",
                      test(memory, &pieces->items[i], given));
    buffer_char(&text, ')');
    return buffer_finish(&text, memory);
}

/* The result for the piece that passes the test. Those that have the last one's need no test. */
static const char *by_piece(pool *memory, const piece_list *pieces, piece_phrase *test,
                            piece_phrase *result, const char *given)
{
    if (!pieces->count)
        return given;
    const char *last = result(memory, &pieces->items[pieces->count - 1], given);
    buffer text = { 0 };
    for (size_t i = 0; i < pieces->count; i++) {
        const char *own = result(memory, &pieces->items[i], given);
        if (strcmp(own, last) != 0)
            buffer_printf(&text, "%s ? %s :\n            ", test(memory, &pieces->items[i], given),
                          own);
    }
    buffer_text(&text, last);
    return buffer_finish(&text, memory);
}

/* ---- Functions ---- */

const char *map_type(const inline_writer *out, const operand_map *map)
{
    if (map_is_mixed(map))
        return c_expand(out->w->unit, "prefix_hw_operand");
    return map_holds(map, VALUE_REG) ? c_expand(out->w->unit, "prefix_hw_reg") : "int64_t";
}

/* Starts a function of `code`, or else of `operand`, and returns its name. */
static const char *begin_function(inline_writer *out, const operand_map *map, const char *result,
                                  const char *stem, bool takes_code)
{
    c_unit *unit = out->w->unit;
    const char *name =
        c_claim_quietly(&unit->names, c_expand(unit, stem), td_record_name(map->type));
    c_printf(out->w, "\nstatic inline %s %s(%s %s)\n{\n", result, name,
             takes_code ? "uint64_t" : map_type(out, map), takes_code ? "code" : "operand");
    if (takes_code && map->is_signed)
        c_printf(out->w, "    code = prefix_signed_code(code, %zu);\n", map->width);
    return name;
}

static void write_value_of(inline_writer *out, operand_map *map)
{
    pool *memory = out->memory;
    c_writer *w = out->w;
    const char *reg = by_piece(memory, &map->reads[VALUE_REG], has_code, value_at, "code");
    const char *imm = by_piece(memory, &map->reads[VALUE_IMM], has_code, value_at, "code");
    map->names.value_of = begin_function(out, map, map_type(out, map), "prefix_value_of_", true);
    if (map_is_mixed(map))
        c_printf(w,
                 "    if (%s)\n"
                 "        return prefix_hw_reg_operand(prefix_hw_reg_of((uint32_t)(%s)));\n"
                 "    return prefix_hw_imm_operand((int64_t)(%s));\n}\n",
                 any_of(memory, &map->reads[VALUE_REG], has_code, "code"), reg, imm);
    else if (map_holds(map, VALUE_REG))
        c_printf(w, "    return prefix_hw_reg_of((uint32_t)(%s));\n}\n", reg);
    else
        c_printf(w, "    return (int64_t)(%s);\n}\n", imm);
}

/* Ends a function of `operand` with the expression for its kind. */
static void return_by_kind(c_writer *w, const operand_map *map, const char *reg, const char *imm)
{
    if (map_is_mixed(map))
        c_printf(w, "    if (operand.is_reg)\n        return %s;\n", reg);
    c_printf(w, "    return %s;\n}\n", map_holds(map, VALUE_IMM) ? imm : reg);
}

static void write_encoding_functions(inline_writer *out, operand_map *map)
{
    pool *memory = out->memory;
    const piece_list *regs = &map->writes[VALUE_REG], *imms = &map->writes[VALUE_IMM];
    const char *reg = map_is_mixed(map) ? "operand.reg" : "operand";
    const char *number = pool_printf(memory, "(uint64_t)%s.number", reg);
    const char *id = pool_printf(memory, "(uint64_t)%s.reg", reg);
    const char *imm = map_is_mixed(map) ? "(uint64_t)operand.imm" : "(uint64_t)operand";

    map->names.code_of = begin_function(out, map, "uint64_t", "prefix_code_of_", false);
    return_by_kind(out->w, map, by_piece(memory, regs, has_value, code_at, number),
                   by_piece(memory, imms, has_value, code_at, imm));

    map->names.admits = begin_function(out, map, "bool", "prefix_admits_", false);
    return_by_kind(out->w, map,
                   pool_printf(memory, "%s &&\n           (!%s.reg || %s)",
                               any_of(memory, regs, has_value, number), reg,
                               any_of(memory, &map->registers, has_value, id)),
                   any_of(memory, imms, has_value, imm));
}

static const char *write_test_of_code(inline_writer *out, const operand_map *map, const char *stem,
                                      const piece_list *pieces)
{
    const char *name = begin_function(out, map, "bool", stem, true);
    c_printf(out->w, "    return %s;\n}\n", any_of(out->memory, pieces, has_code, "code"));
    return name;
}

void write_map(inline_writer *out, operand_map *map)
{
    if (map->names.value_of)
        return;
    write_value_of(out, map);
    if (!map->width)
        return;
    write_encoding_functions(out, map);

    piece_list all = { 0 };
    for (size_t kind = 0; kind < VALUE_KINDS; kind++)
        for (size_t i = 0; i < map->reads[kind].count; i++)
            ARRAY_PUSH(out->memory, &all, map->reads[kind].items[i]);
    if (!pieces_are_complete(&all, map->width))
        map->names.has_code = write_test_of_code(out, map, "prefix_has_code_", &all);
    if (map->literal_marks.count)
        map->names.marks_literal =
            write_test_of_code(out, map, "prefix_marks_literal_", &map->literal_marks);
}
