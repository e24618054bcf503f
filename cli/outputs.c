#include "cli/outputs.h"

#include <errno.h>
#include <sys/stat.h>

/* Unlike SIG_IGN, a handler is not inherited by the programs that we start. */
static void carry_on(int number)
{
    (void)number;
}

void outputs_catch_write_signals(void)
{
    struct sigaction action = { .sa_handler = carry_on, .sa_flags = SA_RESTART };
    sigemptyset(&action.sa_mask);
    sigaction(SIGPIPE, &action, NULL);
    sigaction(SIGXFSZ, &action, NULL);
}

/* True if `error` is 0; otherwise reports it. */
static bool check(const output_set *outputs, const output_file *file, int error)
{
    if (error == 0 || error == EPIPE)
        return error == 0;
    if (strcmp(file->path, "-") == 0)
        return report_error(outputs->report, "cannot write standard output: %s", strerror(error));
    return report_error(outputs->report, "cannot write '%s': %s", file->path, strerror(error));
}

static output_file *add_file(output_set *outputs, const char *path)
{
    bool is_device = strcmp(path, "-") == 0 || strncmp(path, "/dev/", strlen("/dev/")) == 0;
    for (size_t i = 0; i < outputs->files.count && !is_device; i++) {
        const char *other = outputs->files.items[i]->path;
        if (strcmp(path, other) == 0 || is_same_file(path, other)) {
            report_error(outputs->report, "two outputs would go to '%s'", path);
            return NULL;
        }
    }
    output_file *file = POOL_NEW(outputs->memory, output_file);
    file->path = path;
    ARRAY_PUSH(outputs->memory, &outputs->files, file);
    return file;
}

buffer *outputs_hold(output_set *outputs, const char *path)
{
    output_file *file = add_file(outputs, path);
    return file ? &file->text : NULL;
}

buffer *outputs_stream(output_set *outputs, const char *path)
{
    output_file *file = add_file(outputs, path);
    return file && check(outputs, file, output_file_open(file, outputs->memory)) ? &file->text
                                                                                 : NULL;
}

bool outputs_spare(const output_set *outputs, const char *input)
{
    for (size_t i = 0; i < outputs->files.count; i++) {
        const char *path = outputs->files.items[i]->path;
        if (strcmp(path, "-") != 0 && is_same_file(path, input))
            return report_error(outputs->report, "the output '%s' would replace the input '%s'",
                                path, input);
    }
    return true;
}

static bool make_folder(const output_set *outputs, const char *path)
{
    for (size_t length = 0; path[length];) {
        length += 1 + strcspn(path + length + 1, "/");
        const char *folder = pool_bytes(outputs->memory, path, length);
        struct stat existing;
        if (stat(folder, &existing) != 0 && mkdir(folder, 0777) != 0 && errno != EEXIST)
            return report_error(outputs->report, "cannot make the folder '%s': %s", folder,
                                strerror(errno));
    }
    return true;
}

bool outputs_commit(output_set *outputs)
{
    bool ok = true;
    for (size_t i = 0; ok && i < outputs->folders.count; i++)
        ok = make_folder(outputs, outputs->folders.items[i]);
    for (size_t i = 0; ok && i < outputs->files.count; i++) {
        output_file *file = outputs->files.items[i];
        ok = check(outputs, file, output_file_finish(file, outputs->memory, outputs->if_changed));
    }

    /* An interrupt must not leave some files new and others old. */
    sigset_t earlier = hold_interrupts();
    for (size_t i = 0; ok && i < outputs->files.count; i++)
        ok = check(outputs, outputs->files.items[i], output_file_install(outputs->files.items[i]));
    allow_interrupts(&earlier);
    return ok;
}

void outputs_release(output_set *outputs)
{
    for (size_t i = 0; i < outputs->files.count; i++)
        output_file_release(outputs->files.items[i]);
    outputs->files.count = 0;
}
