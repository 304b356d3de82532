// Arrays are kept by kind and by power of two of their capacity, so a canvas that makes scenes of
// many sizes never gives a small one the memory of a large one.
#include "scene/scene_pool.h"

#include <pthread.h>

enum {
    SIZE_CLASS_COUNT = 32,
    SMALLEST_CAPACITY = 16
};

typedef ARRAY(char) AnyArray;

#define KIND(member)                                                                               \
    { offsetof(smalti_scene, member), sizeof *((smalti_scene *)0)->member.items }

static const struct {
    size_t offset, item_size;
} kinds[] = {KIND(words), KIND(sources), KIND(draws), KIND(instances), KIND(slots), KIND(nodes)};

// Lies at the start of an array that is kept.
typedef struct Spare {
    struct Spare *next;
    size_t capacity;
} Spare;

// Each of its scenes has a weak reference to it.
struct ScenePool {
    Counted counted;
    pthread_mutex_t lock;
    bool is_closed;
    bool has_made_a_scene; // Many a canvas makes only one, and needs no room for the next.
    smalti_scene *scenes;
    Spare *arrays[COUNT_OF(kinds)][SIZE_CLASS_COUNT];
};

static AnyArray get_array(const smalti_scene *scene, size_t kind) {
    AnyArray array;
    memcpy(&array, (const char *)scene + kinds[kind].offset, sizeof array);
    return array;
}

static void set_array(smalti_scene *scene, size_t kind, AnyArray array) {
    memcpy((char *)scene + kinds[kind].offset, &array, sizeof array);
}

static Spare **spares_for(ScenePool *pool, size_t kind, size_t capacity) {
    return &pool->arrays[kind][MIN(63 - __builtin_clzll(capacity), SIZE_CLASS_COUNT - 1)];
}

ScenePool *scene_pool_create(void) {
    ScenePool *pool = calloc(1, sizeof *pool);
    if (pool) {
        counted_init(&pool->counted);
        pthread_mutex_init(&pool->lock, NULL);
    }
    return pool;
}

static void forget_pool(ScenePool *pool) {
    if (--pool->counted.weak == 0) {
        pthread_mutex_destroy(&pool->lock);
        free(pool);
    }
}

static void free_spares(Spare *spare) {
    while (spare) {
        Spare *next = spare->next;
        free(spare);
        spare = next;
    }
}

void scene_pool_close(ScenePool *pool) {
    if (!pool) {
        return;
    }
    pthread_mutex_lock(&pool->lock);
    pool->is_closed = true;
    pthread_mutex_unlock(&pool->lock);
    for (size_t kind = 0; kind < COUNT_OF(kinds); kind++) {
        for (size_t size = 0; size < SIZE_CLASS_COUNT; size++) {
            free_spares(pool->arrays[kind][size]);
        }
    }
    while (pool->scenes) {
        smalti_scene *scene = pool->scenes;
        pool->scenes = scene->next_spare;
        counted_forget(&scene->counted);
    }
    forget_pool(pool);
}

// An empty array of this capacity's class. It has no memory if that ran out.
static AnyArray take_spare(ScenePool *pool, size_t kind, size_t capacity) {
    Spare **spares = spares_for(pool, kind, capacity);
    Spare *spare = *spares;
    if (spare) {
        *spares = spare->next;
        return (AnyArray){(char *)spare, 0, spare->capacity};
    }
    char *items = malloc(capacity * kinds[kind].item_size);
    return (AnyArray){items, 0, items ? capacity : 0};
}

// An array that is well filled is handed over, and replaced by one as large. Any other is copied.
// So the recording's room never shrinks, and like frames ask for like arrays.
static AnyArray take_array(ScenePool *pool, size_t kind, AnyArray *array) {
    if (array->count == 0) {
        return (AnyArray){0};
    }
    size_t capacity = power_of_two_from(MAX(array->count, (size_t)SMALLEST_CAPACITY));
    AnyArray taken =
        capacity <= array->capacity / 4 ? take_spare(pool, kind, capacity) : (AnyArray){0};
    if (taken.items) {
        memcpy(taken.items, array->items, array->count * kinds[kind].item_size);
        taken.count = array->count;
        array->count = 0;
        return taken;
    }
    taken = *array;
    *array = pool->has_made_a_scene ? take_spare(pool, kind, array->capacity) : (AnyArray){0};
    return taken;
}

static smalti_scene *take_scene(ScenePool *pool) {
    smalti_scene *scene = pool->scenes;
    if (scene) {
        pool->scenes = scene->next_spare;
        scene->counted.generation++;
        counted_retain(&scene->counted);
    } else if ((scene = malloc(sizeof *scene))) {
        counted_init(&scene->counted);
    }
    return scene;
}

smalti_scene *scene_pool_take(ScenePool *pool, smalti_scene *recording) {
    pthread_mutex_lock(&pool->lock);
    smalti_scene *scene = take_scene(pool);
    for (size_t kind = 0; scene && kind < COUNT_OF(kinds); kind++) {
        AnyArray array = get_array(recording, kind);
        set_array(scene, kind, take_array(pool, kind, &array));
        set_array(recording, kind, array);
    }
    pool->has_made_a_scene = true;
    pthread_mutex_unlock(&pool->lock);
    if (scene) {
        counted_watch(&pool->counted);
        scene->pool = pool;
        scene->width = recording->width;
        scene->height = recording->height;
        scene->summary = recording->summary;
    }
    return scene;
}

static void keep_scene(ScenePool *pool, smalti_scene *scene) {
    for (size_t kind = 0; kind < COUNT_OF(kinds); kind++) {
        AnyArray array = get_array(scene, kind);
        if (array.items) {
            Spare **spares = spares_for(pool, kind, array.capacity);
            *spares = memcpy(array.items, &(Spare){*spares, array.capacity}, sizeof(Spare));
        }
    }
    scene->next_spare = pool->scenes;
    pool->scenes = scene;
}

void scene_pool_return(smalti_scene *scene) {
    ScenePool *pool = scene->pool;
    pthread_mutex_lock(&pool->lock);
    bool is_kept = !pool->is_closed;
    if (is_kept) {
        keep_scene(pool, scene);
    }
    pthread_mutex_unlock(&pool->lock);
    if (!is_kept) {
        scene_free_arrays(scene);
        counted_forget(&scene->counted);
    }
    forget_pool(pool);
}
