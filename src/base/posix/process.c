/* The command line, signals and the terminal in POSIX. */
#define _DEFAULT_SOURCE /* NOLINT: the C library reserves this name for us to define */

#include "base/buf.h"
#include "base/posix/heap.h"
#include "base/system.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

/* A signal handler has nowhere else to write. */
static atomic_int deferred_signal;

char **os_start(Arena *arena, int argc, char **argv)
{
    (void)arena;
    heap_keep_freed_memory();

    /* libzip converts each entry's date, which we never use. Without a time zone, glibc looks at
     * /etc/localtime every time, under a lock. */
    (void)setenv("TZ", "UTC0", 1);
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
    return argc > 0 ? argv + 1 : argv;
}

/* The shell has done all that there is to do. */
const char *os_typed_path(Arena *arena, const char *word)
{
    (void)arena;
    return word;
}

void os_expand(Arena *arena, const char *path, StringList *paths)
{
    VEC_PUSH(arena, paths, path);
}

const char *os_quoted(Arena *arena, const char *word)
{
    Buf out = {.arena = arena};
    buf_byte(&out, '\'');
    for (; *word; word++) {
        buf_add(&out, *word == '\'' ? STR("'\\''") : (Str){word, 1});
    }
    buf_byte(&out, '\'');
    return buf_cstr(&out);
}

static void defer_signal(int number)
{
    atomic_store(&deferred_signal, number);
}

void os_defer_interrupts(void)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    /* Without SA_RESTART, so that a wait for a pipe ends. */
    struct sigaction defer = {.sa_flags = 0};
    defer.sa_handler = defer_signal;
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        struct sigaction old;
        /* What nohup or a shell set to be ignored stays ignored. */
        if (sigaction(signals[i], NULL, &old) == 0 && old.sa_handler != SIG_IGN) {
            sigaction(signals[i], &defer, NULL);
        }
    }
}

bool os_interrupted(void)
{
    return atomic_load(&deferred_signal) != 0;
}

void os_finish(void)
{
    const int number = atomic_load(&deferred_signal);
    if (number) {
        (void)signal(number, SIG_DFL);
        (void)raise(number);
    }
}

bool system_is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

uint32_t os_terminal_columns(FILE *stream)
{
    struct winsize size;
    return ioctl(fileno(stream), TIOCGWINSZ, &size) == 0 && size.ws_col ? size.ws_col : 80;
}

bool os_has_own_window(void)
{
    return false;
}

/* A terminal's window belongs to the shell, and stays. */
void os_hold_window(void)
{
}
