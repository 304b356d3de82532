// Which part of a picture a pane shows. Places in the pane are in device pixels from its corner.
#ifndef SMALTI_CLI_VIEWER_CAMERA_H
#define SMALTI_CLI_VIEWER_CAMERA_H

#include <smalti/geometry.h>

typedef struct {
    smalti_point picture_size, pane_size;
    double actual_zoom;  // What counts as 100%.
    bool is_pixelated;   // A fit enlarges by a whole number, so that all pixels have one size.
    bool is_fitted;      // The two below follow from the sizes.
    double zoom;         // Device pixels for each unit of the picture.
    smalti_point center; // The point of the picture at the middle of the pane.
} Camera;

// Called after a change to any field. Refits, or keeps the zoom in range and the picture in sight.
void camera_settle(Camera *camera);

void camera_pan(Camera *camera, double right, double down);

// What lies at `anchor` stays there.
void camera_zoom(Camera *camera, double zoom, smalti_point anchor);

// To the next power of two up, for a direction of 1, or down, for -1.
void camera_step(Camera *camera, int direction, smalti_point anchor);

// Fills about half of the pane with a part of the picture.
void camera_frame(Camera *camera, smalti_rect part);

// From the picture to the pane. The picture's corner falls on a pixel's, so edges stay as
// sharp as a render has them.
smalti_transform camera_view(const Camera *camera);

smalti_point camera_picture_point(const Camera *camera, smalti_point in_pane);

// The whole pixels of the pane that the picture covers.
smalti_rect camera_covered_rect(const Camera *camera);

double camera_percent(const Camera *camera);

#endif
