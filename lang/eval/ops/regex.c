/* A pattern becomes a program with relative jumps, so that a repeat can copy its operand. The
 * search backtracks, but tries each choice once at each position, which makes it linear unless
 * the pattern has back-references. */
#include "eval/ops/regex.h"

#include "model/model.h"

enum { MOST_REPEATS = 255, UNBOUNDED = -1, GROUPS = 10 };

typedef enum opcode {
    SET,  /* one byte of `set` */
    FORK, /* go on, or else jump */
    JUMP,
    SAVE,      /* the position, as boundary number `argument` */
    REPEAT_OF, /* what group `argument` matched */
    TEXT_START,
    TEXT_END,
    WORD_START,
    WORD_END,
    MATCH
} opcode;

typedef struct byte_set {
    uint64_t bits[4];
} byte_set;

typedef struct instruction {
    opcode op;
    int32_t argument;
    const byte_set *set;
} instruction;

struct td_regex {
    TD_VECTOR(instruction) code;
    bool has_references;
    bool matches_all;      /* as ".*" does */
    byte_set later_starts; /* after a text's first byte, a match can start only at one of these */
};

/* ---- Compiling ---- */

typedef struct compiler {
    td_model *model;
    td_regex *regex;
    const char *next, *end;
    const char *fault;
    int groups;
    bool is_closed[GROUPS];
} compiler;

static bool reject(compiler *c, const char *fault)
{
    c->fault = fault;
    return false;
}

static inline bool ahead(const compiler *c, const char *text)
{
    const char *at = c->next;
    for (; *text && at < c->end && *at == *text; at++)
        text++;
    return !*text;
}

static inline bool skip(compiler *c, const char *text)
{
    bool found = ahead(c, text);
    c->next += found ? strlen(text) : 0;
    return found;
}

static bool digit_at(const compiler *c, const char *place)
{
    return place < c->end && *place >= '0' && *place <= '9';
}

static void emit(compiler *c, opcode op, ptrdiff_t argument, const byte_set *set)
{
    td_spend(c->model, 8);
    TD_PUSH(&c->model->scratch, c->regex->code, ((instruction){ op, (int32_t)argument, set }));
}

static void add_bytes(byte_set *set, unsigned first, unsigned last)
{
    for (unsigned byte = first; byte <= last; byte++)
        set->bits[byte / 64] |= (uint64_t)1 << byte % 64;
}

static void emit_bytes(compiler *c, unsigned char first, unsigned char last)
{
    byte_set *set = TD_NEW(&c->model->scratch, byte_set, { 0 });
    add_bytes(set, first, last);
    emit(c, SET, 0, set);
}

/* Each class is given as the ends of its ranges. */
static bool add_named_class(compiler *c, byte_set *set)
{
    static const char *const classes[][2] = {
        { "alnum:]", "09AZaz" },   { "alpha:]", "AZaz" },
        { "blank:]", "  \t\t" },   { "cntrl:]", "\1\37\177\177" },
        { "digit:]", "09" },       { "graph:]", "!~" },
        { "lower:]", "az" },       { "print:]", " ~" },
        { "punct:]", "!/:@[`{~" }, { "space:]", "  \t\r" },
        { "upper:]", "AZ" },       { "xdigit:]", "09AFaf" },
    };
    for (size_t i = 0; i < TD_COUNT(classes); i++) {
        if (skip(c, classes[i][0])) {
            for (const char *ends = classes[i][1]; *ends; ends += 2)
                add_bytes(set, (unsigned char)ends[0], (unsigned char)ends[1]);
            return true;
        }
    }
    return reject(c, "unknown character class");
}

/* A byte as itself, as [.x.] or as [=x=]. */
static bool read_member(compiler *c, unsigned *byte)
{
    const char *closer = "";
    if (skip(c, "[."))
        closer = ".]";
    else if (skip(c, "[="))
        closer = "=]";
    if (c->next == c->end)
        return reject(c, "a '[' is not closed");
    *byte = (unsigned char)*c->next++;
    return skip(c, closer) || reject(c, "[. .] and [= =] hold one character");
}

static bool add_range(compiler *c, byte_set *set)
{
    unsigned first, last;
    if (!read_member(c, &first))
        return false;
    last = first;
    if (!ahead(c, "-]") && skip(c, "-") && !read_member(c, &last))
        return false;
    add_bytes(set, first, last);
    return first <= last || reject(c, "a range runs backwards");
}

static bool compile_brackets(compiler *c)
{
    byte_set *set = TD_NEW(&c->model->scratch, byte_set, { 0 });
    bool is_negated = skip(c, "^");
    if (ahead(c, "]") || ahead(c, "-")) {
        add_bytes(set, (unsigned char)*c->next, (unsigned char)*c->next);
        c->next++;
    }
    while (!skip(c, "]")) {
        if (ahead(c, "-") && !ahead(c, "-]"))
            return reject(c, "a '-' is out of place");
        if (!(skip(c, "[:") ? add_named_class(c, set) : add_range(c, set)))
            return false;
    }
    for (size_t i = 0; is_negated && i < TD_COUNT(set->bits); i++)
        set->bits[i] = ~set->bits[i];
    emit(c, SET, 0, set);
    return true;
}

static bool compile_alternatives(compiler *c);

static bool compile_group(compiler *c)
{
    int group = ++c->groups;
    td_check_stack(c->model);
    if (group < GROUPS)
        emit(c, SAVE, 2 * group, NULL);
    if (!ahead(c, ")") && !compile_alternatives(c))
        return false;
    if (group < GROUPS) {
        emit(c, SAVE, 2 * group + 1, NULL);
        c->is_closed[group] = true;
    }
    return skip(c, ")") || reject(c, "a '(' is not closed");
}

static bool compile_escape(compiler *c)
{
    if (c->next == c->end)
        return reject(c, "it ends in a backslash");
    unsigned char byte = (unsigned char)*c->next++;
    if (byte < '1' || byte > '9') {
        emit_bytes(c, byte, byte);
        return true;
    }
    emit(c, REPEAT_OF, byte - '0', NULL);
    c->regex->has_references = true;
    return c->is_closed[byte - '0'] || reject(c, "a back-reference names no group");
}

static bool repeat_ahead(const compiler *c)
{
    return ahead(c, "*") || ahead(c, "+") || ahead(c, "?") ||
           (ahead(c, "{") && digit_at(c, c->next + 1));
}

static bool compile_atom(compiler *c)
{
    static const struct {
        const char *text;
        opcode op;
    } anchors[] = {
        { "^", TEXT_START }, { "$", TEXT_END }, { "[[:<:]]", WORD_START }, { "[[:>:]]", WORD_END }
    };

    if (repeat_ahead(c))
        return reject(c, "a repeat has nothing to repeat");
    for (size_t i = 0; i < TD_COUNT(anchors); i++) {
        if (*c->next == *anchors[i].text && skip(c, anchors[i].text)) {
            emit(c, anchors[i].op, 0, NULL);
            return anchors[i].op != TEXT_START || !repeat_ahead(c) ||
                   reject(c, "'^' cannot be repeated");
        }
    }
    unsigned char byte = (unsigned char)*c->next++;
    if (byte == '(')
        return compile_group(c);
    if (byte == '[')
        return compile_brackets(c);
    if (byte == '\\')
        return compile_escape(c);
    if (byte == '.')
        emit_bytes(c, 0, UINT8_MAX);
    else
        emit_bytes(c, byte, byte);
    return true;
}

static int read_count(compiler *c)
{
    int count = 0;
    while (digit_at(c, c->next) && count <= MOST_REPEATS)
        count = 10 * count + (*c->next++ - '0');
    return count;
}

static bool read_bounds(compiler *c, int *least, int *most)
{
    char sign = *c->next++;
    *least = sign == '+';
    *most = sign == '?' ? 1 : UNBOUNDED;
    if (sign != '{')
        return true;
    *most = *least = read_count(c);
    if (skip(c, ","))
        *most = digit_at(c, c->next) ? read_count(c) : UNBOUNDED;
    bool is_ordered = *most == UNBOUNDED || *least <= *most;
    return (skip(c, "}") && is_ordered && *least <= MOST_REPEATS && *most <= MOST_REPEATS) ||
           reject(c, "a count in braces is malformed or above 255");
}

/* Takes back the code from `start` on, and returns a copy. */
static const instruction *lift_code(compiler *c, size_t start, ptrdiff_t *size)
{
    *size = (ptrdiff_t)(c->regex->code.count - start);
    c->regex->code.count = start;
    return td_arena_copy(&c->model->scratch, *size ? c->regex->code.items + start : NULL,
                         (size_t)*size * sizeof(instruction));
}

static void emit_code(compiler *c, const instruction *code, ptrdiff_t size)
{
    for (ptrdiff_t i = 0; i < size; i++)
        emit(c, code[i].op, code[i].argument, code[i].set);
}

static bool compile_repeat(compiler *c, size_t start)
{
    int least, most;
    if (!read_bounds(c, &least, &most))
        return false;
    ptrdiff_t size;
    const instruction *atom = lift_code(c, start, &size);
    for (int i = 0; i < (most == UNBOUNDED ? least + 1 : most); i++) {
        if (i >= least)
            emit(c, FORK, size + (most == UNBOUNDED ? 2 : 1), NULL);
        emit_code(c, atom, size);
    }
    if (most == UNBOUNDED)
        emit(c, JUMP, -size - 1, NULL);
    return true;
}

static bool compile_branch(compiler *c)
{
    const char *first = c->next;
    while (c->next < c->end && !ahead(c, "|") && !ahead(c, ")")) {
        size_t start = c->regex->code.count;
        if (!compile_atom(c) || (repeat_ahead(c) && !compile_repeat(c, start)))
            return false;
    }
    return c->next > first || reject(c, "it, or one of its alternatives, is empty");
}

static bool compile_alternatives(compiler *c)
{
    size_t start = c->regex->code.count;
    td_check_stack(c->model);
    if (!compile_branch(c))
        return false;
    if (!skip(c, "|"))
        return true;
    ptrdiff_t size;
    const instruction *branch = lift_code(c, start, &size);
    emit(c, FORK, size + 2, NULL);
    emit_code(c, branch, size);
    size_t jump = c->regex->code.count;
    emit(c, JUMP, 0, NULL);
    bool is_valid = compile_alternatives(c);
    c->regex->code.items[jump].argument = (int32_t)(c->regex->code.count - jump);
    return is_valid;
}

/* Follows every way through the program that reads no byte. One pass will do, since a jump back
 * leads only to the fork that was the way in. */
static void find_starts(td_model *m, td_regex *regex)
{
    enum { UNREACHED, MAYBE_REACHED, SURELY_REACHED };
    uint8_t *reach = TD_ZEROS(&m->scratch, uint8_t, regex->code.count);
    reach[0] = SURELY_REACHED;
    for (size_t i = 0; i < regex->code.count; i++) {
        const instruction *in = &regex->code.items[i];
        if (!reach[i] || in->op == TEXT_START)
            continue;
        if (in->op == SET) {
            for (size_t word = 0; word < TD_COUNT(in->set->bits); word++)
                regex->later_starts.bits[word] |= in->set->bits[word];
        } else if (in->op == MATCH || in->op == REPEAT_OF) {
            add_bytes(&regex->later_starts, 0, UINT8_MAX);
            regex->matches_all = in->op == MATCH && reach[i] == SURELY_REACHED;
        } else if (in->op != JUMP) {
            bool is_test = in->op != FORK && in->op != SAVE;
            reach[i + 1] = TD_MAX(reach[i + 1], is_test ? MAYBE_REACHED : reach[i]);
        }
        if (in->op == FORK || in->op == JUMP)
            reach[i + in->argument] = TD_MAX(reach[i + in->argument], reach[i]);
    }
}

const td_regex *td_regex_compile(td_model *m, const char *pattern, size_t length,
                                 const char **fault)
{
    compiler c = { m, TD_NEW(&m->scratch, td_regex, .has_references = false), pattern,
                   .end = pattern + length };
    if (compile_alternatives(&c) && c.next < c.end)
        reject(&c, "a ')' has no '('");
    emit(&c, MATCH, 0, NULL);
    *fault = c.fault;
    if (c.fault)
        return NULL;
    find_starts(m, c.regex);
    return c.regex;
}

/* ---- Searching ---- */

/* A way not yet tried; or, if `next` is NULL, a boundary to put back on the way to one. */
typedef struct choice {
    const instruction *next;
    size_t position;
    size_t *boundary;
} choice;

typedef struct search {
    td_model *model;
    const td_regex *regex;
    const unsigned char *text;
    size_t length;
    uint64_t *tried;      /* a bit for each instruction at each position */
    size_t *latest_forks; /* instead, with back-references: where each was last on this path */
    size_t boundaries[2 * GROUPS];
    TD_VECTOR(choice) choices;
} search;

static bool holds(const byte_set *set, unsigned char byte)
{
    return set->bits[byte / 64] >> byte % 64 & 1;
}

static bool is_word_at(const search *s, size_t position)
{
    unsigned byte = position < s->length ? s->text[position] : 0;
    return byte == '_' || byte - '0' < 10 || (byte | ' ') - 'a' < 26;
}

static void remember(search *s, size_t *boundary, size_t position)
{
    TD_PUSH(&s->model->scratch, s->choices, ((choice){ NULL, *boundary, boundary }));
    *boundary = position;
}

/* Notes the other way for later. False if going straight on can bring nothing new. */
static bool take_fork(search *s, const instruction *fork, size_t position)
{
    size_t index = (size_t)(fork - s->regex->code.items);
    if (s->tried) {
        uint64_t bit = (uint64_t)position * s->regex->code.count + index;
        if (s->tried[bit / 64] >> bit % 64 & 1)
            return false;
        s->tried[bit / 64] |= (uint64_t)1 << bit % 64;
    }
    TD_PUSH(&s->model->scratch, s->choices, ((choice){ fork + fork->argument, position, NULL }));
    if (s->tried)
        return true;
    bool has_moved = s->latest_forks[index] != position + 1;
    remember(s, &s->latest_forks[index], position + 1);
    return has_moved;
}

static bool repeat_group(search *s, int32_t group, size_t *position)
{
    size_t first = s->boundaries[2 * group], past = s->boundaries[2 * group + 1];
    if (past == SIZE_MAX || past < first || past - first > s->length - *position)
        return false;
    td_spend(s->model, (past - first) / 16);
    *position += past - first;
    return memcmp(s->text + first, s->text + *position - (past - first), past - first) == 0;
}

/* Carries out one instruction other than MATCH. False if this way has failed. */
static bool step(search *s, choice *at)
{
    const instruction *in = at->next++;
    size_t position = at->position;
    switch (in->op) {
    case SET:
        at->position++;
        return position < s->length && holds(in->set, s->text[position]);
    case FORK:
        return take_fork(s, in, position);
    case JUMP:
        at->next = in + in->argument;
        return true;
    case SAVE:
        remember(s, &s->boundaries[in->argument], position);
        return true;
    case REPEAT_OF:
        return repeat_group(s, in->argument, &at->position);
    case TEXT_START:
        return position == 0;
    case TEXT_END:
        return position == s->length;
    case WORD_START:
        return !is_word_at(s, position - 1) && is_word_at(s, position);
    case WORD_END:
        return is_word_at(s, position - 1) && !is_word_at(s, position);
    case MATCH:
        break;
    }
    return true;
}

static bool matches_from(search *s, size_t position)
{
    TD_PUSH(&s->model->scratch, s->choices, ((choice){ s->regex->code.items, position, NULL }));
    while (s->choices.count) {
        choice at = s->choices.items[--s->choices.count];
        if (at.boundary) {
            *at.boundary = at.position;
            continue;
        }
        do {
            td_spend(s->model, 1);
            if (at.next->op == MATCH)
                return true;
        } while (step(s, &at));
    }
    return false;
}

bool td_regex_search(td_model *m, const td_regex *regex, const char *text, size_t length)
{
    if (regex->matches_all)
        return true;
    search s = { m, regex, (const unsigned char *)text, .length = length };
    memset(s.boundaries, 0xff, sizeof s.boundaries);
    uint64_t words = regex->has_references ? regex->code.count
                                           : (uint64_t)regex->code.count * (length + 1) / 64 + 1;
    td_spend(m, words / 2 + length / 16);
    td_arena_mark mark = td_arena_save(&m->scratch);
    if (regex->has_references)
        s.latest_forks = TD_ZEROS(&m->scratch, size_t, words);
    else
        s.tried = TD_ZEROS(&m->scratch, uint64_t, words);

    bool found = false;
    for (size_t position = 0; position <= length && !found; position++)
        if (!position || position == length || holds(&regex->later_starts, s.text[position]))
            found = matches_from(&s, position);
    td_arena_release(&m->scratch, mark);
    return found;
}

bool td_regex_may_match(const td_regex *regex, const char *start, size_t length)
{
    if (regex->code.items[0].op != TEXT_START)
        return true;
    const instruction *rest = regex->code.items + 1;
    for (size_t i = 0; i < length && rest[i].op == SET; i++)
        if (!holds(rest[i].set, (unsigned char)start[i]))
            return false;
    return true;
}
