/* The language server for a page: messages come in by a call, and go out as lines. */
#include "lsp/protocol/server.h"
#include "cli/evaluation.h"

#include <stdio.h>

/* The first takes the flags --max-steps=N and --max-memory=N, and is false if they are wrong. */
bool playground_start_server(const char *steps, const char *memory);
void playground_receive(const char *message);

static pool lasting;
static evaluation_options options;
static settings setup;
static server *only_server;

static td_context *new_context(const void *user)
{
    td_context *td = evaluation_new_context(user, &(reporter){ 0 });
    if (!td)
        out_of_memory();
    td_set_diagnostic_handler(td, NULL, NULL);
    return td;
}

static void send_line(const char *message, size_t length, void *user)
{
    (void)user;
    fwrite(message, 1, length, stdout);
    putchar('\n');
    fflush(stdout);
}

bool playground_start_server(const char *steps, const char *memory)
{
    arguments args = { .memory = &lasting, .report = &(reporter){ 0 } };
    string_list words = { 0 };
    ARRAY_PUSH(&lasting, &words, steps);
    ARRAY_PUSH(&lasting, &words, memory);
    evaluation_accept_options(&args);
    if (!arguments_parse(&args, &words) || !evaluation_read_options(&args, &options))
        return false;
    setup = (settings){ .new_context = new_context,
                        .user = &options,
                        .library_dir = TDGEN_LIBRARY_DIR,
                        .limits = { evaluation_limit(&options, TD_OPTION_MAX_STEPS),
                                    evaluation_limit(&options, TD_OPTION_MAX_MEMORY) } };
    only_server = server_new(&setup, (host){ .send = send_line });
    return true;
}

static void receive(void *message)
{
    server_receive(only_server, message, strlen(message));
    server_settle(only_server);
}

void playground_receive(const char *message)
{
    budget_run(receive, (char *)message);
}
