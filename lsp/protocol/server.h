/* The language server, apart from how its messages travel: whole JSON-RPC messages go in, and come
 * out through a callback. All calls are made from one thread. A host with no event loop can call
 * server_settle() after each message, and gives no `wake`: the work is then done in that call. */
#ifndef LSP_PROTOCOL_SERVER_H
#define LSP_PROTOCOL_SERVER_H

#include "lsp/evaluation/snapshot.h"

enum { MAX_MESSAGE_BYTES = 64 << 20 };

typedef struct server server;

typedef struct host {
    void (*send)(const char *message, size_t length, void *user);
    void (*wake)(void *user); /* asks, from another thread, for a server_advance(); may be NULL */
    void *user;
} host;

/* The settings must outlive it. */
server *server_new(const settings *setup, host owner);
void server_free(server *s);

void server_receive(server *s, const char *message, size_t length);

/* Answers a message that could not be read, or is longer than MAX_MESSAGE_BYTES. */
void server_reject(server *s, const char *reason);

/* Looks for changes on disk, takes in finished work and starts more, without waiting. Call it after
 * a batch of messages, when woken, and about once a second. */
void server_advance(server *s);

/* The same, until there is nothing left to do. */
void server_settle(server *s);

/* Whether `exit` has come. */
bool server_has_ended(const server *s);

/* 0 after a `shutdown`, else 1. */
int server_exit_status(const server *s);

#endif
