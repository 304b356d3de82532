#include "base/workers.h"

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>

#include "base/array.h"
#include "base/clock.h"
#include "base/float_mode.h"

enum {
    MOST_WORKERS = 256,
    // Loops come close together, and waking a thread takes about this long. So a thread watches for
    // that time before it sleeps.
    WATCH_US = 50
};

typedef struct {
    Workers *pool;
    pthread_t thread;
    bool is_started;
} Helper;

struct Workers {
    pthread_mutex_t lock;
    pthread_cond_t work_posted, helpers_idle;
    uint32_t count;
    uint32_t wanted, tried; // Helpers, under the lock.
    atomic_uint busy;
    atomic_uint hands; // Workers below this may join the current loop. 0 once its tasks are taken.
    atomic_bool stopping;
    WorkerTask *task;
    void *context;
    size_t task_count;
    atomic_size_t next_task;
    Helper helpers[];
};

static uint32_t processor_count(void) {
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? (uint32_t)CPU_COUNT(&allowed) : 1;
}

Workers *workers_create(uint32_t count) {
    count = count ? count : processor_count();
    count = MIN(count, (uint32_t)MOST_WORKERS);
    Workers *workers = calloc(1, sizeof *workers + count * sizeof(Helper));
    if (workers) {
        workers->count = count;
        pthread_mutex_init(&workers->lock, NULL);
        pthread_cond_init(&workers->work_posted, NULL);
        pthread_cond_init(&workers->helpers_idle, NULL);
    }
    return workers;
}

void workers_destroy(Workers *workers) {
    if (!workers) {
        return;
    }
    pthread_mutex_lock(&workers->lock);
    workers->stopping = true;
    pthread_cond_broadcast(&workers->work_posted);
    pthread_mutex_unlock(&workers->lock);
    // A helper is started by one before it, which has ended by the time that it is looked at.
    for (uint32_t i = 0; i < workers->tried; i++) {
        if (workers->helpers[i].is_started) {
            pthread_join(workers->helpers[i].thread, NULL);
        }
    }
    pthread_cond_destroy(&workers->helpers_idle);
    pthread_cond_destroy(&workers->work_posted);
    pthread_mutex_destroy(&workers->lock);
    free(workers);
}

uint32_t workers_count(const Workers *workers) {
    return workers->count;
}

static void take_tasks(Workers *workers, uint32_t worker) {
    for (size_t task = workers->next_task++; task < workers->task_count;
         task = workers->next_task++) {
        workers->task(workers->context, task, worker);
    }
    workers->hands = 0;
}

typedef bool Condition(const Workers *workers, uint32_t worker);

static bool is_called(const Workers *workers, uint32_t worker) {
    return worker < workers->hands || workers->stopping;
}

static bool is_alone(const Workers *workers, uint32_t worker) {
    (void)worker;
    return workers->busy == 0;
}

static void wait_until(Workers *workers, uint32_t worker, Condition *holds,
                       pthread_cond_t *signal) {
    for (double end_us = clock_us() + WATCH_US; clock_us() < end_us;) {
        if (holds(workers, worker)) {
            return;
        }
    }
    pthread_mutex_lock(&workers->lock);
    while (!holds(workers, worker)) {
        pthread_cond_wait(signal, &workers->lock);
    }
    pthread_mutex_unlock(&workers->lock);
}

// A helper counts as busy before it joins, so a loop cannot end under it.
static void help(Workers *workers, uint32_t worker) {
    workers->busy++;
    if (worker < workers->hands) {
        take_tasks(workers, worker);
    }
    if (--workers->busy == 0) {
        pthread_mutex_lock(&workers->lock);
        pthread_cond_signal(&workers->helpers_idle);
        pthread_mutex_unlock(&workers->lock);
    }
}

static void *run_helper(void *argument);

// A thread inherits its starter's mask. A helper takes only the signals that its own work raises,
// or it would get those that the program blocks in its threads and waits for.
static void start_helper(Workers *workers, Helper *helper) {
    static const int own_signals[] = {SIGBUS, SIGFPE, SIGILL, SIGPROF, SIGSEGV, SIGSYS, SIGTRAP};
    sigset_t blocked;
    sigset_t earlier;
    sigfillset(&blocked);
    for (size_t i = 0; i < COUNT_OF(own_signals); i++) {
        sigdelset(&blocked, own_signals[i]);
    }
    pthread_sigmask(SIG_BLOCK, &blocked, &earlier);
    helper->pool = workers;
    helper->is_started = pthread_create(&helper->thread, NULL, run_helper, helper) == 0;
    pthread_sigmask(SIG_SETMASK, &earlier, NULL);
}

// Each new helper does this too, so that the caller does not wait for all of them to start.
static void start_two_helpers(Workers *workers) {
    for (int i = 0; i < 2; i++) {
        pthread_mutex_lock(&workers->lock);
        bool is_wanted = workers->tried < workers->wanted && !workers->stopping;
        Helper *helper = is_wanted ? &workers->helpers[workers->tried++] : NULL;
        pthread_mutex_unlock(&workers->lock);
        if (helper) {
            start_helper(workers, helper);
        }
    }
}

static void *run_helper(void *argument) {
    USE_DEFAULT_FLOAT_MODE();
    const Helper *helper = argument;
    Workers *workers = helper->pool;
    uint32_t worker = (uint32_t)(helper - workers->helpers) + 1;
    start_two_helpers(workers);
    while (!workers->stopping) {
        help(workers, worker);
        wait_until(workers, worker, is_called, &workers->work_posted);
    }
    return NULL;
}

static void call_helpers(Workers *workers, uint32_t hands) {
    pthread_mutex_lock(&workers->lock);
    workers->hands = hands;
    workers->wanted = MAX(workers->wanted, hands - 1);
    pthread_mutex_unlock(&workers->lock);
    pthread_cond_broadcast(&workers->work_posted);
    start_two_helpers(workers);
}

uint32_t workers_for(const Workers *workers, uint64_t wanted) {
    return (uint32_t)MIN(MAX(wanted, 1), workers->count);
}

void workers_run(Workers *workers, size_t task_count, WorkerTask *task, void *context) {
    workers_run_on(workers, workers->count, task_count, task, context);
}

void workers_run_on(Workers *workers, uint32_t hands, size_t task_count, WorkerTask *task,
                    void *context) {
    workers->task = task;
    workers->context = context;
    workers->task_count = task_count;
    workers->next_task = 0;
    bool is_shared = hands > 1 && task_count > 1;
    if (is_shared) {
        call_helpers(workers, (uint32_t)MIN(task_count, hands));
    }
    take_tasks(workers, 0);
    if (is_shared) {
        wait_until(workers, 0, is_alone, &workers->helpers_idle);
    }
}
