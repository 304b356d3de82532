#include "base/workers.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>

#include "base/array.h"
#include "base/float_mode.h"

enum {
    MOST_WORKERS = 256
};

typedef struct {
    Workers *pool;
    pthread_t thread;
    uint32_t index;
} Helper;

struct Workers {
    pthread_mutex_t lock;
    pthread_cond_t work_posted, helpers_idle;
    uint32_t count, started, busy;
    uint32_t openings; // How many more helpers may join the current loop.
    bool stopping;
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
    for (uint32_t i = 0; i < workers->started; i++) {
        pthread_join(workers->helpers[i].thread, NULL);
    }
    pthread_cond_destroy(&workers->helpers_idle);
    pthread_cond_destroy(&workers->work_posted);
    pthread_mutex_destroy(&workers->lock);
    free(workers);
}

uint32_t workers_count(const Workers *workers) {
    return workers->count;
}

// Entered and left with the lock held.
static void take_tasks(Workers *workers, uint32_t worker) {
    pthread_mutex_unlock(&workers->lock);
    for (size_t task = workers->next_task++; task < workers->task_count;
         task = workers->next_task++) {
        workers->task(workers->context, task, worker);
    }
    pthread_mutex_lock(&workers->lock);
    workers->openings = 0;
}

static void *run_helper(void *argument) {
    USE_DEFAULT_FLOAT_MODE();
    const Helper *helper = argument;
    Workers *workers = helper->pool;
    pthread_mutex_lock(&workers->lock);
    while (!workers->stopping) {
        if (workers->openings == 0) {
            pthread_cond_wait(&workers->work_posted, &workers->lock);
            continue;
        }
        workers->openings--;
        workers->busy++;
        take_tasks(workers, helper->index);
        if (--workers->busy == 0) {
            pthread_cond_signal(&workers->helpers_idle);
        }
    }
    pthread_mutex_unlock(&workers->lock);
    return NULL;
}

static void start_helpers(Workers *workers, uint32_t wanted) {
    for (; workers->started < wanted; workers->started++) {
        Helper *helper = &workers->helpers[workers->started];
        *helper = (Helper){.pool = workers, .index = workers->started + 1};
        if (pthread_create(&helper->thread, NULL, run_helper, helper) != 0) {
            return;
        }
    }
}

uint32_t workers_for(const Workers *workers, uint64_t wanted) {
    return (uint32_t)MIN(MAX(wanted, 1), workers->count);
}

void workers_run(Workers *workers, size_t task_count, WorkerTask *task, void *context) {
    workers_run_on(workers, workers->count, task_count, task, context);
}

void workers_run_on(Workers *workers, uint32_t hands, size_t task_count, WorkerTask *task,
                    void *context) {
    if (task_count == 0) {
        return;
    }
    pthread_mutex_lock(&workers->lock);
    workers->task = task;
    workers->context = context;
    workers->task_count = task_count;
    workers->next_task = 0;
    workers->openings = (uint32_t)MIN(task_count, hands) - 1;
    if (workers->openings > 0) {
        start_helpers(workers, workers->openings);
        pthread_cond_broadcast(&workers->work_posted);
    }
    take_tasks(workers, 0);
    while (workers->busy > 0) {
        pthread_cond_wait(&workers->helpers_idle, &workers->lock);
    }
    pthread_mutex_unlock(&workers->lock);
}
