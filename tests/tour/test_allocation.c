// Each stop of the tour, with each allocation, start of a thread and opening of a file failed in
// turn. The sanitizers' build finds what leaks.
#include <errno.h>
#include <pthread.h>
#include <stdio.h>

#include "image/scratch.h"
#include "support/failing_allocator.h"
#include "tour.h"

WRAP(fopen, (const char *path, const char *mode), (path, mode))

typedef int ThreadStarter(pthread_t *thread, const pthread_attr_t *attributes,
                          void *(*function)(void *), void *argument);

ThreadStarter real_pthread_create __asm__("__real_pthread_create");
ThreadStarter wrap_pthread_create __asm__("__wrap_pthread_create");

static bool refuses_all_threads;
static atomic_int refused_threads;

int wrap_pthread_create(pthread_t *thread, const pthread_attr_t *attributes,
                        void *(*function)(void *), void *argument) {
    if (refuses_all_threads || refuse()) {
        refused_threads++;
        return EAGAIN;
    }
    return real_pthread_create(thread, attributes, function, argument);
}

// Returns how many visits ended in an error.
static long fail_each_allocation(const Stop *stop) {
    uint64_t expected = usual_digest(stop);
    long refusals = 0;
    for (long turn = 1, has_failed_one = true; has_failed_one; turn++) {
        countdown = turn;
        Outcome outcome = visit_stop(stop, "file");
        has_failed_one = stop_countdown();
        bool is_refused = has_failed_one && outcome.error.status == SMALTI_ERROR_MEMORY;
        if (!is_refused && (outcome.error.status != SMALTI_OK || outcome.digest != expected)) {
            fail_msg("%s: allocation %ld gave %s", stop->name, turn,
                     outcome.error.status ? outcome.error.message : "another answer");
        }
        refusals += is_refused;
    }
    return refusals;
}

TEST(every_answer_is_whole_or_memory_runs_out_and_no_file_is_left) {
    for (const Stop *stop = stops; stop < stops + stop_count; stop++) {
        long refusals = fail_each_allocation(stop);
        print_message("%s: %ld refusals\n", stop->name, refusals);
        assert_true(refusals > 3);
        assert_int_equal(count_scratch_files(), 0);
    }
}

TEST(the_caller_does_the_work_of_threads_that_cannot_start) {
    const Stop stop = {"png_stream", visit_png_stream};
    uint64_t expected = usual_digest(&stop);
    refused_threads = 0;
    refuses_all_threads = true;
    assert_int_equal(usual_digest(&stop), expected);
    refuses_all_threads = false;
    assert_true(refused_threads > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(every_answer_is_whole_or_memory_runs_out_and_no_file_is_left),
        SCRATCH_TEST(the_caller_does_the_work_of_threads_that_cannot_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
