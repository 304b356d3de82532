// A fast hash for tables and caches. Its values may change from one version to the next.
#ifndef SMALTI_BASE_HASH_H
#define SMALTI_BASE_HASH_H

#include <stdint.h>
#include <string.h>

static inline uint64_t hash_mix(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * 0x9e3779b97f4a7c15u;
    return hash ^ (hash >> 29);
}

static inline uint64_t hash_load(const unsigned char *bytes, size_t size) {
    uint64_t word = 0;
    memcpy(&word, bytes, size);
    return word;
}

// A word that depends on each of fewer than eight bytes.
static inline uint64_t hash_short(const unsigned char *bytes, size_t size) {
    if (size >= 4) {
        return hash_load(bytes, 4) << 32 ^ hash_load(bytes + size - 4, 4);
    }
    return size > 0 ? (uint64_t)(bytes[0] << 16 | bytes[size / 2] << 8 | bytes[size - 1]) : 0;
}

// Two chains of multiplications run side by side. The last words may overlap those before.
static inline uint64_t hash_seeded(uint64_t seed, const void *bytes, size_t size) {
    const unsigned char *next = bytes;
    uint64_t even = seed ^ size;
    uint64_t odd = ~even;
    if (size < 8) {
        return hash_mix(hash_mix(seed, hash_short(next, size)), size);
    }
    const unsigned char *last = next + size - 8;
    for (; last - next > 8; next += 16) {
        even = hash_mix(even, hash_load(next, 8));
        odd = hash_mix(odd, hash_load(next + 8, 8));
    }
    even = hash_mix(even, hash_load(next < last ? next : last, 8));
    odd = hash_mix(odd, hash_load(last, 8));
    return hash_mix(hash_mix(even, odd << 32 | odd >> 32), 0);
}

static inline uint64_t hash_bytes(const void *bytes, size_t size) {
    return hash_seeded(0, bytes, size);
}

#endif
