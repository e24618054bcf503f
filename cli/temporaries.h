/* Temporary files that do not outlive the program: exit() and the signals that end a program
 * remove those that are still there. */
#ifndef CLI_TEMPORARIES_H
#define CLI_TEMPORARIES_H

#include <signal.h>
#include <stdbool.h>

typedef struct temporary temporary;

/* Makes an empty file in the folder of `destination`, and gives a descriptor to read and write it.
 * NULL, with errno set, on failure. */
temporary *temporary_create(const char *destination, int *file);

/* Each ends the temporary's life. If it cannot be renamed it is removed, and errno says why. */
bool temporary_rename(temporary *made, const char *destination);
void temporary_remove(temporary *made);

/* Puts off the signals that would stop the program, until the result is handed back. */
sigset_t hold_interrupts(void);
void allow_interrupts(const sigset_t *earlier);

#endif
