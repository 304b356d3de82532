#include "camera.h"

#include <math.h>

#include <smalti/render.h>

static const double margin_px = 16;         // Around a fit, and the least that stays in sight.
static const double most_framing_zoom = 32; // A single pixel is shown among its neighbours.
static const double same_level = 1e-6;      // In powers of two.

static double clamp(double value, double least, double most) {
    return fmax(least, fmin(value, most));
}

// Steps of the wheel that add up to a power of two give exactly that.
static double allowed_zoom(const Camera *camera, double zoom) {
    double level = log2(zoom / camera->actual_zoom);
    if (fabs(level - round(level)) < same_level) {
        zoom = ldexp(camera->actual_zoom, (int)round(level));
    }
    double side = fmax(camera->picture_size.x, camera->picture_size.y);
    return clamp(zoom, fmin(margin_px / side, camera->actual_zoom), SMALTI_MAX_PICTURE_SIDE / side);
}

static double fitting_zoom(const Camera *camera, double width, double height) {
    double zoom = fmin(fmax(camera->pane_size.x - 2 * margin_px, 1) / width,
                       fmax(camera->pane_size.y - 2 * margin_px, 1) / height);
    return camera->is_pixelated && zoom > 1 ? floor(zoom) : zoom;
}

static double in_sight(double center, double picture_side, double pane_side, double zoom) {
    double reach = fmax(pane_side / 2 - margin_px, 0) / zoom;
    return clamp(center, -reach, picture_side + reach);
}

void camera_settle(Camera *camera) {
    smalti_point size = camera->picture_size;
    if (camera->is_fitted) {
        camera->zoom = fitting_zoom(camera, size.x, size.y);
        camera->center = (smalti_point){size.x / 2, size.y / 2};
    }
    camera->zoom = allowed_zoom(camera, camera->zoom);
    camera->center.x = in_sight(camera->center.x, size.x, camera->pane_size.x, camera->zoom);
    camera->center.y = in_sight(camera->center.y, size.y, camera->pane_size.y, camera->zoom);
}

void camera_pan(Camera *camera, double right, double down) {
    camera->is_fitted = false;
    camera->center.x -= right / camera->zoom;
    camera->center.y -= down / camera->zoom;
    camera_settle(camera);
}

void camera_zoom(Camera *camera, double zoom, smalti_point anchor) {
    zoom = allowed_zoom(camera, zoom);
    double growth = zoom / camera->zoom - 1;
    camera->zoom = zoom;
    camera_pan(camera, (camera->pane_size.x / 2 - anchor.x) * growth,
               (camera->pane_size.y / 2 - anchor.y) * growth);
}

void camera_step(Camera *camera, int direction, smalti_point anchor) {
    double level = direction * log2(camera->zoom / camera->actual_zoom);
    int next = direction * ((int)floor(level + same_level) + 1);
    camera_zoom(camera, ldexp(camera->actual_zoom, next), anchor);
}

void camera_frame(Camera *camera, smalti_rect part) {
    camera->is_fitted = false;
    camera->zoom = fmin(fitting_zoom(camera, 2 * part.width, 2 * part.height), most_framing_zoom);
    camera->center = (smalti_point){part.x + part.width / 2, part.y + part.height / 2};
    camera_settle(camera);
}

smalti_transform camera_view(const Camera *camera) {
    double zoom = camera->zoom;
    return (smalti_transform){.a = zoom,
                              .d = zoom,
                              .e = round(camera->pane_size.x / 2 - camera->center.x * zoom),
                              .f = round(camera->pane_size.y / 2 - camera->center.y * zoom)};
}

smalti_point camera_picture_point(const Camera *camera, smalti_point in_pane) {
    smalti_transform view = camera_view(camera);
    return (smalti_point){(in_pane.x - view.e) / view.a, (in_pane.y - view.f) / view.d};
}

smalti_rect camera_covered_rect(const Camera *camera) {
    smalti_transform view = camera_view(camera);
    smalti_point pane = camera->pane_size;
    double left = clamp(view.e, 0, pane.x);
    double top = clamp(view.f, 0, pane.y);
    double right = clamp(view.e + fmax(round(camera->picture_size.x * view.a), 1), 0, pane.x);
    double bottom = clamp(view.f + fmax(round(camera->picture_size.y * view.d), 1), 0, pane.y);
    return (smalti_rect){left, top, right - left, bottom - top};
}

double camera_percent(const Camera *camera) {
    return 100 * camera->zoom / camera->actual_zoom;
}
