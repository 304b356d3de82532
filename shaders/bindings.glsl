// The buffers that every stage sees, and how a stage reports that the frame went wrong.
// A stage defines WORKGROUP_SIZE first. Where SUBGROUPS is defined it may use subgroup operations.
#extension GL_EXT_control_flow_attributes : require
#ifdef SUBGROUPS
#extension GL_KHR_shader_subgroup_arithmetic : require
#endif

layout(local_size_x = WORKGROUP_SIZE) in;

// The scene's EFFECT_ bits.
layout(constant_id = 0) const uint effects = 0u;

// Scenes and images.
layout(std430, binding = 2) restrict readonly buffer Resident {
    uint resident[];
};

uint load_word(uint words, uint index) {
    return resident[words + index];
}

#include "shared/control.h"

layout(std140, binding = 0) uniform ConfigBlock {
    Config config;
};

// Everything that the stages make, as items of one, two or four words.
layout(std430, binding = 3) buffer WorkWords {
    uint work[];
};
layout(std430, binding = 3) buffer WorkPairs {
    uvec2 work_pairs[];
};
layout(std430, binding = 3) buffer WorkQuads {
    uvec4 work_quads[];
};

layout(std430, binding = 1) restrict buffer Control {
    Counters counters;
    uint table[];
};

layout(std430, binding = 4) restrict buffer Target {
    uvec2 target[];
};

// The host reads this once the frame has ended.
layout(std430, binding = 5) restrict writeonly buffer Outcome {
    Counters outcome;
    uint loop_was_cut, ran_short; // Only the host clears these.
};

#define pair_at(array, index) work_pairs[(config.array >> 1) + (index)]
#define quad_at(array, index) work_quads[(config.array >> 2) + (index)]

// Numbers a workgroup's invocations so that each subgroup is one stretch of them.
uint thread_index() {
#ifdef SUBGROUPS
    return gl_SubgroupID * gl_SubgroupSize + gl_SubgroupInvocationID;
#else
    return gl_LocalInvocationIndex;
#endif
}

uint blocks_for(uint item_count, uint block_size) {
    return (item_count + block_size - 1u) / block_size;
}

// The host launches as many workgroups as it expects to need, and they stride over what there is.
#define for_each_block(block, item_count, block_size)                                              \
    for (uint block = gl_WorkGroupID.x, block_count = blocks_for(item_count, block_size);          \
         block < block_count; block += gl_NumWorkGroups.x)

// Whether this pool and all before it had room. Later pools may be running short meanwhile.
bool pools_fit(int last_pool) {
    return (counters.faults & ((2u << last_pool) - 1u)) == 0u;
}

// Takes items from a pool. If they do not fit, the count goes on, and the host learns the need.
uint take_items(int pool, uint count, uint capacity) {
    uint first = atomicAdd(counters.counts[pool], count);
    if (first > capacity || count > capacity - first) {
        bool may_wrap = max(first, count) > MOST_POOL_ITEMS;
        atomicOr(counters.faults, 1u << pool | (may_wrap ? FAULT_TOO_MANY : 0u));
    }
    return first;
}

// Some drivers give all of a kernel's loops one allowance of iterations, after which every loop
// runs once. A last loop that should run twice shows whether any was ended early.
void check_loops_ran() {
    uint trace = 1u;
    for (uint i = 0u; i < config.two; i++) {
        trace *= 3u;
    }
    if (trace != 9u) {
        loop_was_cut = 1u;
    }
}

uint tile_columns() {
    return uint(config.box.x1 - config.box.x0);
}

uint tile_count() {
    return tile_columns() * uint(config.box.y1 - config.box.y0);
}
