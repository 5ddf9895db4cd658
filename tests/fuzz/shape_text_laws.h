/* What must hold for any text that is read as a shape. */
#ifndef HITZONE_TESTS_FUZZ_SHAPE_TEXT_LAWS_H
#define HITZONE_TESTS_FUZZ_SHAPE_TEXT_LAWS_H

#include <hitzone.h>
#include <stdlib.h>
#include <string.h>

static inline void require_law(bool holds) {
    if (!holds) {
        abort();
    }
}

/* With exactly the room that the reader asks for, so that a sanitizer sees any excess. */
static inline hitzone_status read_with_room(const char *text, size_t length, hitzone_reader *reader,
                                            hitzone_shape *shape) {
    hitzone_status status = hitzone_shape_read(text, length, reader, shape);
    if (status == HITZONE_ERROR_BUFFER_TOO_SMALL) {
        reader->vertex_capacity = reader->vertex_count;
        reader->hole_capacity = reader->hole_count;
        reader->vertices = malloc(reader->vertex_count * sizeof *reader->vertices);
        reader->holes = malloc(reader->hole_count * sizeof *reader->holes + 1);
        status = hitzone_shape_read(text, length, reader, shape);
        require_law(status == HITZONE_OK);
    }
    return status;
}

static inline bool same_bytes(const void *a, const void *b, size_t size) {
    return size == 0 || memcmp(a, b, size) == 0;
}

static inline bool same_shape_bits(const hitzone_shape *a, const hitzone_shape *b) {
    if (a->kind != HITZONE_SHAPE_POLYGON || b->kind != HITZONE_SHAPE_POLYGON) {
        return a->kind == b->kind && same_bytes(&a->as, &b->as, sizeof a->as);
    }
    size_t count = a->as.polygon.count;
    size_t hole_count = a->as.polygon.hole_count;
    return count == b->as.polygon.count && hole_count == b->as.polygon.hole_count &&
           a->as.polygon.fill == b->as.polygon.fill &&
           same_bytes(a->as.polygon.vertices, b->as.polygon.vertices,
                      count * sizeof(hitzone_vec2)) &&
           same_bytes(a->as.polygon.holes, b->as.polygon.holes, hole_count * sizeof(uint32_t));
}

static inline void require_round_trip(const hitzone_shape *shape) {
    size_t length = hitzone_shape_write(shape, NULL, 0);
    char *text = malloc(length + 1);
    require_law(hitzone_shape_write(shape, text, length + 1) == length && strlen(text) == length);
    hitzone_reader reader = {0};
    hitzone_shape back;
    require_law(read_with_room(text, length, &reader, &back) == HITZONE_OK);
    require_law(same_shape_bits(shape, &back));
    free(reader.vertices);
    free(reader.holes);
    free(text);
}

/* A fault points into the text; a shape is valid, and survives being written and read. */
static inline void require_text_laws(const char *text, size_t length) {
    hitzone_reader reader = {0};
    hitzone_shape shape;
    if (read_with_room(text, length, &reader, &shape) == HITZONE_OK) {
        require_law(hitzone_shape_check(&shape) == HITZONE_OK);
        require_round_trip(&shape);
    } else {
        require_law(shape.kind == HITZONE_SHAPE_NONE && reader.error_offset <= length &&
                    reader.error_length <= length - reader.error_offset);
    }
    free(reader.vertices);
    free(reader.holes);
}

#endif
