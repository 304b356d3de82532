#include <webp/decode.h>
#include <webp/demux.h>

#include "base/error.h"
#include "image/decode.h"

static smalti_status check(VP8StatusCode code, smalti_error *error) {
    switch (code) {
    case VP8_STATUS_OK:
        return SMALTI_OK;
    case VP8_STATUS_OUT_OF_MEMORY:
        return FAIL_MEMORY(error);
    case VP8_STATUS_NOT_ENOUGH_DATA:
        return FAIL(error, SMALTI_ERROR_INPUT, "damaged WebP: the file ends too soon");
    default:
        return FAIL(error, SMALTI_ERROR_INPUT, "damaged WebP: the data is malformed");
    }
}

// The demuxer has checked that the frame lies inside the canvas.
static VP8StatusCode decode_frame(const WebPIterator *frame, const smalti_bitmap *bitmap) {
    WebPDecoderConfig config;
    if (!WebPInitDecoderConfig(&config)) {
        return VP8_STATUS_INVALID_PARAM;
    }
    uint8_t *corner = bitmap_pixel(bitmap, (size_t)frame->x_offset, (size_t)frame->y_offset);
    config.output.colorspace = MODE_RGBA;
    config.output.is_external_memory = 1;
    config.output.u.RGBA =
        (WebPRGBABuffer){.rgba = corner,
                         .stride = 4 * (int)bitmap->width,
                         .size = (size_t)(bitmap_pixel(bitmap, 0, bitmap->height) - corner)};
    return WebPDecode(frame->fragment.bytes, frame->fragment.size, &config);
}

static smalti_status decode_first_frame(const WebPDemuxer *demuxer, const smalti_limits *limits,
                                        smalti_bitmap *bitmap, smalti_error *error) {
    TRY(bitmap_allocate(bitmap, WebPDemuxGetI(demuxer, WEBP_FF_CANVAS_WIDTH),
                        WebPDemuxGetI(demuxer, WEBP_FF_CANVAS_HEIGHT), image_size_limit(limits),
                        error));
    WebPIterator frame;
    VP8StatusCode code = WebPDemuxGetFrame(demuxer, 1, &frame) ? decode_frame(&frame, bitmap)
                                                               : VP8_STATUS_BITSTREAM_ERROR;
    WebPDemuxReleaseIterator(&frame);
    return check(code, error);
}

smalti_status decode_webp(const uint8_t *bytes, size_t size, const smalti_limits *limits,
                          smalti_bitmap *bitmap, smalti_error *error) {
    WebPDemuxer *demuxer = WebPDemux(&(WebPData){bytes, size});
    if (!demuxer) {
        return FAIL(error, SMALTI_ERROR_INPUT, "damaged WebP: its chunks are cut or malformed");
    }
    smalti_status status = decode_first_frame(demuxer, limits, bitmap, error);
    WebPDemuxDelete(demuxer);
    return status;
}
