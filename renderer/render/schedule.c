// Orders a plan's passes and jobs, and gives their images memory. A phase is the atlas of a round,
// or one of its waves of jobs. What a phase makes is reused after the last phase that reads it.
#include "render/planning.h"

#define LAST_PHASE UINT32_MAX

// An atlas's rows start at multiples of this, as the stores of a tile need.
#define BLOCK_ALIGNMENT_WORDS 32u

// The place of an image in the order of the work.
typedef struct {
    uint32_t round, wave;
    uint32_t rank; // Jobs go by kind, and passes from the tallest down.
    uint32_t image;
} Turn;

typedef struct {
    uint32_t phase, block;
    uint64_t offset; // In words, from the start of its block.
    int stride;
} Place;

// Images that are made together. Each phase has two: for those that a frame samples, which tend to
// last, and for the rest.
typedef struct {
    uint64_t offset, words;
    uint32_t last_phase;
} Block;

typedef struct {
    Planner *planner;
    const Intermediate *images;
    size_t count;
    Turn *turns;
    Place *places;
    Block *blocks;
    uint32_t *live_blocks; // In the order of their offsets.
    uint32_t phase_count;
} Scheduler;

smalti_status reach_round(Planner *planner, uint32_t round) {
    Plan *plan = &planner->plan;
    while (plan->rounds.count <= round) {
        Round empty = {.atlas = {.antialias = plan->frame.antialias,
                                 .timing = plan->frame.timing,
                                 .target.format = FORMAT_WIDE}};
        if (plan->rounds.count < planner->kept_rounds) {
            const Frame *kept = &plan->rounds.items[plan->rounds.count].atlas;
            empty.atlas.runs = kept->runs;
            empty.atlas.images = kept->images;
            empty.atlas.runs.count = empty.atlas.images.count = 0;
        }
        if (!ARRAY_PUSH(&plan->rounds, empty)) {
            return FAIL_MEMORY(&planner->error);
        }
        planner->kept_rounds = MAX(planner->kept_rounds, plan->rounds.count);
    }
    return SMALTI_OK;
}

static int box_width(Box box) {
    return box.x1 - box.x0;
}

static int box_height(Box box) {
    return box.y1 - box.y0;
}

static bool comes_before(const Turn *a, const Turn *b) {
    const uint64_t keys[2][2] = {
        {(uint64_t)a->round << 32 | a->wave, (uint64_t)a->rank << 32 | a->image},
        {(uint64_t)b->round << 32 | b->wave, (uint64_t)b->rank << 32 | b->image}};
    size_t part = keys[0][0] == keys[1][0];
    return keys[0][part] < keys[1][part];
}

// Puts `turn` at `parent` in a heap of `count`, or as far below as it belongs.
static void sift_down(Turn *turns, size_t count, size_t parent, Turn turn) {
    for (size_t child = 2 * parent + 1; child < count; parent = child, child = 2 * child + 1) {
        child += child + 1 < count && comes_before(&turns[child], &turns[child + 1]);
        if (!comes_before(&turn, &turns[child])) {
            break;
        }
        turns[parent] = turns[child];
    }
    turns[parent] = turn;
}

// A heap sort, since qsort allocates.
static void sort_turns(Turn *turns, size_t count) {
    for (size_t parent = count / 2; parent > 0; parent--) {
        sift_down(turns, count, parent - 1, turns[parent - 1]);
    }
    for (size_t left = count; left > 1; left--) {
        Turn last = turns[left - 1];
        turns[left - 1] = turns[0];
        sift_down(turns, left - 1, 0, last);
    }
}

static void order_turns(const Scheduler *scheduler) {
    for (uint32_t i = 0; i < scheduler->count; i++) {
        const Intermediate *image = &scheduler->images[i];
        uint32_t rank = image->wave > 0 ? image->kind : ~(uint32_t)box_height(image->area);
        scheduler->turns[i] = (Turn){image->round, image->wave, rank, i};
    }
    sort_turns(scheduler->turns, scheduler->count);
}

static const Turn *phase_end(const Scheduler *scheduler, const Turn *first) {
    const Turn *turn = first;
    while (turn < scheduler->turns + scheduler->count && turn->round == first->round &&
           turn->wave == first->wave) {
        turn++;
    }
    return turn;
}

static int atlas_width(const Scheduler *scheduler, const Turn *first, const Turn *end) {
    double pixels = 0;
    int widest = 0;
    for (const Turn *turn = first; turn < end; turn++) {
        Box area = scheduler->images[turn->image].area;
        pixels += (double)box_area(area);
        widest = MAX(widest, box_width(area));
    }
    int side = (int)MIN(sqrt(pixels), SMALTI_MAX_PICTURE_SIDE) / TILE_SIZE * TILE_SIZE;
    return MAX(widest, side);
}

static void shift_pass(Frame *atlas, const Intermediate *pass, int x, int y) {
    for (uint32_t i = 0; i < pass->run_count; i++) {
        View *view = &atlas->runs.items[pass->first_run + i].view;
        view->shift_x = (x - pass->area.x0) / TILE_SIZE;
        view->shift_y = (y - pass->area.y0) / TILE_SIZE;
    }
}

// Lays the passes on shelves, each as high as its first.
static void pack_atlas(Scheduler *scheduler, const Turn *first, const Turn *end) {
    Frame *atlas = &scheduler->planner->plan.rounds.items[first->round].atlas;
    uint32_t phase = scheduler->phase_count;
    int width = atlas_width(scheduler, first, end);
    int x = width;
    uint64_t top = 0;
    uint64_t bottom = 0;
    for (const Turn *turn = first; turn < end; turn++) {
        const Intermediate *pass = &scheduler->images[turn->image];
        if (x + box_width(pass->area) > width) {
            x = 0;
            top = bottom;
            bottom += (uint64_t)box_height(pass->area);
        }
        scheduler->places[turn->image] =
            (Place){phase, 2 * phase, 2 * (top * (uint64_t)width + (uint64_t)x), width};
        shift_pass(atlas, pass, x, (int)MIN(top, MOST_IMAGE_BYTES / 8));
        x += box_width(pass->area);
    }
    atlas->region = (smalti_region){0, 0, (uint32_t)width, (uint32_t)bottom};
    atlas->target.stride = (size_t)width * target_pixel_bytes(&atlas->target);
    scheduler->blocks[(size_t)2 * phase].words = 2 * bottom * (uint64_t)width;
}

static void pack_wave(Scheduler *scheduler, const Turn *first, const Turn *end) {
    for (const Turn *turn = first; turn < end; turn++) {
        const Intermediate *job = &scheduler->images[turn->image];
        uint32_t index = 2 * scheduler->phase_count + job->is_sampled;
        Block *block = &scheduler->blocks[index];
        scheduler->places[turn->image] =
            (Place){scheduler->phase_count, index, block->words, box_width(job->area)};
        uint64_t words = 2 * box_area(job->area);
        // Past the limit the plan is refused, so the sum need only stay past it.
        block->words = MIN(block->words + words, MOST_IMAGE_BYTES << 8);
    }
}

static void note_read(const Scheduler *scheduler, uint32_t image, uint32_t phase) {
    if (image != NO_IMAGE) {
        Block *block = &scheduler->blocks[scheduler->places[image].block];
        block->last_phase = MAX(block->last_phase, phase);
    }
}

static void note_samples(const Scheduler *scheduler, const Frame *frame, uint32_t phase) {
    for (size_t i = 0; i < frame->images.count; i++) {
        note_read(scheduler, frame->images.items[i].offset, phase);
    }
}

static void fill_blocks(Scheduler *scheduler) {
    const Plan *plan = &scheduler->planner->plan;
    for (const Turn *first = scheduler->turns; first < scheduler->turns + scheduler->count;) {
        const Turn *end = phase_end(scheduler, first);
        uint32_t phase = scheduler->phase_count;
        scheduler->blocks[(size_t)2 * phase] = (Block){.last_phase = phase};
        scheduler->blocks[(size_t)2 * phase + 1] = (Block){.last_phase = phase};
        if (first->wave == 0) {
            pack_atlas(scheduler, first, end);
            note_samples(scheduler, &plan->rounds.items[first->round].atlas, phase);
        } else {
            pack_wave(scheduler, first, end);
        }
        for (; first < end; first++) {
            for (size_t i = 0; first->wave > 0 && i < 2; i++) {
                note_read(scheduler, scheduler->images[first->image].inputs[i].image, phase);
            }
        }
        scheduler->phase_count++;
    }
    note_samples(scheduler, &plan->frame, LAST_PHASE);
}

static size_t drop_dead_blocks(const Scheduler *scheduler, size_t live_count, uint32_t phase) {
    size_t kept = 0;
    for (size_t i = 0; i < live_count; i++) {
        if (scheduler->blocks[scheduler->live_blocks[i]].last_phase >= phase) {
            scheduler->live_blocks[kept++] = scheduler->live_blocks[i];
        }
    }
    return kept;
}

// Each block takes the first gap among the live ones that it fits. Returns the words in all.
static uint64_t place_blocks(const Scheduler *scheduler) {
    uint32_t *live = scheduler->live_blocks;
    size_t live_count = 0;
    uint64_t total = 0;
    for (uint32_t index = 0; index < 2 * scheduler->phase_count; index++) {
        Block *block = &scheduler->blocks[index];
        if (block->words == 0 || !spend_steps(scheduler->planner, live_count / 256)) {
            continue;
        }
        block->words += SPARE_IMAGE_WORDS + -block->words % BLOCK_ALIGNMENT_WORDS;
        live_count = drop_dead_blocks(scheduler, live_count, index / 2);
        size_t gap = 0;
        for (;
             gap < live_count && block->offset + block->words > scheduler->blocks[live[gap]].offset;
             gap++) {
            block->offset =
                scheduler->blocks[live[gap]].offset + scheduler->blocks[live[gap]].words;
        }
        memmove(live + gap + 1, live + gap, (live_count++ - gap) * sizeof *live);
        live[gap] = index;
        total = MAX(total, block->offset + block->words);
    }
    return total;
}

static uint32_t image_offset(const Scheduler *scheduler, uint32_t image) {
    const Place *place = &scheduler->places[image];
    return (uint32_t)(scheduler->blocks[place->block].offset + place->offset);
}

static Plane input_plane(const Scheduler *scheduler, JobInput input) {
    if (input.image == NO_IMAGE) {
        return (Plane){0};
    }
    int stride = scheduler->places[input.image].stride;
    return (Plane){image_offset(scheduler, input.image) +
                       2 * (uint32_t)(input.row * stride + input.column),
                   stride, input.area};
}

static bool add_to_batch(const Scheduler *scheduler, const Turn *turn) {
    Plan *plan = &scheduler->planner->plan;
    const Intermediate *image = &scheduler->images[turn->image];
    if (turn == scheduler->turns || turn[-1].round != turn->round || turn[-1].wave != turn->wave ||
        turn[-1].rank != turn->rank) {
        Batch batch = {.kind = image->kind, .first_job = (uint32_t)plan->jobs.count};
        if (!ARRAY_PUSH(&plan->batches, batch)) {
            return false;
        }
        Round *round = &plan->rounds.items[turn->round];
        round->first_batch = round->end_batch > 0 ? round->first_batch : plan->batches.count - 1;
        round->end_batch = plan->batches.count;
    }
    Batch *batch = &ARRAY_LAST(&plan->batches);
    FilterJob job = {image->area,
                     image_offset(scheduler, turn->image),
                     batch->block_count,
                     image->parameters,
                     keep_record(scheduler->planner, (Record){image->steps, 1 + image->steps[0]}),
                     input_plane(scheduler, image->inputs[0]),
                     input_plane(scheduler, image->inputs[1])};
    batch->job_count++;
    batch->block_count += job_block_count(job.area);
    return ARRAY_PUSH(&plan->jobs, job);
}

static void place_samples(const Scheduler *scheduler, const Frame *frame) {
    for (size_t i = 0; i < frame->images.count; i++) {
        FrameImage *image = &frame->images.items[i];
        image->offset = image->offset == NO_IMAGE ? 0 : image_offset(scheduler, image->offset);
    }
}

static void run_scheduler(Scheduler *scheduler) {
    Planner *planner = scheduler->planner;
    Plan *plan = &planner->plan;
    order_turns(scheduler);
    fill_blocks(scheduler);
    plan->image_words = place_blocks(scheduler);
    if (plan->image_words * sizeof(uint32_t) > MOST_IMAGE_BYTES) {
        return;
    }
    for (size_t i = 0; i < scheduler->count && planner_is_sound(planner); i++) {
        const Turn *turn = &scheduler->turns[i];
        if (turn->wave > 0) {
            planner_allocated(planner, add_to_batch(scheduler, turn));
        } else {
            plan->rounds.items[turn->round].atlas.target.offset =
                (uint32_t)scheduler->blocks[scheduler->places[turn->image].block].offset;
        }
    }
    for (size_t i = 0; i < plan->rounds.count; i++) {
        place_samples(scheduler, &plan->rounds.items[i].atlas);
    }
    place_samples(scheduler, &plan->frame);
}

void schedule_plan(Planner *planner) {
    size_t count = planner->intermediates.count;
    size_t each = sizeof(Place) + 2 * sizeof(Block) + sizeof(Turn) + 2 * sizeof(uint32_t);
    Scheduler scheduler = {.planner = planner,
                           .images = planner->intermediates.items,
                           .count = count,
                           .places = planner_scratch(planner, count * each)};
    if (scheduler.places && reach_round(planner, 0) == SMALTI_OK) {
        memset(scheduler.places, 0, count * sizeof(Place));
        scheduler.blocks = (Block *)(scheduler.places + count);
        scheduler.turns = (Turn *)(scheduler.blocks + 2 * count);
        scheduler.live_blocks = (uint32_t *)(scheduler.turns + count);
        run_scheduler(&scheduler);
    }
}
