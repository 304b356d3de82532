// Inflates one gzip member, through whichever library the build has.
#ifndef SMALTI_SVG_GZIP_INFLATER_H
#define SMALTI_SVG_GZIP_INFLATER_H

#include "svg/span.h"

typedef struct Inflater Inflater;

typedef enum {
    INFLATE_GOES_ON, // It needs more input or more room.
    INFLATE_ENDED,
    INFLATE_DAMAGED,
    INFLATE_OUT_OF_MEMORY
} InflateResult;

// NULL if memory ran out.
Inflater *inflater_create(void);
void inflater_destroy(Inflater *inflater);

// Prepares for another member.
void inflater_reset(Inflater *inflater);

// Moves `input` past what it read, and takes from `room` what it wrote.
InflateResult inflater_run(Inflater *inflater, Span *input, char *output, uint32_t *room);

#endif
