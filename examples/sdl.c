// An SDL2 window with no Vulkan. The CPU draws into the window's own pixels, and only where
// something has changed. Drag the shapes; the arrow keys move the one on top.
#include <SDL.h>
#include <smalti/smalti.h>

enum {
    PIECE_COUNT = 4,
    MOST_DAMAGE = 16,
    RIM_WIDTH = 5,
    SHADOW_DROP = 7,
    KEY_STEP = 10
};

typedef struct {
    const char *outline;
    uint32_t light, dark;
    smalti_point place;
    smalti_path *path;
} Piece;

// From the bottom to the top.
static Piece pieces[PIECE_COUNT] = {
    {"M0-80 69-40V40L0 80-69 40V-40z", 0x7dd3fc, 0x2563eb, {150, 150}, NULL},
    {"M0 70C-130-15-55-110 0-40 55-110 130-15 0 70z", 0xfda4af, 0xe11d48, {450, 150}, NULL},
    {"M0-85 25-32 82-25 40 15 51 72 0 44-51 72-40 15-82-25-25-32z",
     0xfef08a,
     0xf59e0b,
     {410, 330},
     NULL},
    {"M-75 0a75 75 0 1 1 150 0A75 75 0 1 1-75 0zM-35 0a35 35 0 1 0 70 0A35 35 0 1 0-35 0z",
     0x86efac,
     0x059669,
     {220, 300},
     NULL}};
static Piece *const top = &pieces[PIECE_COUNT - 1];
static const smalti_stroke rim = {.join = SMALTI_JOIN_ROUND};

static smalti_region damage[MOST_DAMAGE];
static size_t damage_count;
static bool is_all_damaged = true;
static bool is_dragging;

static smalti_transform placement(const Piece *piece) {
    return smalti_transform_translation(piece->place.x, piece->place.y);
}

static void draw_piece(smalti_canvas *canvas, const Piece *piece) {
    const smalti_stop stops[] = {{0, smalti_rgb(piece->light)}, {1, smalti_rgb(piece->dark)}};
    smalti_gradient sheen = {.start = {-50, -70}, .end = {50, 70}, .stops = stops, .stop_count = 2};
    smalti_canvas_set_transform(canvas, placement(piece));
    smalti_canvas_translate(canvas, 0, SHADOW_DROP);
    smalti_canvas_fill(canvas, piece->path, &(smalti_paint){.color = smalti_rgba(0, 0.45f)});
    smalti_canvas_set_transform(canvas, placement(piece));
    smalti_canvas_fill(canvas, piece->path, &(smalti_paint){.gradient = &sheen});
    smalti_canvas_stroke(canvas, piece->path, RIM_WIDTH, &rim,
                         &(smalti_paint){.color = smalti_rgba(0xffffff, piece == top ? 1 : 0.3f)});
}

static void draw(smalti_canvas *canvas, double width, double height) {
    smalti_canvas_fill_rect(canvas, (smalti_rect){0, 0, width, height},
                            &(smalti_paint){.color = smalti_rgb(0x273049)});
    for (const Piece *piece = pieces; piece <= top; piece++) {
        draw_piece(canvas, piece);
    }
}

static void damage_top(void) {
    smalti_transform transform = placement(top);
    smalti_rect bounds;
    if (damage_count < MOST_DAMAGE &&
        smalti_path_stroke_bounds(top->path, RIM_WIDTH, &rim, &transform, &bounds, NULL)) {
        bounds.height += SHADOW_DROP;
        damage[damage_count++] = smalti_region_around(bounds);
    } else {
        is_all_damaged = true;
    }
}

static void move_top(double x, double y) {
    damage_top();
    top->place = (smalti_point){top->place.x + x, top->place.y + y};
    damage_top();
}

// Raises the highest piece under the point, if there is one.
static bool pick_up(smalti_point point) {
    for (size_t index = PIECE_COUNT; index-- > 0;) {
        Piece piece = pieces[index];
        smalti_transform transform = placement(&piece);
        if (smalti_path_fill_contains(piece.path, SMALTI_FILL_NONZERO, &transform, point)) {
            damage_top();
            SDL_memmove(pieces + index, pieces + index + 1,
                        (PIECE_COUNT - 1 - index) * sizeof piece);
            *top = piece;
            damage_top();
            return true;
        }
    }
    return false;
}

static void handle(const SDL_Event *event) {
    if (event->type == SDL_MOUSEBUTTONDOWN) {
        is_dragging = pick_up((smalti_point){event->button.x, event->button.y});
    } else if (event->type == SDL_MOUSEBUTTONUP) {
        is_dragging = false;
    } else if (event->type == SDL_MOUSEMOTION && is_dragging) {
        move_top(event->motion.xrel, event->motion.yrel);
    } else if (event->type == SDL_KEYDOWN) {
        SDL_Keycode key = event->key.keysym.sym;
        move_top(KEY_STEP * ((key == SDLK_RIGHT) - (key == SDLK_LEFT)),
                 KEY_STEP * ((key == SDLK_DOWN) - (key == SDLK_UP)));
    } else if (event->type == SDL_WINDOWEVENT) {
        is_all_damaged |= event->window.event == SDL_WINDOWEVENT_EXPOSED ||
                          event->window.event == SDL_WINDOWEVENT_SIZE_CHANGED;
    }
}

static int update_window(SDL_Window *window, SDL_Rect whole) {
    SDL_Rect rects[MOST_DAMAGE] = {whole};
    int count = is_all_damaged;
    for (size_t i = 0; i < damage_count && !is_all_damaged; i++) {
        SDL_Rect rect = {(int)damage[i].x, (int)damage[i].y, (int)damage[i].width,
                         (int)damage[i].height};
        count += SDL_IntersectRect(&rect, &whole, &rects[count]) ? 1 : 0;
    }
    damage_count = 0;
    is_all_damaged = false;
    return SDL_UpdateWindowSurfaceRects(window, rects, count);
}

// Returns 0, or -1 with SDL's error set, as SDL's own calls do.
static int repaint(SDL_Window *window, smalti_renderer *renderer, smalti_canvas *canvas) {
    SDL_Surface *surface = SDL_GetWindowSurface(window);
    if (!surface || surface->format->BytesPerPixel != 4) {
        return surface ? SDL_SetError("the screen does not have 4 bytes a pixel") : -1;
    }
    smalti_pixel_layout layout = {.stride = (size_t)surface->pitch,
                                  .order = surface->format->Rshift == 0 ? SMALTI_ORDER_RGBA
                                                                        : SMALTI_ORDER_BGRA,
                                  .alpha = SMALTI_ALPHA_PREMULTIPLIED};
    smalti_render_options options = {.width = (uint32_t)surface->w,
                                     .height = (uint32_t)surface->h,
                                     .damage = is_all_damaged ? NULL : damage,
                                     .damage_count = is_all_damaged ? 0 : damage_count};
    draw(canvas, surface->w, surface->h);
    smalti_error error;
    smalti_scene *scene = smalti_canvas_finish(canvas, &error);
    bool is_drawn = scene && smalti_render(renderer, scene, &options, surface->pixels, &layout,
                                           &error) == SMALTI_OK;
    smalti_scene_release(scene);
    return is_drawn ? update_window(window, (SDL_Rect){0, 0, surface->w, surface->h})
                    : SDL_SetError("%s", error.message);
}

static int run(smalti_renderer *renderer, smalti_canvas *canvas) {
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_Window *window = SDL_CreateWindow("smalti: SDL", SDL_WINDOWPOS_UNDEFINED,
                                          SDL_WINDOWPOS_UNDEFINED, 640, 480, SDL_WINDOW_RESIZABLE);
    int result = window ? 0 : -1;
    SDL_Event event;
    while (result == 0 && SDL_WaitEvent(&event) && event.type != SDL_QUIT) {
        handle(&event);
        if (!SDL_PollEvent(NULL) && (is_all_damaged || damage_count > 0)) {
            result = repaint(window, renderer, canvas);
        }
    }
    return result;
}

static void make_paths(void) {
    for (Piece *piece = pieces; piece <= top; piece++) {
        piece->path = smalti_path_create();
        smalti_path_append_svg(piece->path, piece->outline, NULL, NULL);
    }
}

int main(void) {
    make_paths();
    smalti_error error;
    smalti_canvas *canvas = smalti_canvas_create(640, 480);
    smalti_renderer *renderer =
        smalti_renderer_create(&(smalti_renderer_options){.backend = SMALTI_BACKEND_CPU}, &error);
    int result = renderer ? run(renderer, canvas) : SDL_SetError("%s", error.message);
    if (result != 0) {
        SDL_Log("%s", SDL_GetError());
    }
    SDL_Quit();
    smalti_renderer_destroy(renderer);
    smalti_canvas_destroy(canvas);
    for (Piece *piece = pieces; piece <= top; piece++) {
        smalti_path_destroy(piece->path);
    }
    return result == 0 ? 0 : 1;
}
