#include <isa-l/igzip_lib.h>
#include <stdlib.h>

#include "svg/gzip/inflater.h"

struct Inflater {
    struct inflate_state state;
};

Inflater *inflater_create(void) {
    Inflater *inflater = malloc(sizeof *inflater);
    if (inflater) {
        inflater_reset(inflater);
    }
    return inflater;
}

void inflater_destroy(Inflater *inflater) {
    free(inflater);
}

void inflater_reset(Inflater *inflater) {
    isal_inflate_init(&inflater->state);
    inflater->state.crc_flag = ISAL_GZIP;
}

InflateResult inflater_run(Inflater *inflater, Span *input, char *output, uint32_t *room) {
    struct inflate_state *state = &inflater->state;
    state->next_in = (uint8_t *)input->at;
    state->avail_in = (uint32_t)span_length(*input);
    state->next_out = (uint8_t *)output;
    state->avail_out = *room;
    int result = isal_inflate(state);
    input->at = (const char *)state->next_in;
    *room = state->avail_out;
    if (result != ISAL_DECOMP_OK) {
        return INFLATE_DAMAGED;
    }
    return state->block_state == ISAL_BLOCK_FINISH ? INFLATE_ENDED : INFLATE_GOES_ON;
}
