// The public functions that write and read PNG files.

#include "base/array.h"
#include "base/error.h"
#include "image/decode.h"
#include "image/output_file.h"
#include "image/png_encoder.h"

enum {
    STRIP_BYTES = 64 << 20 // A larger picture is drawn and written a strip at a time.
};

typedef struct {
    const smalti_scene *scene;
    smalti_png_options options;
    smalti_region region;
} PngJob;

static smalti_status check_options(const smalti_png_options *options, smalti_error *error) {
    if (!RESERVED_IS_ZERO(options)) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT, "the PNG options' reserved words are not zero");
    }
    if ((unsigned)options->compression > SMALTI_COMPRESSION_SMALL) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT, "the PNG options name an unknown compression");
    }
    return check_png_texts(options->texts, options->text_count, error);
}

static smalti_status plan_job(const smalti_scene *scene, const smalti_png_options *options,
                              PngJob *job, smalti_error *error) {
    *job = (PngJob){.scene = scene, .options = options ? *options : (smalti_png_options){0}};
    TRY(check_options(&job->options, error));
    return smalti_render_region(scene, job->options.render, &job->region, error);
}

static uint32_t strip_height(smalti_region region) {
    return MIN(STRIP_BYTES / 4 / region.width, region.height);
}

static smalti_status encode_strips(const PngJob *job, uint8_t *pixels, PngEncoder *encoder,
                                   smalti_error *error) {
    smalti_render_options strip =
        job->options.render ? *job->options.render : (smalti_render_options){0};
    uint32_t end = job->region.y + job->region.height;
    for (strip.region = job->region; strip.region.y < end; strip.region.y += strip.region.height) {
        strip.region.height = MIN(strip_height(job->region), end - strip.region.y);
        TRY(smalti_render(job->options.renderer, job->scene, &strip, pixels, NULL, error));
        TRY(png_encoder_add_rows(encoder, pixels, strip.region.height, error));
    }
    return SMALTI_OK;
}

static smalti_status encode_scene(const PngJob *job, PngSink sink, smalti_error *error) {
    smalti_region region = job->region;
    uint8_t *pixels = malloc(4 * (size_t)region.width * strip_height(region));
    PngEncoder *encoder = png_encoder_create(region.width, region.height, &job->options, sink);
    smalti_status status = pixels && encoder ? SMALTI_OK : FAIL_MEMORY(error);
    if (status == SMALTI_OK) {
        status = encode_strips(job, pixels, encoder, error);
    }
    png_encoder_destroy(encoder);
    free(pixels);
    return status;
}

static smalti_status run_job(PngJob job, PngSink sink, smalti_error *error) {
    if (job.options.renderer) {
        return encode_scene(&job, sink, error);
    }
    smalti_error unwanted;
    error = error ? error : &unwanted;
    job.options.renderer = smalti_renderer_create(NULL, error);
    smalti_status status = job.options.renderer ? encode_scene(&job, sink, error) : error->status;
    smalti_renderer_destroy(job.options.renderer);
    return status;
}

smalti_status smalti_scene_stream_png(const smalti_scene *scene, smalti_write_function *write,
                                      void *context, const smalti_png_options *options,
                                      smalti_error *error) {
    if (!write) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT, "the write function is NULL");
    }
    PngJob job;
    TRY(plan_job(scene, options, &job, error));
    return run_job(job, (PngSink){write, context, "the PNG"}, error);
}

smalti_status smalti_scene_write_png(const smalti_scene *scene, const char *path,
                                     const smalti_png_options *options, smalti_error *error) {
    PngJob job;
    TRY(plan_job(scene, options, &job, error));
    OutputFile file;
    TRY(output_file_open(&file, path, error));
    smalti_status status = run_job(job, (PngSink){output_file_write, &file, path}, error);
    return output_file_close(&file, status, error);
}

smalti_status smalti_bitmap_write_png(const smalti_bitmap *bitmap, const char *path,
                                      const smalti_png_options *options, smalti_error *error) {
    options = options ? options : &(smalti_png_options){0};
    TRY(check_options(options, error));
    if (!bitmap || !bitmap->pixels || bitmap->width == 0 || bitmap->height == 0) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT, "the bitmap has no pixels");
    }
    TRY(check_size_limit(bitmap->width, bitmap->height, PICTURE_SIZE_LIMIT, error));
    OutputFile file;
    TRY(output_file_open(&file, path, error));
    PngEncoder *encoder = png_encoder_create(bitmap->width, bitmap->height, options,
                                             (PngSink){output_file_write, &file, path});
    if (!encoder) {
        return output_file_close(&file, FAIL_MEMORY(error), error);
    }
    smalti_status status = png_encoder_add_rows(encoder, bitmap->pixels, bitmap->height, error);
    png_encoder_destroy(encoder);
    return output_file_close(&file, status, error);
}
