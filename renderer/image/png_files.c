// The public functions that write PNG files.

#include "base/array.h"
#include "base/cancel.h"
#include "base/error.h"
#include "base/float_mode.h"
#include "base/output_file.h"
#include "image/decode.h"
#include "image/png_band.h"
#include "image/png_encoder.h"
#include "render/renderer.h"
#include "render/row_sink.h"

enum {
    MOST_HELD_BYTES = 128 << 20
};

// A scene or a bitmap on its way to a file.
typedef struct {
    const smalti_scene *scene;
    const smalti_bitmap *bitmap;
    smalti_png_options options;
    smalti_render_options render;
    smalti_region region;
    AlphaChoice alpha;
    bool expects_alpha;
    PngEncoder *encoder;
} PngJob;

static smalti_status take_options(PngJob *job, const smalti_png_options *options,
                                  smalti_error *error) {
    job->options = options ? *options : (smalti_png_options){0};
    job->render = job->options.render ? *job->options.render : (smalti_render_options){0};
    if (!RESERVED_IS_ZERO(&job->options)) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT, "the PNG options' reserved words are not zero");
    }
    if ((unsigned)job->options.compression > SMALTI_COMPRESSION_SMALL) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT, "the PNG options name an unknown compression");
    }
    return check_png_texts(job->options.texts, job->options.text_count, error);
}

// A height that was rounded up leaves the last row partly bare, however opaque the rest is.
static bool ends_above_last_row(const smalti_scene *scene, const smalti_transform *view,
                                smalti_region picture) {
    smalti_point corner = {scene->width, scene->height};
    double bottom = view ? smalti_transform_point(*view, corner).y : corner.y;
    return bottom < picture.height - 1.0 / 255;
}

static smalti_status plan_scene(const smalti_scene *scene, const smalti_png_options *options,
                                PngJob *job, smalti_error *error) {
    USE_DEFAULT_FLOAT_MODE();
    *job = (PngJob){.scene = scene};
    TRY(take_options(job, options, error));
    if (job->render.load || job->render.damage) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT,
                    "a PNG file has no earlier pixels to load or to repair");
    }
    TRY(smalti_region_of_render(scene, &job->render, &job->region, error));
    smalti_region whole;
    smalti_render_options all = {job->render.width, job->render.height,
                                 .limits = &(smalti_limits){.picture_pixels = UINT64_MAX}};
    TRY(smalti_region_of_render(scene, &all, &whole, error));
    // The parts of one picture have the same channels, so that other programs can join them.
    bool is_part = job->region.width < whole.width || job->region.height < whole.height;
    bool has_background = job->render.background.alpha >= 1;
    job->alpha = is_part && !has_background ? ALPHA_KEPT : ALPHA_IF_NEEDED;
    job->expects_alpha = !has_background && ends_above_last_row(scene, job->render.view, whole);
    return SMALTI_OK;
}

static bool take_drawn_rows(void *context, uint32_t worker, SinkRows rows) {
    const PngJob *job = context;
    return !is_cancelled(job->render.cancel) &&
           png_encoder_add_rows(
               job->encoder, worker, rows.y - job->region.y,
               (PixelRows){rows.pixels, rows.stride, job->region.width, rows.count});
}

static smalti_status add_pixels(PngJob *job, smalti_error *error) {
    smalti_renderer *renderer = job->options.renderer;
    RowSink sink = {take_drawn_rows, job};
    size_t stride = 4 * (size_t)job->region.width;
    if (job->bitmap) {
        share_rows(renderer->backends.workers, &sink,
                   (SinkRows){job->bitmap->pixels, stride, 0, job->region.height},
                   rows_per_band(job->region.width, job->options.compression));
        return SMALTI_OK;
    }
    return renderer_draw(renderer,
                         (Request){.scene = job->scene,
                                   .options = &job->render,
                                   .region = job->region,
                                   .target = {.sink = &sink, .stride = stride}},
                         error);
}

static smalti_status encode(PngJob *job, PngSink sink, smalti_error *error) {
    USE_DEFAULT_FLOAT_MODE();
    job->encoder = png_encoder_create((PngSetup){job->region.width, job->region.height, job->alpha,
                                                 job->expects_alpha, MOST_HELD_BYTES, &job->options,
                                                 sink, job->options.renderer->backends.workers});
    smalti_status status = job->encoder ? add_pixels(job, error) : FAIL_MEMORY(error);
    status = status == SMALTI_OK ? check_cancel(job->render.cancel, error) : status;
    if (status == SMALTI_OK) {
        status = png_encoder_finish(job->encoder, error);
    }
    png_encoder_destroy(job->encoder);
    return status;
}

static smalti_status run_job(PngJob *job, PngSink sink, smalti_error *error) {
    if (job->options.renderer) {
        return encode(job, sink, error);
    }
    smalti_error unwanted;
    error = error ? error : &unwanted;
    job->options.renderer = smalti_renderer_create(NULL, error);
    smalti_status status = job->options.renderer ? encode(job, sink, error) : error->status;
    smalti_renderer_destroy(job->options.renderer);
    return status;
}

static smalti_status write_file(PngJob *job, const char *path, smalti_error *error) {
    OutputFile file;
    TRY(output_file_open(&file, path, error));
    smalti_status status = run_job(job, (PngSink){output_file_write, &file, path}, error);
    return output_file_close(&file, status, error);
}

smalti_status smalti_scene_stream_png(const smalti_scene *scene, smalti_write_function *write,
                                      void *context, const smalti_png_options *options,
                                      smalti_error *error) {
    if (!write) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT, "the write function is NULL");
    }
    PngJob job;
    TRY(plan_scene(scene, options, &job, error));
    return run_job(&job, (PngSink){write, context, "the PNG"}, error);
}

smalti_status smalti_scene_write_png(const smalti_scene *scene, const char *path,
                                     const smalti_png_options *options, smalti_error *error) {
    PngJob job;
    TRY(plan_scene(scene, options, &job, error));
    return write_file(&job, path, error);
}

smalti_status smalti_bitmap_write_png(const smalti_bitmap *bitmap, const char *path,
                                      const smalti_png_options *options, smalti_error *error) {
    if (!bitmap || !bitmap->pixels || bitmap->width == 0 || bitmap->height == 0) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT, "the bitmap has no pixels");
    }
    TRY(check_size_limit(bitmap->width, bitmap->height, picture_size_limit(NULL), error));
    PixelRows rows = {bitmap->pixels, 4 * (size_t)bitmap->width, bitmap->width, bitmap->height};
    PngJob job = {.bitmap = bitmap,
                  .region = {0, 0, bitmap->width, bitmap->height},
                  .alpha = rows_are_opaque(rows) ? ALPHA_DROPPED : ALPHA_KEPT};
    TRY(take_options(&job, options, error));
    return write_file(&job, path, error);
}
