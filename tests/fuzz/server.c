/* The language server must answer each request once, with valid JSON, whatever it is sent.
 *
 * An input that starts with "Content" is a stream of frames. In any other, each line that starts
 * with `{"` is a message, in whose method `|` stands for a slash. The other lines are a document,
 * which is opened, asked all kinds of request, edited and asked again.
 *
 * No slash of the input reaches the server, so that it can name no file. In a document with no
 * messages, ` and ~ start and end comments. */
#include "base/stack.h"
#include "lsp/protocol/wire.h"
#include "lsp/transport.h"
#include "tests/fuzz/target.h"

#include <stdlib.h>

#define URI "untitled:a"

enum { STACK_BYTES = 4 << 20, CURSORS = 3 };

static const char *const requests[] = {
    "codeAction",    "completion", "definition",     "documentLink",        "documentSymbol",
    "foldingRange",  "hover",      "implementation", "inlayHint",           "references",
    "prepareRename", "rename",     "signatureHelp",  "semanticTokens/full",
};

static td_context *new_context(const void *user)
{
    (void)user;
    return new_limited_context();
}

static void count_answer(const char *message, size_t length, void *user)
{
    json_t *json = json_loadb(message, length, JSON_ALLOW_NUL, NULL);
    require(json_is_object(json), "the server sends JSON");
    *(size_t *)user += member(json, "result") || member(json, "error");
    json_decref(json);
}

static void deliver(server *to, json_t *message)
{
    char *bytes = json_dumps(message, JSON_ENCODE_ANY);
    require(bytes, "a message can be written");
    server_receive(to, bytes, strlen(bytes));
    free(bytes);
    json_decref(message);
}

static json_t *position_at(size_t seed, size_t lines)
{
    enum { COLUMNS = 41 };
    return json_pack("{s:i, s:i}", "line", (int)(seed % lines), "character",
                     (int)(seed / lines % COLUMNS));
}

static void ask_all(server *s, pool *memory, size_t seed, size_t lines, const size_t *answers)
{
    size_t before = *answers;
    for (size_t i = 0; i < COUNT_OF(requests); i++)
        deliver(s, json_pack("{s:i, s:s, s:{s:{s:s}, s:o, s:{s:o, s:o}, s:s}}", "id", 1, "method",
                             pool_printf(memory, "textDocument/%s", requests[i]), "params",
                             "textDocument", "uri", URI, "position", position_at(seed, lines),
                             "range", "start", position_at(0, lines), "end",
                             position_at(seed, lines), "newName", "A"));
    server_settle(s);
    require(*answers == before + COUNT_OF(requests), "each request gets one answer");
}

static void drive_document(server *s, pool *memory, const char *content, const size_t *answers)
{
    static const char *const typed[] = { "<", "(", "{", "}", ".", "\n", "\"", "!", " let ", ":" };
    size_t lines = 1, seed = 0;
    for (const char *at = content; *at; at++) {
        lines += *at == '\n';
        seed = seed * 31 + (unsigned char)*at;
    }
    deliver(s, json_pack("{s:s, s:{s:{s:s, s:o}}}", "method", "textDocument/didOpen", "params",
                         "textDocument", "uri", URI, "text", string_json(memory, content)));
    for (size_t i = 0; i < CURSORS; i++, seed /= 1000) {
        ask_all(s, memory, seed, lines, answers);
        json_t *at = position_at(seed / 7, lines);
        deliver(s, json_pack("{s:s, s:{s:{s:s}, s:[{s:{s:O, s:o}, s:s}]}}", "method",
                             "textDocument/didChange", "params", "textDocument", "uri", URI,
                             "contentChanges", "range", "start", at, "end", at, "text",
                             typed[seed % COUNT_OF(typed)]));
    }
}

static void send_line(server *s, pool *memory, const char *line)
{
    json_t *message = json_loads(line, JSON_ALLOW_NUL, NULL);
    if (!message) {
        server_receive(s, line, strlen(line));
        return;
    }
    if (json_is_string(member(message, "method"))) {
        char *name = pool_string(memory, json_string_value(member(message, "method")));
        for (char *bar = name; (bar = strchr(bar, '|'));)
            *bar = '/';
        json_object_set_new(message, "method", string_json(memory, name));
    }
    deliver(s, message);
}

static void drive(server *s, pool *memory, const char *input, const size_t *answers)
{
    buffer content = { 0 };
    string_list messages = { 0 };
    bool has_messages = strstr(input, "{\"") != NULL;
    for (size_t length; *input; input += length) {
        length = strcspn(input, "\n");
        length += input[length] == '\n';
        if (strncmp(input, "{\"", 2) == 0) {
            ARRAY_PUSH(memory, &messages, pool_bytes(memory, input, length));
            continue;
        }
        for (size_t i = 0; i < length; i++) {
            if (!has_messages && (input[i] == '`' || input[i] == '~'))
                buffer_text(&content, input[i] == '~' ? "\n*/ " : i % 2 ? "\n// " : "\n/* ");
            else
                buffer_char(&content, input[i]);
        }
    }
    drive_document(s, memory, buffer_finish(&content, memory), answers);
    for (size_t i = 0; i < messages.count; i++)
        send_line(s, memory, messages.items[i]);
}

static void try_input(void *argument)
{
    const td_query *given = argument;
    size_t length = given->length;
    static const settings setup = { .new_context = new_context,
                                    .library_dir = "no-library",
                                    .limits = { .steps = 10000000, .memory = 256 },
                                    .stack_size = STACK_BYTES };
    pool memory = { 0 };
    char *input = pool_bytes(&memory, given->text, length);
    for (size_t i = 0; i < length; i++)
        if (input[i] == '/' || strncmp(input + i, "\\u002", strlen("\\u002")) == 0)
            input[i] = ' ';

    size_t answers = 0;
    server *s = server_new(&setup, (host){ .send = count_answer, .user = &answers });
    if (strncmp(input, "Content", strlen("Content")) == 0) {
        frame_reader reader = { 0 };
        read_frames(&reader, input, length / 2, s);
        read_frames(&reader, input + length / 2, length - length / 2, s);
        buffer_free(&reader.held);
    } else {
        deliver(s, json_pack("{s:i, s:s, s:{s:{s:{s:[s]}}}}", "id", 0, "method", "initialize",
                             "params", "capabilities", "general", "positionEncodings",
                             length % 2 ? "utf-8" : "utf-16"));
        drive(s, &memory, input, &answers);
    }
    server_settle(s);
    server_free(s);
    pool_free(&memory);
}

/* With a deep stack from the start, no evaluation needs a thread of its own. */
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    td_run_deep(STACK_BYTES, try_input,
                &(td_query){ .text = (const char *)bytes, .length = length });
    return 0;
}
