#include <gif_lib.h>
#include <string.h>

#include "base/array.h"
#include "base/error.h"
#include "image/decode.h"

typedef struct {
    const uint8_t *next;
    size_t size;
} Unread;

typedef struct {
    int first_row, step;
} Pass;

// Each list ends with a step of 0.
static const Pass plain_passes[] = {{0, 1}, {0, 0}};
static const Pass interlaced_passes[] = {{0, 8}, {4, 8}, {2, 4}, {1, 2}, {0, 0}};

static int read_bytes(GifFileType *gif, GifByteType *bytes, int wanted) {
    Unread *unread = gif->UserData;
    size_t size = MIN((size_t)wanted, unread->size);
    memcpy(bytes, unread->next, size);
    unread->next += size;
    unread->size -= size;
    return (int)size;
}

static smalti_status fail_with_code(int code, smalti_error *error) {
    if (code == D_GIF_ERR_NOT_ENOUGH_MEM) {
        return FAIL_MEMORY(error);
    }
    const char *cause =
        code == D_GIF_ERR_READ_FAILED ? "the file ends too soon" : GifErrorString(code);
    return FAIL(error, SMALTI_ERROR_INPUT, "damaged GIF: %s", cause ? cause : "it is malformed");
}

static smalti_status check(const GifFileType *gif, int result, smalti_error *error) {
    return result == GIF_OK ? SMALTI_OK : fail_with_code(gif->Error, error);
}

static smalti_status read_extension(GifFileType *gif, GraphicsControlBlock *control,
                                    smalti_error *error) {
    int code;
    GifByteType *block;
    TRY(check(gif, DGifGetExtension(gif, &code, &block), error));
    if (code == GRAPHICS_EXT_FUNC_CODE && block) {
        TRY(check(gif, DGifExtensionToGCB(block[0], block + 1, control), error));
    }
    while (block) {
        TRY(check(gif, DGifGetExtensionNext(gif, &block), error));
    }
    return SMALTI_OK;
}

static smalti_status find_first_frame(GifFileType *gif, GraphicsControlBlock *control,
                                      smalti_error *error) {
    for (;;) {
        GifRecordType type;
        TRY(check(gif, DGifGetRecordType(gif, &type), error));
        if (type == IMAGE_DESC_RECORD_TYPE) {
            return check(gif, DGifGetImageDesc(gif), error);
        }
        if (type != EXTENSION_RECORD_TYPE) {
            return fail_with_code(D_GIF_ERR_NO_IMAG_DSCR, error);
        }
        TRY(read_extension(gif, control, error));
    }
}

// The indices lie at the start of the row, so it is widened from its end.
static void look_up_colors(uint8_t *row, size_t width, const ColorMapObject *palette,
                           int transparent_index) {
    for (size_t x = width; x-- > 0;) {
        int index = row[x];
        bool shows = index != transparent_index && index < palette->ColorCount;
        GifColorType color = shows ? palette->Colors[index] : (GifColorType){0};
        memcpy(row + 4 * x, (uint8_t[]){color.Red, color.Green, color.Blue, shows ? 255 : 0}, 4);
    }
}

static smalti_status read_first_frame(GifFileType *gif, const smalti_limits *limits,
                                      smalti_bitmap *bitmap, smalti_error *error) {
    GraphicsControlBlock control = {.TransparentColor = NO_TRANSPARENT_COLOR};
    TRY(find_first_frame(gif, &control, error));
    const GifImageDesc *frame = &gif->Image;
    const ColorMapObject *palette = frame->ColorMap ? frame->ColorMap : gif->SColorMap;
    if (!palette) {
        return fail_with_code(D_GIF_ERR_NO_COLOR_MAP, error);
    }
    if (frame->Width == 0) {
        return fail_with_code(D_GIF_ERR_IMAGE_DEFECT, error);
    }
    // As in browsers, the screen grows to hold a first frame that overhangs it.
    TRY(bitmap_allocate(bitmap, (uint32_t)MAX(gif->SWidth, frame->Left + frame->Width),
                        (uint32_t)MAX(gif->SHeight, frame->Top + frame->Height),
                        image_size_limit(limits), error));
    for (const Pass *pass = frame->Interlace ? interlaced_passes : plain_passes; pass->step;
         pass++) {
        for (int y = frame->Top + pass->first_row; y < frame->Top + frame->Height;
             y += pass->step) {
            uint8_t *row = bitmap_pixel(bitmap, (size_t)frame->Left, (size_t)y);
            TRY(check(gif, DGifGetLine(gif, row, frame->Width), error));
            look_up_colors(row, (size_t)frame->Width, palette, control.TransparentColor);
        }
    }
    return SMALTI_OK;
}

smalti_status decode_gif(const uint8_t *bytes, size_t size, const smalti_limits *limits,
                         smalti_bitmap *bitmap, smalti_error *error) {
    Unread unread = {bytes, size};
    int code = 0;
    GifFileType *gif = DGifOpen(&unread, read_bytes, &code);
    if (!gif) {
        return fail_with_code(code, error);
    }
    smalti_status status = read_first_frame(gif, limits, bitmap, error);
    DGifCloseFile(gif, &code);
    return status;
}
