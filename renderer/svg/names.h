// The elements and attributes that have a meaning here. Properties are in properties.c.
#ifndef SMALTI_SVG_NAMES_H
#define SMALTI_SVG_NAMES_H

#define EACH_ELEMENT(ROW)                                                                          \
    ROW(A, "a")                                                                                    \
    ROW(CIRCLE, "circle")                                                                          \
    ROW(CLIP_PATH, "clipPath")                                                                     \
    ROW(ELLIPSE, "ellipse")                                                                        \
    ROW(FE_BLEND, "feBlend")                                                                       \
    ROW(FE_COLOR_MATRIX, "feColorMatrix")                                                          \
    ROW(FE_COMPONENT_TRANSFER, "feComponentTransfer")                                              \
    ROW(FE_COMPOSITE, "feComposite")                                                               \
    ROW(FE_CONVOLVE_MATRIX, "feConvolveMatrix")                                                    \
    ROW(FE_DIFFUSE_LIGHTING, "feDiffuseLighting")                                                  \
    ROW(FE_DISPLACEMENT_MAP, "feDisplacementMap")                                                  \
    ROW(FE_DISTANT_LIGHT, "feDistantLight")                                                        \
    ROW(FE_DROP_SHADOW, "feDropShadow")                                                            \
    ROW(FE_FLOOD, "feFlood")                                                                       \
    ROW(FE_FUNC_A, "feFuncA")                                                                      \
    ROW(FE_FUNC_B, "feFuncB")                                                                      \
    ROW(FE_FUNC_G, "feFuncG")                                                                      \
    ROW(FE_FUNC_R, "feFuncR")                                                                      \
    ROW(FE_GAUSSIAN_BLUR, "feGaussianBlur")                                                        \
    ROW(FE_IMAGE, "feImage")                                                                       \
    ROW(FE_MERGE, "feMerge")                                                                       \
    ROW(FE_MERGE_NODE, "feMergeNode")                                                              \
    ROW(FE_MORPHOLOGY, "feMorphology")                                                             \
    ROW(FE_OFFSET, "feOffset")                                                                     \
    ROW(FE_POINT_LIGHT, "fePointLight")                                                            \
    ROW(FE_SPECULAR_LIGHTING, "feSpecularLighting")                                                \
    ROW(FE_SPOT_LIGHT, "feSpotLight")                                                              \
    ROW(FE_TILE, "feTile")                                                                         \
    ROW(FE_TURBULENCE, "feTurbulence")                                                             \
    ROW(FILTER, "filter")                                                                          \
    ROW(FLOW_ROOT, "flowRoot")                                                                     \
    ROW(FOREIGN_OBJECT, "foreignObject")                                                           \
    ROW(G, "g")                                                                                    \
    ROW(HATCH, "hatch")                                                                            \
    ROW(IMAGE, "image")                                                                            \
    ROW(LINE, "line")                                                                              \
    ROW(LINEAR_GRADIENT, "linearGradient")                                                         \
    ROW(LINK, "link")                                                                              \
    ROW(MARKER, "marker")                                                                          \
    ROW(MASK, "mask")                                                                              \
    ROW(MESH_GRADIENT, "meshgradient")                                                             \
    ROW(PATH, "path")                                                                              \
    ROW(PATTERN, "pattern")                                                                        \
    ROW(POLYGON, "polygon")                                                                        \
    ROW(POLYLINE, "polyline")                                                                      \
    ROW(RADIAL_GRADIENT, "radialGradient")                                                         \
    ROW(RECT, "rect")                                                                              \
    ROW(STOP, "stop")                                                                              \
    ROW(STYLE, "style")                                                                            \
    ROW(SVG, "svg")                                                                                \
    ROW(SWITCH, "switch")                                                                          \
    ROW(SYMBOL, "symbol")                                                                          \
    ROW(TEXT, "text")                                                                              \
    ROW(TEXT_PATH, "textPath")                                                                     \
    ROW(TREF, "tref")                                                                              \
    ROW(TSPAN, "tspan")                                                                            \
    ROW(USE, "use")

#define EACH_ATTRIBUTE(ROW)                                                                        \
    ROW(AMPLITUDE, "amplitude")                                                                    \
    ROW(AZIMUTH, "azimuth")                                                                        \
    ROW(BASE_FREQUENCY, "baseFrequency")                                                           \
    ROW(BIAS, "bias")                                                                              \
    ROW(CLASS, "class")                                                                            \
    ROW(CLIP_PATH_UNITS, "clipPathUnits")                                                          \
    ROW(CX, "cx")                                                                                  \
    ROW(CY, "cy")                                                                                  \
    ROW(D, "d")                                                                                    \
    ROW(DIFFUSE_CONSTANT, "diffuseConstant")                                                       \
    ROW(DIVISOR, "divisor")                                                                        \
    ROW(DX, "dx")                                                                                  \
    ROW(DY, "dy")                                                                                  \
    ROW(EDGE_MODE, "edgeMode")                                                                     \
    ROW(ELEVATION, "elevation")                                                                    \
    ROW(EXPONENT, "exponent")                                                                      \
    ROW(FILTER_UNITS, "filterUnits")                                                               \
    ROW(FR, "fr")                                                                                  \
    ROW(FX, "fx")                                                                                  \
    ROW(FY, "fy")                                                                                  \
    ROW(GRADIENT_TRANSFORM, "gradientTransform")                                                   \
    ROW(GRADIENT_UNITS, "gradientUnits")                                                           \
    ROW(HEIGHT, "height")                                                                          \
    ROW(HREF, "href")                                                                              \
    ROW(ID, "id")                                                                                  \
    ROW(IN, "in")                                                                                  \
    ROW(IN2, "in2")                                                                                \
    ROW(INTERCEPT, "intercept")                                                                    \
    ROW(K1, "k1")                                                                                  \
    ROW(K2, "k2")                                                                                  \
    ROW(K3, "k3")                                                                                  \
    ROW(K4, "k4")                                                                                  \
    ROW(KERNEL_MATRIX, "kernelMatrix")                                                             \
    ROW(KERNEL_UNIT_LENGTH, "kernelUnitLength")                                                    \
    ROW(LANG, "lang")                                                                              \
    ROW(LENGTH_ADJUST, "lengthAdjust")                                                             \
    ROW(LIMITING_CONE_ANGLE, "limitingConeAngle")                                                  \
    ROW(MARKER_HEIGHT, "markerHeight")                                                             \
    ROW(MARKER_UNITS, "markerUnits")                                                               \
    ROW(MARKER_WIDTH, "markerWidth")                                                               \
    ROW(MASK_CONTENT_UNITS, "maskContentUnits")                                                    \
    ROW(MASK_UNITS, "maskUnits")                                                                   \
    ROW(MEDIA, "media")                                                                            \
    ROW(METHOD, "method")                                                                          \
    ROW(MODE, "mode")                                                                              \
    ROW(NUM_OCTAVES, "numOctaves")                                                                 \
    ROW(OFFSET, "offset")                                                                          \
    ROW(OPERATOR, "operator")                                                                      \
    ROW(ORDER, "order")                                                                            \
    ROW(ORIENT, "orient")                                                                          \
    ROW(PATH, "path")                                                                              \
    ROW(PATH_LENGTH, "pathLength")                                                                 \
    ROW(PATTERN_CONTENT_UNITS, "patternContentUnits")                                              \
    ROW(PATTERN_TRANSFORM, "patternTransform")                                                     \
    ROW(PATTERN_UNITS, "patternUnits")                                                             \
    ROW(POINTS, "points")                                                                          \
    ROW(POINTS_AT_X, "pointsAtX")                                                                  \
    ROW(POINTS_AT_Y, "pointsAtY")                                                                  \
    ROW(POINTS_AT_Z, "pointsAtZ")                                                                  \
    ROW(PRESERVE_ALPHA, "preserveAlpha")                                                           \
    ROW(PRESERVE_ASPECT_RATIO, "preserveAspectRatio")                                              \
    ROW(PRIMITIVE_UNITS, "primitiveUnits")                                                         \
    ROW(R, "r")                                                                                    \
    ROW(RADIUS, "radius")                                                                          \
    ROW(REF_X, "refX")                                                                             \
    ROW(REF_Y, "refY")                                                                             \
    ROW(REL, "rel")                                                                                \
    ROW(REQUIRED_EXTENSIONS, "requiredExtensions")                                                 \
    ROW(RESULT, "result")                                                                          \
    ROW(ROTATE, "rotate")                                                                          \
    ROW(RX, "rx")                                                                                  \
    ROW(RY, "ry")                                                                                  \
    ROW(SCALE, "scale")                                                                            \
    ROW(SEED, "seed")                                                                              \
    ROW(SIDE, "side")                                                                              \
    ROW(SLOPE, "slope")                                                                            \
    ROW(SPACING, "spacing")                                                                        \
    ROW(SPECULAR_CONSTANT, "specularConstant")                                                     \
    ROW(SPECULAR_EXPONENT, "specularExponent")                                                     \
    ROW(SPREAD_METHOD, "spreadMethod")                                                             \
    ROW(START_OFFSET, "startOffset")                                                               \
    ROW(STD_DEVIATION, "stdDeviation")                                                             \
    ROW(STITCH_TILES, "stitchTiles")                                                               \
    ROW(STYLE, "style")                                                                            \
    ROW(SURFACE_SCALE, "surfaceScale")                                                             \
    ROW(SYSTEM_LANGUAGE, "systemLanguage")                                                         \
    ROW(TABLE_VALUES, "tableValues")                                                               \
    ROW(TARGET_X, "targetX")                                                                       \
    ROW(TARGET_Y, "targetY")                                                                       \
    ROW(TEXT_LENGTH, "textLength")                                                                 \
    ROW(TRANSFORM, "transform")                                                                    \
    ROW(TYPE, "type")                                                                              \
    ROW(VALUES, "values")                                                                          \
    ROW(VIEW_BOX, "viewBox")                                                                       \
    ROW(WIDTH, "width")                                                                            \
    ROW(X, "x")                                                                                    \
    ROW(X1, "x1")                                                                                  \
    ROW(X2, "x2")                                                                                  \
    ROW(XLINK_HREF, ("http://www.w3.org/1999/xlink" NAMESPACE_SEPARATOR "href"))                   \
    ROW(XML_LANG, (XML_PREFIX "lang"))                                                             \
    ROW(XML_SPACE, (XML_PREFIX "space"))                                                           \
    ROW(X_CHANNEL_SELECTOR, "xChannelSelector")                                                    \
    ROW(Y, "y")                                                                                    \
    ROW(Y1, "y1")                                                                                  \
    ROW(Y2, "y2")                                                                                  \
    ROW(Y_CHANNEL_SELECTOR, "yChannelSelector")                                                    \
    ROW(Z, "z")

// Expat puts this between a namespace and a local name. XML forbids it in both.
#define NAMESPACE_SEPARATOR "\x01"
#define HTML_NAMESPACE "http://www.w3.org/1999/xhtml"
#define XML_PREFIX "http://www.w3.org/XML/1998/namespace" NAMESPACE_SEPARATOR

#define ELEMENT_CONSTANT(constant, name) ELEMENT_##constant,
#define ATTRIBUTE_CONSTANT(constant, name) ATTRIBUTE_##constant,

typedef enum {
    EACH_ELEMENT(ELEMENT_CONSTANT) ELEMENT_OTHER
} ElementKind;

// Attribute names are numbered: these first, then any that a document adds.
typedef enum {
    EACH_ATTRIBUTE(ATTRIBUTE_CONSTANT) ATTRIBUTE_FIRST_PROPERTY
} AttributeName;

#endif
