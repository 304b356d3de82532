// The deepest input of each kind, on threads with the two sizes of stack that the manual states.
#include "attempt.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

#define SMALLEST_STACK ((size_t)128 << 10)
#ifdef NDEBUG
#define AMPLE_STACK ((size_t)2 << 20)
#else
#define AMPLE_STACK ((size_t)32 << 20) // Debug builds and sanitizers have larger frames.
#endif

#define TEXT "<text y='9' font-family='Inter' stroke='red'>deep</text>"
#define USING(attribute, id) "<path d='M0 0H9V9z' " attribute "='url(#" id ")'/>"

static const char *const deepest[] = {
    SVG("«1021 <g opacity='.9'>»" TEXT "«1021 </g>»"),
    SVG("«1021 <svg>»" RECT "«1021 </svg>»"),
    SVG("<defs>«1020 <use id='n@' href='#n^'/>»<g id='n1020'/></defs><use href='#n0'/>"),
    SVG("«255 <mask id='n@'>" USING("mask", "n^") "</mask>»" USING("mask", "n0")),
    SVG("«255 <clipPath id='n@'>" USING("clip-path", "n^") "</clipPath>»" USING("clip-path", "n0")),
    SVG("«255 <marker id='n@'>" USING("marker-end", "n^") "</marker>»" USING("marker-end", "n0")),
    SVG("«255 <pattern id='n@' width='1' height='1'>" USING("fill", "n^") "</pattern>»" USING(
        "fill", "n0")),
    SVG("«255 <g filter='invert(1)'>»" RECT "«255 </g>»"),
    SVG("<defs>«110 <filter id='n@'><feImage href='#e^'/></filter><g id='e@' "
        "filter='url(#n@)'>" RECT "</g>»</defs><use href='#e0'/>"),
    SVG("«1020 <defs>»<marker id='m'/>«1020 </defs>»" USING("marker-end", "m")),
    SVG("<text>«254 <tspan opacity='.9'>»A«254 </tspan>»</text>"),
    SVG("<text><tref href='#t'/></text><defs id='t'>«1020 <a>»A«1020 </a>»</defs>"),
    SVG(LABEL("«250 <div>»A«250 </div>»")),
    SVG("<style>svg:has(rect) «62 g »rect {fill: red}</style><defs>«1020 <g>»" RECT
        "«1020 </g>»</defs>"),
    SVG("<style>«14 &#64;media all {»«15 :is(»g«15 )» {stroke-width: «15 calc(»1%«15 )»}«15 "
        "}»</style><g/>"),
    SVG("<g style='«255 --a@: var(--a^);»--a255: red; fill: var(--a0)'/>"),
    "<!DOCTYPE svg [<!ENTITY e0 ''>«128 <!ENTITY e^ '&e@;'>»]>" SVG("<g class='&e128;'>&e128;</g>"),
};

typedef struct Job {
    void (*run)(struct Job *job);
    smalti_svg_options options;
    char *bytes;
    size_t size;
    smalti_error error;
} Job;

static void *start_job(void *job) {
    ((Job *)job)->run(job);
    return NULL;
}

static smalti_error run_on_stack(Job job, size_t stack_size) {
    pthread_attr_t attributes;
    pthread_t thread;
    assert_int_equal(pthread_attr_init(&attributes), 0);
    assert_int_equal(pthread_attr_setstacksize(&attributes, stack_size), 0);
    assert_int_equal(pthread_create(&thread, &attributes, start_job, &job), 0);
    assert_int_equal(pthread_join(thread, NULL), 0);
    assert_int_equal(pthread_attr_destroy(&attributes), 0);
    return job.error;
}

static void check_both_stacks(Job job, const char *label) {
    smalti_error error = run_on_stack(job, SMALLEST_STACK);
    if (error.status != SMALTI_OK) {
        check_past_limit(error, "this thread's stack", label);
    }
    check_success(run_on_stack(job, AMPLE_STACK), label);
}

static void draw_document(Job *job) {
    job->error = attempt_document(job->bytes, &job->options);
}

static void documents_are_drawn_or_refused(void **state) {
    for (size_t i = 0; i < LENGTH(deepest); i++) {
        Job job = {draw_document, {.fonts = *state}, .bytes = expand_recipe(deepest[i])};
        check_both_stacks(job, deepest[i]);
        free(job.bytes);
    }
}

TEST(raising_the_limit_on_nesting_cannot_overflow) {
    Job job = {draw_document,
               {.limits = &(smalti_limits){.nesting = UINT64_MAX}},
               .bytes = expand_recipe(SVG("«4094 <g>»" RECT "«4094 </g>»"))};
    check_past_limit(run_on_stack(job, 2 * SMALLEST_STACK), "this thread's stack", "4096 levels");
    check_success(run_on_stack(job, 4 * AMPLE_STACK), "4096 levels");
    free(job.bytes);
}

// The glyph I holds itself, and so is followed to the greatest depth before it is refused.
TEST(a_colour_glyph_fits_below_the_deepest_element) {
    smalti_font_set *fonts =
        smalti_font_set_create(&(smalti_font_set_options){.no_system_fonts = true}, NULL);
    assert_int_equal(smalti_font_set_add_path(fonts, FONT("colors.ttf"), NULL), SMALTI_OK);
    smalti_error error = {0};
    for (int depth = 0; error.status != SMALTI_ERROR_LIMIT; depth += 2) {
        char recipe[200];
        (void)snprintf(recipe, sizeof recipe, SVG("«%d <g>»<text>I</text>«%d </g>»"), depth, depth);
        Job job = {draw_document, {.fonts = fonts}, .bytes = expand_recipe(recipe)};
        error = run_on_stack(job, SMALLEST_STACK);
        assert_true(error.status == SMALTI_ERROR_LIMIT || strstr(error.message, "colour glyph"));
        free(job.bytes);
    }
    smalti_font_set_destroy(fonts);
}

static void nest(smalti_canvas *canvas, smalti_scene *inner, int way) {
    smalti_rect square = {0, 0, 8, 8};
    if (way == 0) {
        smalti_canvas_draw_scene(canvas, inner);
    } else if (way == 1) {
        smalti_canvas_fill_rect(canvas, square,
                                &(smalti_paint){.pattern = &(smalti_pattern_paint){.cell = inner}});
    } else {
        smalti_primitive image = {.kind = SMALTI_PRIMITIVE_IMAGE, .image = {.scene = inner}};
        smalti_filter filter = {.primitives = &image, .primitive_count = 1, .region = &square};
        smalti_canvas_begin_layer(canvas, 1, &(smalti_layer){.filter = &filter});
        smalti_canvas_end_layer(canvas);
    }
}

static bool write_to_stream(void *stream, const void *bytes, size_t size) {
    return fwrite(bytes, 1, size, stream) == size;
}

static bool discard(void *context, const void *bytes, size_t size) {
    (void)context, (void)bytes, (void)size;
    return true;
}

static void load_draw_and_save(Job *job) {
    smalti_scene *scene = smalti_scene_load(job->bytes, job->size, NULL, &job->error);
    if (scene) {
        smalti_scene_stream_file(scene, discard, NULL, &job->error);
        smalti_scene_stream_png(scene, discard, NULL,
                                &(smalti_png_options){.renderer = cpu_renderer()}, &job->error);
    }
    smalti_scene_release(scene);
}

TEST(nested_scenes_are_loaded_drawn_and_saved_or_refused) {
    static const char *const ways[] = {"inner scenes", "patterns", "images in filters"};
    for (int way = 0; way < (int)LENGTH(ways); way++) {
        smalti_canvas *canvas = smalti_canvas_create(8, 8);
        smalti_canvas_fill_rect(canvas, (smalti_rect){0, 0, 8, 8}, NULL);
        smalti_scene *scene = finish_scene(canvas);
        for (uint32_t depth = 0; depth < SMALTI_MAX_SCENE_DEPTH; depth++) {
            canvas = smalti_canvas_create(8, 8);
            nest(canvas, scene, way);
            smalti_scene_release(scene);
            scene = finish_scene(canvas);
        }
        Job job = {.run = load_draw_and_save};
        FILE *stream = open_memstream(&job.bytes, &job.size);
        assert_int_equal(smalti_scene_stream_file(scene, write_to_stream, stream, NULL), SMALTI_OK);
        assert_int_equal(fclose(stream), 0);
        check_both_stacks(job, ways[way]);
        free(job.bytes);
        smalti_scene_release(scene);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(documents_are_drawn_or_refused),
        cmocka_unit_test(raising_the_limit_on_nesting_cannot_overflow),
        cmocka_unit_test(a_colour_glyph_fits_below_the_deepest_element),
        cmocka_unit_test(nested_scenes_are_loaded_drawn_and_saved_or_refused),
    };
    cpu_renderer();
    return cmocka_run_group_tests(tests, open_group_fonts, close_group_fonts);
}
