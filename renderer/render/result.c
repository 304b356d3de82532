#include "render/planning.h"

bool area_is_usable(Planner *planner, Extent area, double farthest) {
    if (!planner_is_sound(planner) || extent_is_empty(area)) {
        return false;
    }
    if (extent_magnitude(area) > farthest) {
        describe_error(&planner->error, SMALTI_ERROR_LIMIT,
                       "a filter needs pixels past the limit of %.0f from its origin", farthest);
    }
    return planner_is_sound(planner);
}

uint32_t keep_record(Planner *planner, Record record) {
    uint32_t offset = 0;
    if (record.count > 0 && planner_is_sound(planner)) {
        store_add(&planner->plan.records, record.words, record.count, &offset, &planner->error);
    }
    return offset;
}

Result add_intermediate(Planner *planner, const Intermediate *intermediate) {
    if (!spend_steps(planner, 1) ||
        !planner_allocated(planner, ARRAY_PUSH(&planner->intermediates, *intermediate))) {
        return NO_RESULT;
    }
    Box area = intermediate->area;
    return (Result){.area = {area.x0, area.y0, area.x1, area.y1},
                    .origin = {area.x0, area.y0},
                    .image = (uint32_t)planner->intermediates.count - 1};
}

// Also puts the job after what makes the input.
static void set_input(Planner *planner, Intermediate *job, int index, Result input) {
    job->inputs[index] = (JobInput){.image = NO_IMAGE};
    if (!area_is_usable(planner, input.area, FARTHEST_JOB_PX)) {
        return;
    }
    job->inputs[index] =
        (JobInput){input.image, area_box(input.area), (int)(input.area.x0 - input.origin.x),
                   (int)(input.area.y0 - input.origin.y)};
    const Intermediate *maker = &planner->intermediates.items[input.image];
    if (maker->round > job->round || (maker->round == job->round && maker->wave >= job->wave)) {
        job->round = maker->round;
        job->wave = maker->wave + 1;
    }
}

Result add_job(Planner *planner, uint32_t kind, Record parameters, Extent area, Result first,
               Result second) {
    if (!area_is_usable(planner, area, FARTHEST_JOB_PX) ||
        !spend_samples(planner, area_pixels(area) * job_samples(kind, parameters.words))) {
        return NO_RESULT;
    }
    Intermediate job = {.area = area_box(area),
                        .wave = 1,
                        .kind = kind,
                        .parameters = keep_record(planner, parameters)};
    set_input(planner, &job, 0, first);
    set_input(planner, &job, 1, second);
    Result result = add_intermediate(planner, &job);
    result.space = first.space;
    return result;
}

static Result add_copy(Planner *planner, Result input, Extent area) {
    return add_job(planner, JOB_COPY, (Record){0}, area, result_within(input, area), NO_RESULT);
}

static bool reads_second(const Planner *planner, const Intermediate *job) {
    for (uint32_t i = 1; i <= job->steps[0]; i++) {
        if (planner->plan.records.words.items[job->steps[i] + STEP_KIND] >= STEP_COMPOSITE) {
            return true;
        }
    }
    return false;
}

static bool can_take_step(const Planner *planner, Result result, uint32_t step_kind) {
    if (result.is_shared || extent_is_empty(result.area)) {
        return false;
    }
    const Intermediate *job = &planner->intermediates.items[result.image];
    if (job->wave == 0 || job->steps[0] == MOST_JOB_STEPS ||
        (step_kind >= STEP_TRANSFER && job->kind != JOB_COPY)) {
        return false;
    }
    bool is_moved = result.origin.x != job->area.x0 || result.origin.y != job->area.y0;
    return step_kind < STEP_COMPOSITE || !(is_moved || reads_second(planner, job));
}

Result add_step(Planner *planner, Record step, Extent area, Result first, Result second) {
    uint32_t kind = step.words[STEP_KIND];
    uint32_t offset = keep_record(planner, step);
    if (!planner_is_sound(planner) || extent_is_empty(area)) {
        return NO_RESULT;
    }
    bool joins = area_holds(first.area, area) && can_take_step(planner, first, kind);
    Result result = joins ? result_within(first, area) : add_copy(planner, first, area);
    if (!planner_is_sound(planner)) {
        return NO_RESULT;
    }
    Intermediate *job = &planner->intermediates.items[result.image];
    job->steps[++job->steps[0]] = offset;
    if (kind >= STEP_COMPOSITE) {
        set_input(planner, job, 1, second);
    }
    return result;
}

Result result_in_space(Planner *planner, Result result, uint32_t space, Extent area) {
    if (space == SPACE_ANY) {
        return result;
    }
    if (space != result.space && !extent_is_empty(result.area)) {
        const uint32_t step[] = {space == SPACE_LINEAR ? STEP_TO_LINEAR : STEP_TO_SRGB};
        bool joins = can_take_step(planner, result, step[STEP_KIND]);
        result = add_step(planner, RECORD_OF(step), joins ? result.area : area, result, NO_RESULT);
    }
    result.space = (uint8_t)space;
    return result;
}

Result result_alone(Planner *planner, Result result) {
    if (!planner_is_sound(planner) || extent_is_empty(result.area)) {
        return NO_RESULT;
    }
    const Intermediate *image = &planner->intermediates.items[result.image];
    Extent whole = {result.origin.x, result.origin.y,
                    result.origin.x + image->area.x1 - image->area.x0,
                    result.origin.y + image->area.y1 - image->area.y0};
    return image->wave > 0 && area_holds(result.area, whole)
               ? result
               : add_copy(planner, result, result.area);
}
