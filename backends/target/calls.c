/* Reads a method's text, such as `printImm<8>` or `printOption(Cache, 0)`, as a call of a hook. */
#include "backends/target/model.h"

#define SPACES " \t\r\n"
#define NAME_CHARACTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_:"

typedef ARRAY(target_hook_argument) argument_list;

static void add_argument(pool *memory, argument_list *arguments, const char *begin, const char *end)
{
    begin += strspn(begin, SPACES);
    while (end > begin && strchr(SPACES, end[-1]))
        end--;
    if (begin == end)
        return;
    bool is_string = end - begin >= 2 && *begin == '"' && end[-1] == '"';
    const char *text = is_string ? pool_bytes(memory, begin + 1, (size_t)(end - begin) - 2)
                                 : pool_bytes(memory, begin, (size_t)(end - begin));
    ARRAY_PUSH(memory, arguments, (target_hook_argument){ .text = text, .is_string = is_string });
}

/* Given an opening quote, returns the closing one, or NULL. */
static const char *closing_quote(const char *open)
{
    for (const char *at = open + 1; *at; at++) {
        if (*at == *open)
            return at;
        at += at[0] == '\\' && at[1];
    }
    return NULL;
}

/* Reads `<a, b>` or `(a, b)`. Returns the text after it, or NULL if it is not closed. */
static const char *read_arguments(pool *memory, const char *text, argument_list *arguments)
{
    const char *begin = text + 1;
    size_t depth = 0;
    for (const char *at = text; at && *at; at = at ? at + 1 : NULL) {
        if (*at == '"' || *at == '\'') {
            at = closing_quote(at);
        } else if (at > text && at[0] == '<' && at[1] == '<') {
            at++;
        } else if (strchr("<([{", *at)) {
            depth++;
        } else if (strchr(">)]}", *at) && --depth == 0) {
            add_argument(memory, arguments, begin, at);
            return at + 1;
        } else if (*at == ',' && depth == 1) {
            add_argument(memory, arguments, begin, at);
            begin = at + 1;
        }
    }
    return NULL;
}

/* Returns the method's name, or NULL if the text is no call. */
static const char *parse_call(pool *memory, const char *text, argument_list *arguments)
{
    size_t length = strspn(text, NAME_CHARACTERS);
    const char *rest = text + length;
    while (rest) {
        rest += strspn(rest, SPACES);
        if (*rest != '<' && *rest != '(')
            break;
        rest = read_arguments(memory, rest, arguments);
    }
    return length && rest && !*rest ? pool_bytes(memory, text, length) : NULL;
}

static const target_hook *intern_hook(target_model *model, target_hook wanted)
{
    hook_memo *hooks = &model->hooks_by_name[wanted.kind];
    size_t number = key_index_add_name(model->memory, &hooks->keys, wanted.name);
    if (number == hooks->count) {
        target_hook *hook = POOL_NEW(model->memory, target_hook);
        *hook = wanted;
        ARRAY_PUSH(model->memory, hooks, hook);
    }
    return hooks->items[number];
}

static const target_call *intern_call(target_model *model, target_hook hook, const char *text,
                                      const argument_list *arguments)
{
    call_memo *calls = &model->calls_by_text[hook.kind];
    size_t number = key_index_add_name(model->memory, &calls->keys, text);
    if (number == calls->count) {
        target_call *call = POOL_NEW(model->memory, target_call);
        *call =
            (target_call){ intern_hook(model, hook), text, arguments->items, arguments->count, 0 };
        ARRAY_PUSH(model->memory, calls, call);
    }
    return calls->items[number];
}

const target_call *call_of_record(target_model *model, target_hook_kind kind,
                                  const td_record *owner)
{
    target_hook hook = { .kind = kind, .name = td_record_name(owner), .record = owner };
    return intern_call(model, hook, hook.name, &(argument_list){ 0 });
}

const target_call *call_of_method(target_model *model, target_hook_kind kind, const char *method,
                                  const td_record *owner)
{
    method += *method ? strspn(method, SPACES) : 0;
    if (!*method)
        return NULL;
    size_t known = key_index_find_name(&model->calls_by_text[kind].keys, method);
    if (known != KEY_ABSENT)
        return model->calls_by_text[kind].items[known];

    argument_list arguments = { 0 };
    target_hook hook = { kind, parse_call(model->memory, method, &arguments), owner, 0 };
    return hook.name ? intern_call(model, hook, method, &arguments)
                     : call_of_record(model, kind, owner);
}
