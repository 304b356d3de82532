// A tile's four words, and the records of its list.

#define TILE_RECORD_COUNT 0u
#define TILE_OCCLUDER 1u // The last draw that hides all before it, or 0.
#define TILE_LIST 2u
#define TILE_CROSSING_LOAD 3u

#define tile_word(tile, field) work[config.tiles + 4u * (tile) + (field)]

// In the low bits of a crossing's course: the line passes the tile's left edge at that end.
#define STARTS_AT_LEFT_EDGE 1u
#define ENDS_AT_LEFT_EDGE 2u

// One draw in one tile.
struct Record {
    uint draw;
    uint state; // The winding at the tile's top left corner times FULL_COVER, and the draw's flags.
    uint first_crossing, crossing_count;
};

uvec4 pack_record(Record record) {
    return uvec4(record.draw, record.state, record.first_crossing, record.crossing_count);
}

Record unpack_record(uvec4 quad) {
    return Record(quad.x, quad.y, quad.z, quad.w);
}
