/* Threads, time and memory on Windows. */
#include "base/windows/wide.h"

#include <process.h>
#include <stdlib.h>

struct Monitor {
    SRWLOCK mutex;
    CONDITION_VARIABLE changed;
};

struct Thread {
    HANDLE handle;
    void *(*run)(void *);
    void *context;
};

Monitor *os_monitor_new(void)
{
    Monitor *monitor = allocated(malloc(sizeof *monitor));
    InitializeSRWLock(&monitor->mutex);
    InitializeConditionVariable(&monitor->changed);
    return monitor;
}

void os_monitor_free(Monitor *monitor)
{
    free(monitor);
}

void os_enter(Monitor *monitor)
{
    AcquireSRWLockExclusive(&monitor->mutex);
}

void os_leave(Monitor *monitor)
{
    ReleaseSRWLockExclusive(&monitor->mutex);
}

void os_wait(Monitor *monitor)
{
    SleepConditionVariableSRW(&monitor->changed, &monitor->mutex, INFINITE, 0);
}

void os_wake_all(Monitor *monitor)
{
    WakeAllConditionVariable(&monitor->changed);
}

static unsigned __stdcall run_thread(void *context)
{
    const Thread *thread = context;
    thread->run(thread->context);
    return 0;
}

Thread *os_thread_start(void *(*run)(void *), void *context)
{
    Thread *thread = allocated(malloc(sizeof *thread));
    *thread = (Thread){.run = run, .context = context};
    /* Its stack is as large as the linker made the first thread's. */
    thread->handle = handle_of((OsHandle)_beginthreadex(NULL, 0, run_thread, thread, 0, NULL));
    if (!thread->handle) {
        free(thread);
        return NULL;
    }
    return thread;
}

void os_thread_join(Thread *thread)
{
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
    free(thread);
}

void os_yield(void)
{
    SwitchToThread();
}

uint32_t os_core_count(void)
{
    SYSTEM_INFO machine;
    GetSystemInfo(&machine);
    return MAX(machine.dwNumberOfProcessors, 1);
}

void os_call_alone(AnyFunction *function)
{
    static SRWLOCK turn = SRWLOCK_INIT;
    AcquireSRWLockExclusive(&turn);
    function();
    ReleaseSRWLockExclusive(&turn);
}

/* All threads share one heap here, which does that by itself. */
void os_return_memory(void)
{
}

/* Large pages need a privilege that users do not have. */
void os_expect_busy_heap(void)
{
}

void os_expect_use(void *memory, size_t size)
{
    (void)memory;
    (void)size;
}

void system_sleep(uint32_t milliseconds)
{
    Sleep(milliseconds);
}

uint64_t os_milliseconds(void)
{
    return GetTickCount64();
}
