// The state: PIECE X Y, for each piece from the bottom up.
#include "reference.h"

int example_main(void);
#define main example_main
#include "../../examples/sdl.c" // NOLINT(bugprone-suspicious-include)

void draw_reference(smalti_canvas *canvas, double width, double height, char **state) {
    make_paths();
    Piece first[PIECE_COUNT];
    SDL_memcpy(first, pieces, sizeof first);
    for (Piece *piece = pieces; piece <= top; piece++) {
        *piece = first[(size_t)take_value(&state) % PIECE_COUNT];
        piece->place.x = take_value(&state);
        piece->place.y = take_value(&state);
    }
    draw(canvas, width, height);
}
