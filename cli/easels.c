#include "easels.h"

#include "base/array.h"
#include "base/workers.h"

typedef struct {
    EaselTask *task;
    void *context;
    Easel *easels; // One for each worker.
} Studio;

smalti_renderer *begin_turn(const Easel *easel) {
    if (!easel->shared) {
        return easel->own;
    }
    pthread_mutex_lock(easel->turn);
    return easel->shared;
}

void end_turn(const Easel *easel) {
    if (easel->shared) {
        pthread_mutex_unlock(easel->turn);
    }
}

static void run_task(void *context, size_t index, uint32_t worker) {
    const Studio *studio = context;
    studio->task(studio->context, index, &studio->easels[worker]);
}

static Workers *create_workers(uint32_t count) {
    Workers *workers = workers_create(count);
    require_memory(workers != NULL);
    return workers;
}

static uint32_t count_threads(uint32_t asked) {
    Workers *workers = create_workers(asked);
    uint32_t count = workers_count(workers);
    workers_destroy(workers);
    return count;
}

static ExitStatus create_renderer(smalti_renderer_options wanted, smalti_renderer **renderer) {
    smalti_error error;
    *renderer = smalti_renderer_create(&wanted, &error);
    return *renderer ? STATUS_SUCCESS : library_error(PROGRAM_NAME, &error);
}

// Only one renderer may open a device. Threads that no task would keep busy go to the renderers.
ExitStatus run_at_easels(smalti_renderer_options wanted, size_t task_count, EaselTask *task,
                         void *context) {
    if (task_count == 0) {
        return STATUS_SUCCESS;
    }
    wanted.threads = count_threads(wanted.threads);
    Workers *workers = create_workers((uint32_t)MIN(wanted.threads, task_count));
    uint32_t count = workers_count(workers);
    pthread_mutex_t turn = PTHREAD_MUTEX_INITIALIZER;
    smalti_renderer *gpu = NULL;
    ExitStatus status =
        wanted.backend == SMALTI_BACKEND_GPU ? create_renderer(wanted, &gpu) : STATUS_SUCCESS;
    wanted.threads /= count;
    Easel *easels = allocate_zeroed(count, sizeof(Easel));
    for (uint32_t i = 0; i < count && status == STATUS_SUCCESS; i++) {
        wanted.backend = gpu || i > 0 ? SMALTI_BACKEND_CPU : wanted.backend;
        easels[i] = (Easel){.threads = wanted.threads, .shared = gpu, .turn = &turn};
        status = create_renderer(wanted, &easels[i].own);
    }
    if (status == STATUS_SUCCESS) {
        workers_run(workers, task_count, run_task, &(Studio){task, context, easels});
    }
    for (uint32_t i = 0; i < count; i++) {
        smalti_renderer_destroy(easels[i].own);
    }
    free(easels);
    smalti_renderer_destroy(gpu);
    workers_destroy(workers);
    return status;
}
