#include "image/deflate.h"

#include <isa-l/igzip_lib.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    struct isal_zstream stream;
    uint8_t level_buffer[ISAL_DEF_LVL1_DEFAULT];
} IsalState;

static void *create_state(void) {
    return malloc(sizeof(IsalState));
}

// At the first byte of a stream with no history, ISA-L hashes a register that holds the stream's
// address, and so its output changes from run to run. That byte is stored here, and made history.
static uint32_t compress_band(void *opaque, const DeflateBand *band) {
    const uint8_t stored_block[] = {0, 1, 0, 0xfe, 0xff, band->input[0]};
    memcpy(band->output, stored_block, sizeof stored_block);
    IsalState *state = opaque;
    struct isal_zstream *stream = &state->stream;
    isal_deflate_init(stream);
    stream->level = 1;
    stream->level_buf = state->level_buffer;
    stream->level_buf_size = sizeof state->level_buffer;
    stream->next_in = band->input + 1;
    stream->avail_in = band->input_size - 1;
    stream->next_out = band->output + sizeof stored_block;
    stream->avail_out = deflate_capacity(band->input_size) - (uint32_t)sizeof stored_block;
    stream->end_of_stream = band->last;
    stream->flush = band->last ? NO_FLUSH : SYNC_FLUSH;
    bool whole = isal_deflate_set_dict(stream, band->input, 1) == COMP_OK &&
                 isal_deflate(stream) == COMP_OK && stream->avail_in == 0 && stream->avail_out > 0;
    return whole ? (uint32_t)(stream->next_out - band->output) : 0;
}

static uint32_t adler_of(const uint8_t *bytes, uint32_t size) {
    return isal_adler32(1, bytes, size);
}

const Deflater isal_deflater = {create_state, free, compress_band, adler_of};
