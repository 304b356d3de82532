/** Versions and errors. */
#ifndef SMALTI_CORE_H
#define SMALTI_CORE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/** The version of these headers. A program built with them works with every later library. */
#define SMALTI_VERSION_MAJOR 0
#define SMALTI_VERSION_MINOR 1
#define SMALTI_VERSION_PATCH 0

#define SMALTI_API __attribute__((visibility("default")))

#ifdef __cplusplus
#define SMALTI_BEGIN_DECLARATIONS extern "C" {
#define SMALTI_END_DECLARATIONS }
#else
#define SMALTI_BEGIN_DECLARATIONS
#define SMALTI_END_DECLARATIONS
#endif

SMALTI_BEGIN_DECLARATIONS

typedef enum smalti_status {
    SMALTI_OK = 0,
    SMALTI_ERROR_ARGUMENT = 1,  /**< A value that is not finite or in range, or a misplaced call. */
    SMALTI_ERROR_MEMORY = 2,    /**< An allocation failed, or the memory budget is too small. */
    SMALTI_ERROR_LIMIT = 3,     /**< The input is past a stated limit. */
    SMALTI_ERROR_INPUT = 4,     /**< A file's content is malformed or damaged. */
    SMALTI_ERROR_IO = 5,        /**< A file could not be read or written. */
    SMALTI_ERROR_NO_DEVICE = 6, /**< There is no Vulkan device that can be used. */
    SMALTI_ERROR_DEVICE = 7,    /**< The device or its driver failed. */
    SMALTI_ERROR_DEVICE_LOST = 8, /**< Destroy what uses the device, and make it again. */
    SMALTI_ERROR_OUTDATED = 9,    /**< The window changed during a frame: draw it again. */
    SMALTI_ERROR_NO_SIZE = 10,    /**< The window has no pixels, as when it is minimised. */
    SMALTI_ERROR_DIFFERENT = 11,  /**< A picture differs from another, or has no golden. */
    SMALTI_ERROR_CANCELLED = 12   /**< See cancel.h. */
} smalti_status;

/** What went wrong. A call writes it only when it fails. */
typedef struct smalti_error {
    smalti_status status;
    uint32_t line;   /**< The place in a text input, from 1; 0 where there is none. */
    uint32_t column; /**< Likewise. */
    char message[500];
    uint64_t reserved[4];
} smalti_error;

/** The version of the library that is running, as "major.minor.patch". */
SMALTI_API const char *smalti_version(void);

/** A number that rises whenever the pixels of some scene change on purpose. */
SMALTI_API uint32_t smalti_pixel_revision(void);

/** A few words for a status. The text is static. */
SMALTI_API const char *smalti_status_text(smalti_status status);

SMALTI_END_DECLARATIONS

#endif
