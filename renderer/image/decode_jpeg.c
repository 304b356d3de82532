#include "image/decode.h"

#include <jpeglib.h>

// This must follow jpeglib.h.
#include <jerror.h>
#include <setjmp.h>
#include <string.h>

#include "base/array.h"
#include "base/error.h"
#include "image/exif.h"

enum {
    // Each scan of a progressive file costs a pass over the picture, and may be a few bytes long.
    MOST_SCANS = 256,
    EXIF_MARKER = JPEG_APP0 + 1,
    LARGEST_SEGMENT = 0xffff
};

// libjpeg makes up pixels and goes on after its other warnings.
static const int harmless_warnings[] = {JWRN_ADOBE_XFORM, JWRN_EXTRANEOUS_DATA, JWRN_JFIF_MAJOR,
                                        JWRN_NOT_SEQUENTIAL};

typedef struct {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf on_error;
    smalti_error *error;
    smalti_status status;
} JpegReader;

static void stop_at_error(j_common_ptr jpeg) {
    JpegReader *reader = jpeg->client_data;
    char message[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, message);
    reader->status = jpeg->err->msg_code == JERR_OUT_OF_MEMORY
                         ? FAIL_MEMORY(reader->error)
                         : FAIL(reader->error, SMALTI_ERROR_INPUT, "damaged JPEG: %s", message);
    longjmp(reader->on_error, 1);
}

static void stop_at_damage(j_common_ptr jpeg, int trace_level) {
    bool harmless = trace_level >= 0;
    for (size_t i = 0; i < COUNT_OF(harmless_warnings); i++) {
        harmless |= jpeg->err->msg_code == harmless_warnings[i];
    }
    if (!harmless) {
        stop_at_error(jpeg);
    }
}

static void limit_scans(j_common_ptr jpeg) {
    JpegReader *reader = jpeg->client_data;
    if (reader->jpeg.input_scan_number > MOST_SCANS) {
        reader->status =
            FAIL(reader->error, SMALTI_ERROR_LIMIT, "the JPEG has over %d scans", MOST_SCANS);
        longjmp(reader->on_error, 1);
    }
}

static Orientation find_orientation(j_decompress_ptr jpeg) {
    Orientation orientation = {0};
    jpeg_saved_marker_ptr marker = jpeg->marker_list;
    while (marker && !exif_orientation(marker->data, marker->data_length, &orientation)) {
        marker = marker->next;
    }
    return orientation;
}

// Adobe's programs store the light that each ink leaves, and others the ink.
static void convert_inks(uint8_t *row, size_t width, bool from_adobe) {
    unsigned inversion = from_adobe ? 0 : 255;
    for (uint8_t *pixel = row; pixel < row + 4 * width; pixel += 4) {
        for (size_t i = 0; i < 3; i++) {
            pixel[i] = (uint8_t)(((pixel[i] ^ inversion) * (pixel[3] ^ inversion) + 127) / 255);
        }
        pixel[3] = 255;
    }
}

static void place_row(j_decompress_ptr jpeg, const uint8_t *row, Orientation turn,
                      const smalti_bitmap *bitmap) {
    size_t width = jpeg->output_width;
    size_t rows_read = jpeg->output_scanline;
    size_t y = turn.flip_y ? jpeg->output_height - rows_read : rows_read - 1;
    for (size_t i = 0; i < width; i++) {
        size_t x = turn.flip_x ? width - 1 - i : i;
        uint8_t *place = turn.transpose ? bitmap_pixel(bitmap, y, x) : bitmap_pixel(bitmap, x, y);
        memcpy(place, row + 4 * i, 4);
    }
}

static smalti_status read_pixels(j_decompress_ptr jpeg, const smalti_limits *limits,
                                 smalti_bitmap *bitmap, smalti_error *error) {
    jpeg_save_markers(jpeg, EXIF_MARKER, LARGEST_SEGMENT);
    jpeg_read_header(jpeg, TRUE);
    Orientation turn = find_orientation(jpeg);
    uint32_t width = jpeg->image_width;
    uint32_t height = jpeg->image_height;
    TRY(bitmap_allocate(bitmap, turn.transpose ? height : width, turn.transpose ? width : height,
                        image_size_limit(limits), error));
    bool has_inks = jpeg->out_color_space == JCS_CMYK;
    jpeg->out_color_space = has_inks ? JCS_CMYK : JCS_EXT_RGBA;
    jpeg_start_decompress(jpeg);
    JSAMPARRAY row = jpeg->mem->alloc_sarray((j_common_ptr)jpeg, JPOOL_IMAGE, 4 * width, 1);
    while (jpeg->output_scanline < height) {
        jpeg_read_scanlines(jpeg, row, 1);
        if (has_inks) {
            convert_inks(*row, width, jpeg->saw_Adobe_marker);
        }
        place_row(jpeg, *row, turn, bitmap);
    }
    return SMALTI_OK;
}

static void read_until_error(JpegReader *reader, const uint8_t *bytes, size_t size,
                             const smalti_limits *limits, smalti_bitmap *bitmap) {
    if (setjmp(reader->on_error) == 0) {
        jpeg_create_decompress(&reader->jpeg);
        reader->jpeg.progress = &reader->progress;
        jpeg_mem_src(&reader->jpeg, bytes, size);
        reader->status = read_pixels(&reader->jpeg, limits, bitmap, reader->error);
    }
}

smalti_status decode_jpeg(const uint8_t *bytes, size_t size, const smalti_limits *limits,
                          smalti_bitmap *bitmap, smalti_error *error) {
    JpegReader reader = {.progress.progress_monitor = limit_scans, .error = error};
    reader.jpeg.client_data = &reader;
    reader.jpeg.err = jpeg_std_error(&reader.errors);
    reader.errors.error_exit = stop_at_error;
    reader.errors.emit_message = stop_at_damage;
    read_until_error(&reader, bytes, size, limits, bitmap);
    jpeg_destroy_decompress(&reader.jpeg);
    return reader.status;
}
