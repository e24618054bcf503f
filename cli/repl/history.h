/* Changing a session's past. A context cannot forget one definition and keep the later ones, so
 * each of these evaluates the statements again in a fresh context, which takes over only if all of
 * them succeed. Each is false after reporting an error, and has then changed nothing. */
#ifndef CLI_REPL_HISTORY_H
#define CLI_REPL_HISTORY_H

#include "cli/repl/session.h"

/* Notes the statements of an input that has succeeded. */
void history_add(repl_session *session, const statement_list *added);

/* Whether one of the statements has the heading of an earlier one. */
bool history_has_namesake(const repl_session *session, const statement_list *wanted);

/* Puts each statement in the place of its latest namesake, or else at the end, and answers. */
bool history_replace(repl_session *session, const split_input *input);

bool history_undo(repl_session *session);
bool history_reset(repl_session *session);
bool history_reload(repl_session *session);
bool history_save(const repl_session *session, const char *path);

#endif
