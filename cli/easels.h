// Threads that each draw whole pictures, and the renderers that they use.
#ifndef SMALTI_CLI_EASELS_H
#define SMALTI_CLI_EASELS_H

#include <pthread.h>
#include <smalti/render.h>

#include "diagnostics.h"

// What one thread works with.
typedef struct {
    smalti_renderer *own;
    uint32_t threads;        // Its share of them.
    smalti_renderer *shared; // NULL, or a GPU that is to draw, and that threads take turns with.
    pthread_mutex_t *turn;
} Easel;

// Gives the renderer that is to draw, which the thread has to itself until it ends its turn.
smalti_renderer *begin_turn(const Easel *easel);
void end_turn(const Easel *easel);

typedef void EaselTask(void *context, size_t index, const Easel *easel);

// Runs every task, several at once, or prints why a renderer cannot be made and runs none.
ExitStatus run_at_easels(smalti_renderer_options wanted, size_t task_count, EaselTask *task,
                         void *context);

#endif
