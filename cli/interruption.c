#include "interruption.h"

#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

#include "base/array.h"
#include "diagnostics.h"

enum {
    PATIENCE_S = 2 // A write to a pipe that nobody reads would never be given up.
};

static smalti_cancel *cancel;
static atomic_int caught_signal, writer_count;

static void end_program(int unused) {
    (void)unused;
    signal(caught_signal, SIG_DFL);
    kill(getpid(), caught_signal);
}

static void interrupt(int number) {
    caught_signal = number;
    smalti_cancel_request(cancel); // NOLINT(bugprone-signal-handler): its header allows this.
    if (writer_count == 0) {
        end_program(0);
    } else {
        signal(SIGALRM, end_program);
        alarm(PATIENCE_S);
    }
}

void catch_interruptions(void) {
    static const int numbers[] = {SIGHUP, SIGINT, SIGTERM};
    cancel = smalti_cancel_create(NULL);
    require_memory(cancel != NULL);
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        // As nohup asks, a signal that is ignored stays so.
        if (signal(numbers[i], interrupt) == SIG_IGN) {
            signal(numbers[i], SIG_IGN);
        }
    }
}

const smalti_cancel *begin_writing(void) {
    writer_count++;
    if (caught_signal) {
        end_writing();
    }
    return cancel;
}

void end_writing(void) {
    if (--writer_count == 0 && caught_signal) {
        end_program(0);
    }
    while (caught_signal) {
        pause();
    }
}
