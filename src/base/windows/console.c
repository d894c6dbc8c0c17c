/* The console, pipes and Ctrl-C on Windows. */
#include "base/unicode.h"
#include "base/windows/wide.h"

#include <stdatomic.h>

/* The console's handler runs on a thread of its own, and is given no context. */
static atomic_bool interrupted, writes_to_pipe;
static HANDLE main_thread;

/* The shell goes on using the screen, so its mode is put back at the end. */
static struct {
    HANDLE screen;
    DWORD mode;
} changed;

void console_start(void)
{
    main_thread = OpenThread(THREAD_TERMINATE, FALSE, GetCurrentThreadId());
}

OsHandle system_stream(FILE *stream)
{
    return (OsHandle)GetStdHandle(stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

/* UTF-16 is right whatever the console's code page. */
static OsError console_write(HANDLE console, Str text, size_t *count)
{
    enum { MOST_BYTES = 8192 };
    Str rest = text;
    while (rest.length && text.length - rest.length < MOST_BYTES) {
        utf8_take_any(&rest);
    }
    *count = text.length - rest.length;
    wchar_t wide[MOST_BYTES + 4];
    const int length =
        MultiByteToWideChar(CP_UTF8, 0, text.data, (int)*count, wide, COUNT_OF(wide));
    DWORD written = 0;
    return checked(WriteConsoleW(console, wide, (DWORD)length, &written, NULL));
}

OsError device_write(HANDLE device, Str bytes, size_t *count)
{
    enum { MOST_BYTES = 64 << 10 };
    DWORD mode = 0;
    if (GetConsoleMode(device, &mode)) {
        return console_write(device, bytes, count);
    }
    DWORD done = 0;
    atomic_store(&writes_to_pipe, true);
    const BOOL written =
        WriteFile(device, bytes.data, (DWORD)MIN(bytes.length, MOST_BYTES), &done, NULL);
    atomic_store(&writes_to_pipe, false);
    *count = done;
    return checked(written);
}

/* A console is a terminal once it takes escape sequences. */
bool system_is_terminal(FILE *stream)
{
    const DWORD escapes = ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING;
    HANDLE screen = handle_of(system_stream(stream));
    DWORD mode = 0;
    if (!GetConsoleMode(screen, &mode) || !SetConsoleMode(screen, mode | escapes)) {
        return false;
    }
    if (!changed.screen) {
        changed.screen = screen;
        changed.mode = mode;
    }
    return true;
}

uint32_t os_terminal_columns(FILE *stream)
{
    CONSOLE_SCREEN_BUFFER_INFO screen;
    if (!GetConsoleScreenBufferInfo(handle_of(system_stream(stream)), &screen)) {
        return 80;
    }
    return (uint32_t)(screen.srWindow.Right - screen.srWindow.Left + 1);
}

/* A script that starts fntc in a new console and takes its output must not be kept waiting. */
bool os_has_own_window(void)
{
    DWORD processes[2];
    DWORD mode = 0;
    return GetConsoleProcessList(processes, COUNT_OF(processes)) == 1 &&
           GetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), &mode) &&
           GetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), &mode);
}

/* Alt, Ctrl and the like do not count, so that one can switch windows or copy the text. */
void os_hold_window(void)
{
    HANDLE keyboard = GetStdHandle(STD_INPUT_HANDLE);
    INPUT_RECORD input;
    DWORD count = 0;
    while (ReadConsoleInputW(keyboard, &input, 1, &count)) {
        const KEY_EVENT_RECORD *key = &input.Event.KeyEvent;
        if (input.EventType == KEY_EVENT && key->bKeyDown && key->uChar.UnicodeChar) {
            return;
        }
    }
}

static BOOL WINAPI defer_event(DWORD event)
{
    atomic_store(&interrupted, true);
    /* A wait for a pipe's reader is ended, but not the putting in place of a font. */
    if (atomic_load(&writes_to_pipe)) {
        CancelSynchronousIo(main_thread);
    }
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) {
        /* The window is closing, and returning would end the run before it has cleaned up. */
        Sleep(INFINITE);
    }
    return TRUE;
}

void os_defer_interrupts(void)
{
    static atomic_flag deferring = ATOMIC_FLAG_INIT;
    if (!atomic_flag_test_and_set(&deferring)) {
        SetConsoleCtrlHandler(defer_event, TRUE);
    }
}

bool os_interrupted(void)
{
    return atomic_load(&interrupted);
}

void os_finish(void)
{
    if (changed.screen) {
        SetConsoleMode(changed.screen, changed.mode);
    }
    if (os_interrupted()) {
        ExitProcess(STATUS_CONTROL_C_EXIT);
    }
}
