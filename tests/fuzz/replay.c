// Gives each file that is named to a fuzz target, in a build that has no fuzzer.
#include <stdio.h>
#include <stdlib.h>

#include "target.h"

enum {
    MOST_BYTES = 1 << 20
};

int main(int argc, char **argv) {
    REQUIRE(argc > 1);
    static uint8_t bytes[MOST_BYTES];
    for (int i = 1; i < argc; i++) {
        puts(argv[i]);
        FILE *file = fopen(argv[i], "rb");
        REQUIRE(file && fflush(stdout) == 0);
        size_t size = fread(bytes, 1, sizeof bytes, file);
        REQUIRE(feof(file) && fclose(file) == 0);
        LLVMFuzzerTestOneInput(bytes, size);
    }
    return EXIT_SUCCESS;
}
