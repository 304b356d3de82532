// A pool of threads that share the iterations of a loop.
#ifndef SMALTI_BASE_WORKERS_H
#define SMALTI_BASE_WORKERS_H

#include <stddef.h>
#include <stdint.h>

typedef struct Workers Workers;

// `worker` is below workers_count, and no two tasks run at once with the same value.
typedef void WorkerTask(void *context, size_t task, uint32_t worker);

// 0 asks for one worker on each processor. Threads start when a loop first needs them.
// Returns NULL if memory ran out.
Workers *workers_create(uint32_t count);
void workers_destroy(Workers *workers);
uint32_t workers_count(const Workers *workers);

// Runs every task, on the calling thread too, and returns when all have ended. Tasks start in
// order. If threads cannot be started, those that exist do the work.
void workers_run(Workers *workers, size_t task_count, WorkerTask *task, void *context);

// How many workers to use for a job that is worth `wanted` of them: at least one.
uint32_t workers_for(const Workers *workers, uint64_t wanted);

// As workers_run, on the workers below `hands`, which is from workers_for. So the others need no
// memory for the task.
void workers_run_on(Workers *workers, uint32_t hands, size_t task_count, WorkerTask *task,
                    void *context);

#endif
