#include <stdlib.h>
#define ZLIB_CONST
#include <zlib.h>

#include "svg/gzip/inflater.h"

enum {
    GZIP_WINDOW_BITS = MAX_WBITS + 16
};

struct Inflater {
    z_stream stream;
};

Inflater *inflater_create(void) {
    Inflater *inflater = calloc(1, sizeof *inflater);
    if (inflater && inflateInit2(&inflater->stream, GZIP_WINDOW_BITS) != Z_OK) {
        free(inflater);
        return NULL;
    }
    return inflater;
}

void inflater_destroy(Inflater *inflater) {
    (void)inflateEnd(&inflater->stream);
    free(inflater);
}

void inflater_reset(Inflater *inflater) {
    (void)inflateReset(&inflater->stream);
}

InflateResult inflater_run(Inflater *inflater, Span *input, char *output, uint32_t *room) {
    z_stream *stream = &inflater->stream;
    stream->next_in = (const Bytef *)input->at;
    stream->avail_in = (uInt)span_length(*input);
    stream->next_out = (Bytef *)output;
    stream->avail_out = *room;
    int result = inflate(stream, Z_NO_FLUSH);
    input->at = (const char *)stream->next_in;
    *room = stream->avail_out;
    switch (result) {
    case Z_OK:
    case Z_BUF_ERROR:
        return INFLATE_GOES_ON;
    case Z_STREAM_END:
        return INFLATE_ENDED;
    default:
        return result == Z_MEM_ERROR ? INFLATE_OUT_OF_MEMORY : INFLATE_DAMAGED;
    }
}
