// Runs a command, and prints its time and peak memory as JSON. Linux counts the memory of the
// process that starts a program as that program's, so a script cannot measure a small one itself.
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"

int main(int argc, char **argv) {
    if (argc < 2) {
        fputs("usage: stopwatch PROGRAM [ARGUMENT...]\n", stderr);
        return 2;
    }
    double start_us = clock_us();
    pid_t child;
    int failure = posix_spawnp(&child, argv[1], NULL, NULL, argv + 1, environ);
    if (failure != 0) {
        fprintf(stderr, "cannot run %s: %s\n", argv[1], strerror(failure));
        return 3;
    }
    int status;
    struct rusage usage;
    if (wait4(child, &status, 0, &usage) != child || !WIFEXITED(status)) {
        fprintf(stderr, "%s was killed\n", argv[1]);
        return 3;
    }
    if (WEXITSTATUS(status) == 0) {
        printf("{\"wall_us\": %.1f, \"peak_bytes\": %ld}\n", clock_us() - start_us,
               usage.ru_maxrss * 1024);
    }
    return WEXITSTATUS(status);
}
