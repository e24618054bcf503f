#include "backends/c/names.h"

#include <stdlib.h>

/* The keywords of C and C++, and what compilers and the commonest headers define. In byte order. */
/* clang-format off */
static const char *const taken_words[] = {
    "EOF", "NDEBUG", "NULL", "_Alignas", "_Alignof", "_Atomic", "_BitInt", "_Bool", "_Complex",
    "_Decimal128", "_Decimal32", "_Decimal64", "_Float128", "_Float16", "_Float32", "_Float64",
    "_GNU_SOURCE", "_Generic", "_Imaginary", "_LP64", "_Noreturn", "_Pragma", "_Static_assert",
    "_Thread_local", "alignas", "alignof", "and", "and_eq", "asm", "auto", "bitand", "bitor",
    "bool", "break", "case", "catch", "char", "char16_t", "char32_t", "char8_t", "class",
    "co_await", "co_return", "co_yield", "compl", "concept", "const", "const_cast", "consteval",
    "constexpr", "constinit", "continue", "decltype", "default", "delete", "do", "double",
    "dynamic_cast", "else", "enum", "errno", "explicit", "export", "extern", "false", "float",
    "for", "friend", "goto", "i386", "if", "inline", "int", "linux", "long", "max_align_t",
    "mutable", "namespace", "new", "noexcept", "not", "not_eq", "nullptr", "nullptr_t", "offsetof",
    "operator", "or", "or_eq", "private", "protected", "ptrdiff_t", "public", "register",
    "reinterpret_cast", "requires", "restrict", "return", "short", "signed", "size_t", "sizeof",
    "static", "static_assert", "static_cast", "stderr", "stdin", "stdout", "struct", "switch",
    "template", "this", "thread_local", "throw", "true", "try", "typedef", "typeid", "typename",
    "typeof", "typeof_unqual", "union", "unix", "unsigned", "using", "virtual", "void", "volatile",
    "wchar_t", "while", "xor", "xor_eq",
};
/* clang-format on */

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static bool is_name_character(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || is_digit(c) || c == '_';
}

static bool starts_with(const char *text, const char *start)
{
    return !strncmp(text, start, strlen(start));
}

static bool ends_with(const char *text, const char *end)
{
    size_t length = strlen(text), end_length = strlen(end);
    return length >= end_length && !strcmp(text + length - end_length, end);
}

/* The families of names that <stdint.h> keeps for itself, such as uint8_t and INT32_MAX. */
static bool is_stdint_name(const char *name)
{
    if (starts_with(name + (*name == 'u'), "int"))
        return ends_with(name, "_t");
    const char *const stems[] = { "INT",         "UINT",   "SIZE_", "PTRDIFF_",
                                  "SIG_ATOMIC_", "WCHAR_", "WINT_" };
    for (size_t i = 0; i < COUNT_OF(stems); i++)
        if (*name == *stems[i] && starts_with(name, stems[i]))
            return ends_with(name, "_MIN") || ends_with(name, "_MAX") || ends_with(name, "_C") ||
                   ends_with(name, "_WIDTH");
    return false;
}

static int compare_word(const void *name, const void *word)
{
    return strcmp(name, *(const char *const *)word);
}

static bool is_taken_word(const char *name)
{
    /* A compiler's own words start with two underscores, and none ends with three. */
    if (starts_with(name, "__"))
        return !ends_with(name, "___");
    return is_stdint_name(name) ||
           bsearch(name, taken_words, COUNT_OF(taken_words), sizeof *taken_words, compare_word);
}

bool c_is_identifier(const char *text)
{
    const char *end = text;
    while (is_name_character(*end))
        end++;
    return end != text && !*end && !is_digit(*text);
}

static char *copy_sanitised(char *to, const char *text)
{
    for (; *text; text++)
        *to++ = (char)(is_name_character(*text) ? *text : '_');
    return to;
}

static char *join_identifier(pool *memory, const char *stem, const char *name)
{
    char *result = POOL_ARRAY(memory, char, strlen(stem) + strlen(name) + sizeof "____");
    char *end = result;
    const char *first = *stem ? stem : name;
    if (!*first || is_digit(*first))
        *end++ = '_';
    end = copy_sanitised(copy_sanitised(end, stem), name);
    while (is_taken_word(result))
        *end++ = '_';
    return result;
}

char *c_identifier(pool *memory, const char *text)
{
    return join_identifier(memory, "", text);
}

static const c_name_owner *find_owner(const c_scope *scope, const char *name)
{
    for (; scope; scope = scope->outer) {
        size_t number = key_index_find_name(&scope->taken, name);
        if (number != KEY_ABSENT)
            return &scope->owners.items[number];
    }
    return NULL;
}

/* The name's number, which is `scope->owners.count - 1` if it is new. */
static size_t add_name(c_scope *scope, const char *name, size_t length, const td_record *owner)
{
    size_t number = key_index_add(scope->memory, &scope->taken, name, length);
    if (number == scope->owners.count)
        ARRAY_PUSH(scope->memory, &scope->owners, (c_name_owner){ .record = owner });
    return number;
}

void c_reserve(c_scope *scope, const char *name, size_t length)
{
    add_name(scope, name, length, NULL);
}

/* Counting the clashes keeps many equal names from costing quadratic time. */
static const char *numbered_name(c_scope *scope, size_t first, const char *wanted)
{
    const char *name;
    do
        name =
            pool_printf(scope->memory, "%s_%zu", wanted, ++scope->owners.items[first].clashes + 1);
    while (find_owner(scope, name));
    return name;
}

static void warn_of_clash(const c_scope *scope, const td_record *owner, const char *wanted,
                          const char *given)
{
    const c_name_owner *outer = find_owner(scope->outer, wanted);
    const td_record *first = (outer ? outer : find_owner(scope, wanted))->record;
    report_record_warning(scope->report, owner, "the C name '%s' is taken, so this becomes '%s'",
                          wanted, given);
    if (first && first != owner)
        report_record_note(scope->report, first, "'%s' stands for this", wanted);
}

const char *c_claim(c_scope *scope, const td_record *owner, const char *stem, const char *name)
{
    const char *wanted = join_identifier(scope->memory, stem, name);
    size_t known = scope->owners.count;
    size_t number = add_name(scope, wanted, strlen(wanted), owner);
    if (number == known && !find_owner(scope->outer, wanted))
        return wanted;

    const char *given = numbered_name(scope, number, wanted);
    add_name(scope, given, strlen(given), owner);
    if (owner && scope->report)
        warn_of_clash(scope, owner, wanted, given);
    return given;
}

const char *c_claim_quietly(c_scope *scope, const char *stem, const char *name)
{
    return c_claim(scope, NULL, stem, name);
}
