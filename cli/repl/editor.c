#include "cli/repl/editor.h"

#include "backends/support/terminal.h"
#include "cli/repl/completion.h"
#include "tdgen-tools.h"

#include <errno.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#ifdef HAVE_LIBEDIT
#include <histedit.h>
#endif

struct line_editor {
    td_context *const *td;
    bool is_interactive;
    struct sigaction earlier_interrupt;
    const char *prompt;
#ifdef HAVE_LIBEDIT
    EditLine *terminal; /* or NULL */
    History *history;
    const char *history_path; /* or NULL */
    pool memory;
#endif
};

static line_status read_plainly(const line_editor *editor, buffer *line)
{
    if (editor->is_interactive)
        fputs(editor->prompt, stderr);
    errno = 0;
    for (int c = 0; c != '\n' && (c = getchar()) != EOF;)
        buffer_char(line, (char)c);
    if (ferror(stdin) && errno == EINTR) {
        clearerr(stdin);
        return LINE_CANCELLED;
    }
    return line->length > 0 ? LINE_READ : LINE_END;
}

#ifdef HAVE_LIBEDIT

enum { HISTORY_LINES = 1000, MOST_LISTED = 60, LIST_WIDTH = 80 };

static line_editor *editor_of(EditLine *terminal)
{
    void *editor = NULL;
    el_get(terminal, EL_CLIENTDATA, &editor);
    return editor;
}

static const char *current_prompt(EditLine *terminal)
{
    return editor_of(terminal)->prompt;
}

static void list_words(const string_list *words)
{
    buffer text = { 0 };
    size_t column = LIST_WIDTH;
    for (size_t i = 0; i < words->count && i < MOST_LISTED; i++) {
        bool breaks = column + terminal_columns(words->items[i]) >= LIST_WIDTH;
        buffer_text(&text, breaks ? "\n" : "  ");
        column = (breaks ? 0 : column) + terminal_text(&text, words->items[i]) + 2;
    }
    if (words->count > MOST_LISTED)
        buffer_printf(&text, "\nand %zu more", words->count - MOST_LISTED);
    puts(buffer_string(&text));
    buffer_free(&text);
}

/* Adds what all the candidates share, or else lists them. After a blank, a tab indents. */
static unsigned char complete_word(EditLine *terminal, int key)
{
    (void)key;
    pool memory = { 0 };
    const LineInfo *line = el_line(terminal);
    size_t length = (size_t)(line->cursor - line->buffer);
    completions found =
        complete(&memory, *editor_of(terminal)->td, pool_bytes(&memory, line->buffer, length));
    unsigned char outcome = CC_REFRESH;
    if (found.common > found.typed) {
        el_insertstr(terminal, pool_bytes(&memory, found.words.items[0] + found.typed,
                                          found.common - found.typed));
    } else if (found.words.count > 1) {
        list_words(&found.words);
        outcome = CC_REDISPLAY;
    } else if (found.typed == 0) {
        el_insertstr(terminal, "  ");
    } else {
        outcome = CC_REFRESH_BEEP;
    }
    pool_free(&memory);
    return outcome;
}

static const char *find_history_path(pool *memory)
{
    const char *path = getenv("TDGEN_HISTORY"), *home = getenv("HOME");
    if (path)
        return *path ? path : NULL;
    return home && *home ? pool_printf(memory, "%s/.tdgen_history", home) : NULL;
}

/* The editor works without a history file, so failing to read or write one is not reported. */
static void open_history(line_editor *editor)
{
    HistEvent event;
    editor->history = history_init();
    if (!editor->history)
        out_of_memory();
    history(editor->history, &event, H_SETSIZE, HISTORY_LINES);
    history(editor->history, &event, H_SETUNIQUE, 1);
    editor->history_path = find_history_path(&editor->memory);
    if (editor->history_path)
        history(editor->history, &event, H_LOAD, editor->history_path);
    el_set(editor->terminal, EL_HIST, history, editor->history);
}

static void start_editing(line_editor *editor)
{
    if (!isatty(STDOUT_FILENO))
        return;
    /* libedit drops the characters that the locale lacks, and sources are UTF-8. */
    if (!setlocale(LC_CTYPE, "C.UTF-8"))
        setlocale(LC_CTYPE, "");
    EditLine *terminal = editor->terminal = el_init("tdgen", stdin, stdout, stderr);
    if (!terminal)
        return;
    el_set(terminal, EL_CLIENTDATA, editor);
    el_set(terminal, EL_PROMPT, current_prompt);
    el_set(terminal, EL_EDITOR, "emacs");
    el_set(terminal, EL_SIGNAL, 1);
    /* The narrow form of this call leaks its two texts. */
    el_wset(terminal, EL_ADDFN, L"tdgen-complete", L"Complete a name", complete_word);
    el_set(terminal, EL_BIND, "^I", "tdgen-complete", NULL);
    el_set(terminal, EL_BIND, "^R", "em-inc-search-prev", NULL);
    open_history(editor);
    el_source(terminal, NULL);
}

static void stop_editing(line_editor *editor)
{
    if (!editor->terminal)
        return;
    HistEvent event;
    if (editor->history_path)
        history(editor->history, &event, H_SAVE, editor->history_path);
    el_end(editor->terminal);
    history_end(editor->history);
    pool_free(&editor->memory);
}

static line_status read_line(line_editor *editor, buffer *line)
{
    if (!editor->terminal)
        return read_plainly(editor, line);
    /* Raw mode first: a key typed as soon as the prompt shows must not be echoed or lost. */
    el_set(editor->terminal, EL_PREP_TERM, 1);
    int count = 0;
    const char *text = el_gets(editor->terminal, &count);
    if (!text || count <= 0)
        return count < 0 && errno == EINTR ? LINE_CANCELLED : LINE_END;
    buffer_text(line, text);
    HistEvent event;
    if (text[strspn(text, " \t\n")])
        history(editor->history, &event, H_ENTER, text);
    return LINE_READ;
}

#else

static void start_editing(line_editor *editor)
{
    (void)editor;
}

static void stop_editing(line_editor *editor)
{
    (void)editor;
}

static line_status read_line(line_editor *editor, buffer *line)
{
    return read_plainly(editor, line);
}

#endif

static td_context *const *interruptible;

/* A read that is in progress fails, and an evaluation stops. */
static void note_interrupt(int signal_number)
{
    (void)signal_number;
    td_cancel(*interruptible); /* NOLINT(bugprone-signal-handler): it only sets an atomic flag */
}

line_editor *editor_open(td_context *const *td)
{
    line_editor *editor = heap_resize(NULL, 1, sizeof *editor);
    *editor = (line_editor){ .td = td, .is_interactive = isatty(STDIN_FILENO) };
    if (editor->is_interactive) {
        interruptible = td;
        struct sigaction action = { .sa_handler = note_interrupt };
        sigaction(SIGINT, &action, &editor->earlier_interrupt);
        start_editing(editor);
    }
    return editor;
}

void editor_close(line_editor *editor)
{
    if (editor->is_interactive) {
        stop_editing(editor);
        sigaction(SIGINT, &editor->earlier_interrupt, NULL);
    }
    free(editor);
}

bool editor_is_interactive(const line_editor *editor)
{
    return editor->is_interactive;
}

line_status editor_read(line_editor *editor, const char *prompt, buffer *line)
{
    editor->prompt = prompt;
    line->length = 0;
    line_status status = read_line(editor, line);
    if (status == LINE_READ && line->bytes[line->length - 1] != '\n')
        buffer_char(line, '\n');
    if (status != LINE_READ && editor->is_interactive)
        fputc('\n', stderr);
    return status;
}
