#include "image/png_encoder.h"

#include <pthread.h>
#include <stdatomic.h>
#include <zlib.h>

#include "base/array.h"
#include "base/error.h"
#include "image/png_band.h"

typedef struct {
    uint8_t *gathered; // The pixels of a band that comes in parts.
    uint32_t rows_gathered;
    CodedBand coded; // From when it is compressed until it is written.
} Band;

struct PngEncoder {
    PngSetup setup;
    uint32_t band_rows, band_count;
    BandCoder **coders; // One for each worker, made when it is first needed.
    pthread_t owner;
    _Atomic(AlphaChoice) alpha; // Changes at most once.
    atomic_bool has_failed;

    pthread_mutex_t writing; // Held by the owner while it writes. Only it uses the next three.
    uint32_t bands_written, adler;
    smalti_error write_error;

    pthread_mutex_t lock; // Guards the rest.
    size_t held_bytes;
    uint32_t next_to_recode; // No band before it is held with the wrong channels.
    Band bands[];
};

PngEncoder *png_encoder_create(PngSetup setup) {
    uint32_t band_rows = MIN(rows_per_band(setup.width, setup.options->compression), setup.height);
    uint32_t band_count = (setup.height + band_rows - 1) / band_rows;
    PngEncoder *encoder = calloc(1, sizeof *encoder + band_count * sizeof(Band));
    BandCoder **coders = encoder ? calloc(workers_count(setup.workers), sizeof(BandCoder *)) : NULL;
    if (!coders) {
        free(encoder);
        return NULL;
    }
    *encoder = (PngEncoder){.setup = setup,
                            .band_rows = band_rows,
                            .band_count = band_count,
                            .coders = coders,
                            .owner = pthread_self(),
                            .alpha = setup.alpha,
                            .adler = 1};
    pthread_mutex_init(&encoder->writing, NULL);
    pthread_mutex_init(&encoder->lock, NULL);
    return encoder;
}

void png_encoder_destroy(PngEncoder *encoder) {
    if (!encoder) {
        return;
    }
    for (uint32_t i = 0; i < encoder->band_count; i++) {
        free(encoder->bands[i].gathered);
        free(encoder->bands[i].coded.chunk);
    }
    for (uint32_t i = 0; i < workers_count(encoder->setup.workers); i++) {
        band_coder_destroy(encoder->coders[i]);
    }
    pthread_mutex_destroy(&encoder->lock);
    pthread_mutex_destroy(&encoder->writing);
    free(encoder->coders);
    free(encoder);
}

static BandPlace place_of(const PngEncoder *encoder, uint32_t index) {
    return (BandPlace){encoder->setup.width,
                       MIN(encoder->band_rows, encoder->setup.height - index * encoder->band_rows),
                       .is_first = index == 0, .is_last = index == encoder->band_count - 1};
}

// Notes whether memory ran out.
static bool was_allocated(PngEncoder *encoder, const void *memory) {
    if (!memory) {
        encoder->has_failed = true;
    }
    return memory != NULL;
}

static bool prepare_coder(PngEncoder *encoder, uint32_t worker) {
    if (!encoder->coders[worker]) {
        encoder->coders[worker] = band_coder_create(encoder->setup.width, encoder->band_rows,
                                                    encoder->setup.options->compression);
    }
    return was_allocated(encoder, encoder->coders[worker]);
}

static void decide_alpha(PngEncoder *encoder, AlphaChoice choice) {
    AlphaChoice undecided = ALPHA_IF_NEEDED;
    atomic_compare_exchange_strong(&encoder->alpha, &undecided, choice);
}

static void hold_band(PngEncoder *encoder, uint32_t index, CodedBand coded) {
    if (!was_allocated(encoder, coded.chunk)) {
        return;
    }
    pthread_mutex_lock(&encoder->lock);
    encoder->bands[index].coded = coded;
    encoder->held_bytes += coded.size;
    bool is_full = encoder->held_bytes > encoder->setup.most_held_bytes;
    if (is_full) {
        decide_alpha(encoder, ALPHA_KEPT);
    }
    if (coded.has_alpha != (encoder->alpha == ALPHA_KEPT)) {
        encoder->next_to_recode = MIN(encoder->next_to_recode, index);
    }
    pthread_mutex_unlock(&encoder->lock);
    if (is_full) { // Waits for a slow sink.
        pthread_mutex_lock(&encoder->writing);
        pthread_mutex_unlock(&encoder->writing);
    }
}

// Gives a NULL chunk unless the band is held in that form. Needs the lock.
static CodedBand release_band(PngEncoder *encoder, uint32_t index, bool has_alpha) {
    CodedBand coded = encoder->bands[index].coded;
    if (!coded.chunk || coded.has_alpha != has_alpha) {
        return (CodedBand){0};
    }
    encoder->bands[index].coded = (CodedBand){0};
    encoder->held_bytes -= coded.size;
    return coded;
}

// Mends the first band whose channels have turned out to be wrong.
static void recode_a_band(void *context, size_t task, uint32_t worker) {
    (void)task;
    PngEncoder *encoder = context;
    CodedBand wrong = {0};
    uint32_t index = 0;
    pthread_mutex_lock(&encoder->lock);
    while (encoder->alpha != ALPHA_IF_NEEDED && !wrong.chunk &&
           encoder->next_to_recode < encoder->band_count) {
        index = encoder->next_to_recode++;
        wrong = release_band(encoder, index, encoder->alpha == ALPHA_DROPPED);
    }
    pthread_mutex_unlock(&encoder->lock);
    if (wrong.chunk && prepare_coder(encoder, worker)) {
        hold_band(encoder, index,
                  recode_band(encoder->coders[worker], place_of(encoder, index), wrong));
    }
    free(wrong.chunk);
}

static smalti_status write_band(PngEncoder *encoder, CodedBand coded, smalti_error *error) {
    const PngSetup *setup = &encoder->setup;
    BandPlace place = place_of(encoder, encoder->bands_written++);
    encoder->adler = (uint32_t)adler32_combine(
        encoder->adler, coded.adler, filtered_size(place.width, place.row_count, coded.has_alpha));
    if (place.is_first) {
        TRY(write_png_start(&setup->sink, setup->width, setup->height, coded.has_alpha, error));
        TRY(write_png_texts(&setup->sink, setup->options->texts, setup->options->text_count,
                            error));
    }
    if (place.is_last) {
        end_last_band(&coded, encoder->adler);
    }
    TRY(png_sink_write(&setup->sink, coded.chunk, coded.size, error));
    return place.is_last ? write_png_end(&setup->sink, error) : SMALTI_OK;
}

static CodedBand release_next_band(PngEncoder *encoder) {
    CodedBand coded = {0};
    pthread_mutex_lock(&encoder->lock);
    if (!encoder->has_failed && encoder->alpha != ALPHA_IF_NEEDED &&
        encoder->bands_written < encoder->band_count) {
        coded = release_band(encoder, encoder->bands_written, encoder->alpha == ALPHA_KEPT);
    }
    pthread_mutex_unlock(&encoder->lock);
    return coded;
}

static void write_ready_bands(PngEncoder *encoder) {
    pthread_mutex_lock(&encoder->writing);
    for (CodedBand coded; (coded = release_next_band(encoder)).chunk; free(coded.chunk)) {
        if (write_band(encoder, coded, &encoder->write_error) != SMALTI_OK) {
            encoder->has_failed = true;
        }
    }
    pthread_mutex_unlock(&encoder->writing);
}

static void add_band(PngEncoder *encoder, uint32_t worker, uint32_t index, PixelRows rows) {
    if (!prepare_coder(encoder, worker)) {
        return;
    }
    if (encoder->alpha == ALPHA_IF_NEEDED && !rows_are_opaque(rows)) {
        decide_alpha(encoder, ALPHA_KEPT);
    }
    AlphaChoice alpha = encoder->alpha;
    bool has_alpha = alpha == ALPHA_IF_NEEDED ? encoder->setup.expects_alpha : alpha == ALPHA_KEPT;
    hold_band(encoder, index,
              code_band(encoder->coders[worker], place_of(encoder, index), rows, has_alpha));
    // Two for each new band, so that the file catches up with the drawing.
    recode_a_band(encoder, 0, worker);
    recode_a_band(encoder, 1, worker);
    if (pthread_equal(pthread_self(), encoder->owner)) {
        write_ready_bands(encoder);
    }
}

// Whoever brings the last of a band's rows compresses it.
static void gather_rows(PngEncoder *encoder, uint32_t worker, uint32_t y, PixelRows rows) {
    uint32_t index = y / encoder->band_rows;
    Band *band = &encoder->bands[index];
    PixelRows whole = {NULL, 4 * (size_t)rows.width, rows.width,
                       place_of(encoder, index).row_count};
    pthread_mutex_lock(&encoder->lock);
    if (!band->gathered) {
        band->gathered = malloc(whole.stride * whole.count);
    }
    uint8_t *gathered = band->gathered;
    pthread_mutex_unlock(&encoder->lock);
    if (!was_allocated(encoder, gathered)) {
        return;
    }
    for (size_t row = 0; row < rows.count; row++) {
        memcpy(gathered + (y % encoder->band_rows + row) * whole.stride,
               rows.pixels + row * rows.stride, whole.stride);
    }
    pthread_mutex_lock(&encoder->lock);
    band->rows_gathered += rows.count;
    bool is_whole = band->rows_gathered == whole.count;
    pthread_mutex_unlock(&encoder->lock);
    if (is_whole) {
        whole.pixels = gathered;
        add_band(encoder, worker, index, whole);
        band->gathered = NULL;
        free(gathered);
    }
}

bool png_encoder_add_rows(PngEncoder *encoder, uint32_t worker, uint32_t y, PixelRows rows) {
    PixelRows part = rows;
    for (uint32_t done = 0; done < rows.count && !encoder->has_failed; done += part.count) {
        uint32_t index = (y + done) / encoder->band_rows;
        part.pixels = rows.pixels + done * rows.stride;
        part.count = MIN(rows.count - done, (index + 1) * encoder->band_rows - (y + done));
        if (part.count == place_of(encoder, index).row_count) {
            add_band(encoder, worker, index, part);
        } else {
            gather_rows(encoder, worker, y + done, part);
        }
    }
    return !encoder->has_failed;
}

smalti_status png_encoder_finish(PngEncoder *encoder, smalti_error *error) {
    decide_alpha(encoder, ALPHA_DROPPED);
    size_t wrong_count = 0;
    for (uint32_t i = 0; i < encoder->band_count && !encoder->has_failed; i++) {
        const CodedBand *coded = &encoder->bands[i].coded;
        wrong_count += coded->chunk && coded->has_alpha != (encoder->alpha == ALPHA_KEPT);
    }
    workers_run(encoder->setup.workers, wrong_count, recode_a_band, encoder);
    write_ready_bands(encoder);
    if (encoder->write_error.status != SMALTI_OK) {
        return FAIL(error, encoder->write_error.status, "%s", encoder->write_error.message);
    }
    return encoder->has_failed ? FAIL_MEMORY(error) : SMALTI_OK;
}
