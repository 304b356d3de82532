#include "render/plan_limits.h"

#include "base/limit_table.h"
#include "render/planning.h"

// Dashes are only counted here, so no edge is made.
typedef void *Sink;
static inline void emit_edge(Sink sink, Vec from, Vec to) {
    (void)sink, (void)from, (void)to;
}

#include "shared/outline.h"

enum {
    // A step is dear because it takes memory, and so the size of the picture allows no more steps.
    STEP_SAMPLES = 16384,
    SAMPLES_PER_PICTURE_PIXEL = 256,
    PIXELS_PER_FREE_DASH = 4,
    MOST_GROWTH_IN_PARTS = 16,
    JOB_PIXEL_SAMPLES = 4,
    LIGHT_SAMPLES = 32,
    OCTAVE_SAMPLES = 32
};

void start_spending(Planner *planner, const Request *request) {
    uint64_t limit = limit_value(planner->plan.limits, LIMIT_FILTER_WORK);
    uint64_t pixels = MAX(request->whole_pixels, region_pixels(request->region));
    planner->spending =
        (Spending){.stack = stack_guard(),
                   .most_steps = limit / STEP_SAMPLES,
                   .most_samples = (double)(limit + SAMPLES_PER_PICTURE_PIXEL * pixels),
                   .most_dashes = limit_value(planner->plan.limits, LIMIT_DASHES) +
                                  pixels / PIXELS_PER_FREE_DASH};
}

static bool hold_to_limit(Planner *planner) {
    const Spending *spent = &planner->spending;
    if (planner_is_sound(planner) &&
        (spent->steps > spent->most_steps || spent->samples > spent->most_samples)) {
        fail_limit(planner->plan.limits, LIMIT_FILTER_WORK, &planner->error);
    }
    return planner_is_sound(planner);
}

bool spend_steps(Planner *planner, size_t steps) {
    planner->spending.steps += steps;
    return hold_to_limit(planner) &&
           check_cancel(planner->plan.frame.cancel, &planner->error) == SMALTI_OK &&
           check_stack(&planner->spending.stack, &planner->error) == SMALTI_OK;
}

bool spend_samples(Planner *planner, double samples) {
    planner->spending.samples += samples;
    return hold_to_limit(planner);
}

static double window_taps(Words window) {
    Box box;
    memcpy(&box, window, sizeof box);
    return (double)box_area(box);
}

static double taps_of(uint32_t kind, Words words) {
    switch (kind) {
    case JOB_WEIGH:
        return words[TAPS_COUNT];
    case JOB_EXTREME:
        return words[EXTREME_HEAD + TAPS_COUNT] + words[EXTREME_TAIL + TAPS_COUNT] +
               words[EXTREME_MIDDLE + TAPS_COUNT];
    case JOB_CONVOLVE:
        return window_taps(words + CONVOLVE_WINDOW);
    case JOB_LIGHT:
        return LIGHT_SAMPLES;
    case JOB_TURBULENCE:
        return words[NOISE_OCTAVES] * OCTAVE_SAMPLES;
    default:
        return JOB_PIXEL_SAMPLES;
    }
}

double job_samples(uint32_t kind, Words parameters) {
    return JOB_PIXEL_SAMPLES + taps_of(kind, parameters);
}

static uint64_t dashes_of_draw(const Run *run, Draw draw) {
    Words data = run->scene->words.items;
    if (!shape_is_dashed((Shape){.data = data, .stroke = draw.stroke})) {
        return 0;
    }
    Shape shape = place_draw(data, draw, run->view);
    uint64_t count = 0;
    for (uint32_t i = 0; i < shape_segment_count(shape); i++) {
        uint32_t word = segment_word(data + shape.path, i);
        count +=
            (uint64_t)segment_pieces(shape, word, i, load_curve(data + shape.path, word)).count;
    }
    return count;
}

static smalti_status count_dashes(Planner *planner, const Frame *frame, uint64_t *count) {
    for (size_t i = 0; i < frame->runs.count; i++) {
        const Run *run = &frame->runs.items[i];
        for (uint32_t draw = 0; run->scene->summary.dash_count > 0 && draw < run->count; draw++) {
            *count += dashes_of_draw(run, run->scene->draws.items[run->first + draw]);
            if (*count > planner->spending.most_dashes) {
                return fail_limit(planner->plan.limits, LIMIT_DASHES, &planner->error);
            }
            TRY(check_cancel(frame->cancel, &planner->error));
        }
    }
    return SMALTI_OK;
}

// Most scenes have so few dashes in all that those in view need not be found.
void limit_dashes(Planner *planner) {
    const Plan *plan = &planner->plan;
    if (planner->spending.dash_bound <= (double)planner->spending.most_dashes) {
        return;
    }
    uint64_t count = 0;
    for (size_t i = 0; i <= plan->rounds.count && planner_is_sound(planner); i++) {
        count_dashes(planner, i < plan->rounds.count ? &plan->rounds.items[i].atlas : &plan->frame,
                     &count);
    }
}

smalti_status count_part(Planner *planner, smalti_error *error) {
    const Spending *spent = &planner->spending;
    planner->drawn_samples += spent->samples;
    return planner->drawn_samples > MOST_GROWTH_IN_PARTS * spent->most_samples
               ? fail_limit(planner->plan.limits, LIMIT_FILTER_WORK, error)
               : SMALTI_OK;
}
