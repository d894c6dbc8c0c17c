/* Threads, time and memory in POSIX. */
#define _DEFAULT_SOURCE /* NOLINT: the C library reserves this name for us to define */

#include "base/system.h"

#include <pthread.h>
#include <sched.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

struct Monitor {
    pthread_mutex_t mutex;
    pthread_cond_t changed;
};

struct Thread {
    pthread_t handle;
    void *(*run)(void *);
    void *context;
};

Monitor *os_monitor_new(void)
{
    Monitor *monitor = allocated(malloc(sizeof *monitor));
    pthread_mutex_init(&monitor->mutex, NULL);
    pthread_cond_init(&monitor->changed, NULL);
    return monitor;
}

void os_monitor_free(Monitor *monitor)
{
    pthread_cond_destroy(&monitor->changed);
    pthread_mutex_destroy(&monitor->mutex);
    free(monitor);
}

void os_enter(Monitor *monitor)
{
    pthread_mutex_lock(&monitor->mutex);
}

void os_leave(Monitor *monitor)
{
    pthread_mutex_unlock(&monitor->mutex);
}

void os_wait(Monitor *monitor)
{
    pthread_cond_wait(&monitor->changed, &monitor->mutex);
}

void os_wake_all(Monitor *monitor)
{
    pthread_cond_broadcast(&monitor->changed);
}

static void *run_thread(void *context)
{
    const Thread *thread = context;

    return thread->run(thread->context);
}

Thread *os_thread_start(void *(*run)(void *), void *context)
{
    /* The default stack is as small as 128 KiB on some systems, too little for FreeType. */
    enum { STACK_BYTES = 2 << 20 };
    Thread *thread = allocated(malloc(sizeof *thread));
    *thread = (Thread){.run = run, .context = context};
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    if (pthread_create(&thread->handle, &attributes, run_thread, thread) != 0) {
        free(thread);
        thread = NULL;
    }
    pthread_attr_destroy(&attributes);
    return thread;
}

void os_thread_join(Thread *thread)
{
    pthread_join(thread->handle, NULL);
    free(thread);
}

void os_yield(void)
{
    sched_yield();
}

uint32_t os_core_count(void)
{
    return (uint32_t)clamp(sysconf(_SC_NPROCESSORS_ONLN), 1, INT32_MAX);
}

void os_call_alone(AnyFunction *function)
{
    static pthread_mutex_t turn = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&turn);
    function();
    pthread_mutex_unlock(&turn);
}

void os_expect_use(void *memory, size_t size)
{
#ifdef MADV_HUGEPAGE
    enum { HUGE_PAGE = 2 << 20 };
    const size_t lead = (HUGE_PAGE - (uintptr_t)memory % HUGE_PAGE) % HUGE_PAGE;
    if (size >= lead + HUGE_PAGE) {
        (void)madvise((char *)memory + lead, (size - lead) / HUGE_PAGE * HUGE_PAGE, MADV_HUGEPAGE);
    }
#else
    (void)memory;
    (void)size;
#endif
}

void system_sleep(uint32_t milliseconds)
{
    usleep(milliseconds * 1000);
}

uint64_t os_milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000 + (uint64_t)now.tv_nsec / 1000000;
}
