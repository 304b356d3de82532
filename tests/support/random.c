#include "random.h"

// Steele, Lea and Flood's SplitMix64.
static uint32_t next_word(Random *random) {
    random->state += 0x9e3779b97f4a7c15U;
    uint64_t word = random->state;
    word = (word ^ (word >> 30)) * 0xbf58476d1ce4e5b9U;
    word = (word ^ (word >> 27)) * 0x94d049bb133111ebU;
    return (uint32_t)((word ^ (word >> 31)) >> 32);
}

uint32_t random_below(Random *random, uint32_t limit) {
    return (uint32_t)((uint64_t)next_word(random) * limit >> 32);
}

double random_between(Random *random, double low, double high) {
    return low + (high - low) * (next_word(random) * 0x1p-32);
}

bool random_one_in(Random *random, uint32_t count) {
    return random_below(random, count) == 0;
}

smalti_point random_point(Random *random, double low, double high) {
    double x = random_between(random, low, high);
    return (smalti_point){x, random_between(random, low, high)};
}

static float random_part(Random *random, double low, double high) {
    return (float)fmin(fmax(random_between(random, low, high), 0), 1);
}

smalti_color random_color(Random *random) {
    float red = random_part(random, -0.2, 1.2);
    float green = random_part(random, -0.2, 1.2);
    float blue = random_part(random, -0.2, 1.2);
    return (smalti_color){red, green, blue, random_part(random, -0.05, 1.5)};
}

void random_bytes(Random *random, uint8_t *bytes, size_t count) {
    for (size_t index = 0; index < count; index++) {
        bytes[index] = (uint8_t)random_below(random, 256);
    }
}
