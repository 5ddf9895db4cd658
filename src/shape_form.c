/* Making a shape, and checking one. */
#include "shape_form.h"

#include "polygon.h"

const hz_form *hz_form_of(hitzone_shape_kind kind) {
    enum { AT = HZ_ROLE_COORDINATE, SIZE = HZ_ROLE_SIZE };
    static const hz_form forms[] = {
        [HITZONE_SHAPE_CIRCLE] = {"circle", 3, {AT, AT, SIZE}},
        [HITZONE_SHAPE_RING] = {"ring", 4, {AT, AT, SIZE, SIZE}},
        [HITZONE_SHAPE_CAPSULE] = {"capsule", 5, {AT, AT, AT, AT, SIZE}},
        [HITZONE_SHAPE_CONE] = {"cone", 5, {AT, AT, SIZE, HZ_ROLE_FACING, HZ_ROLE_HALF_ANGLE}},
        [HITZONE_SHAPE_BOX] = {"box", 5, {AT, AT, SIZE, SIZE, HZ_ROLE_FACING}},
    };
    return kind >= HITZONE_SHAPE_CIRCLE && kind <= HITZONE_SHAPE_BOX ? &forms[kind] : NULL;
}

hitzone_status hz_check_role(hz_role role, float number) {
    if (!hz_is_finite(number)) {
        return HITZONE_ERROR_NOT_FINITE;
    }
    if (role == HZ_ROLE_COORDINATE) {
        return hz_is_coordinate(number) ? HITZONE_OK : HITZONE_ERROR_COORDINATE_RANGE;
    }
    if (role == HZ_ROLE_SIZE) {
        return hz_check_size(number);
    }
    return role == HZ_ROLE_HALF_ANGLE && number < 0 ? HITZONE_ERROR_NEGATIVE_SIZE : HITZONE_OK;
}

static hitzone_shape blank_shape(hitzone_shape_kind kind) {
    hitzone_shape shape;
    memset(&shape, 0, sizeof shape);
    shape.kind = kind;
    return shape;
}

hitzone_shape hz_form_shape(hitzone_shape_kind kind, const float numbers[HZ_FORM_NUMBERS]) {
    hitzone_shape shape = blank_shape(kind);
    memcpy(&shape.as, numbers, HZ_FORM_NUMBERS * sizeof *numbers);
    return shape;
}

hitzone_shape hitzone_circle(hitzone_vec2 center, float radius) {
    const float numbers[HZ_FORM_NUMBERS] = {center.x, center.y, radius};
    return hz_form_shape(HITZONE_SHAPE_CIRCLE, numbers);
}

hitzone_shape hitzone_ring(hitzone_vec2 center, float inner, float outer) {
    const float numbers[HZ_FORM_NUMBERS] = {center.x, center.y, inner, outer};
    return hz_form_shape(HITZONE_SHAPE_RING, numbers);
}

hitzone_shape hitzone_capsule(hitzone_vec2 a, hitzone_vec2 b, float radius) {
    const float numbers[HZ_FORM_NUMBERS] = {a.x, a.y, b.x, b.y, radius};
    return hz_form_shape(HITZONE_SHAPE_CAPSULE, numbers);
}

hitzone_shape hitzone_cone(hitzone_vec2 apex, float radius, float facing, float half_angle) {
    const float numbers[HZ_FORM_NUMBERS] = {apex.x, apex.y, radius, facing, half_angle};
    return hz_form_shape(HITZONE_SHAPE_CONE, numbers);
}

hitzone_shape hitzone_box(hitzone_vec2 center, float half_length, float half_width, float facing) {
    const float numbers[HZ_FORM_NUMBERS] = {center.x, center.y, half_length, half_width, facing};
    return hz_form_shape(HITZONE_SHAPE_BOX, numbers);
}

/* A count that is too large must stay so, and not wrap round to a valid one. */
static uint32_t saturated_count(size_t count) {
    return count > HITZONE_MAX_COUNT ? HITZONE_MAX_COUNT + 1 : (uint32_t)count;
}

hitzone_shape hitzone_polygon_with_holes(const hitzone_vec2 *vertices, size_t count,
                                         const uint32_t *holes, size_t hole_count,
                                         hitzone_fill fill) {
    hitzone_shape shape = blank_shape(HITZONE_SHAPE_POLYGON);
    shape.as.polygon.vertices = vertices;
    shape.as.polygon.holes = holes;
    shape.as.polygon.count = saturated_count(count);
    shape.as.polygon.hole_count = saturated_count(hole_count);
    shape.as.polygon.fill = fill;
    return shape;
}

hitzone_shape hitzone_polygon(const hitzone_vec2 *vertices, size_t count) {
    return hitzone_polygon_with_holes(vertices, count, NULL, 0, HITZONE_FILL_EVEN_ODD);
}

hitzone_status hitzone_shape_check(const hitzone_shape *shape) {
    if (!shape || shape->kind == HITZONE_SHAPE_POLYGON) {
        return hz_polygon_check(shape);
    }
    const hz_form *form = hz_form_of(shape->kind);
    if (!form) {
        return HITZONE_ERROR_UNKNOWN_SHAPE;
    }
    for (int place = 0; place < form->count; place++) {
        float number = hz_form_number(shape, place);
        /* Such a number is valid in every role, and is the common case. */
        bool plain = number >= 0 && number <= HITZONE_MAX_COORDINATE;
        hitzone_status status =
            plain ? HITZONE_OK : hz_check_role((hz_role)form->roles[place], number);
        if (status) {
            return status;
        }
    }
    bool inverted =
        shape->kind == HITZONE_SHAPE_RING && shape->as.ring.inner > shape->as.ring.outer;
    return inverted ? HITZONE_ERROR_INNER_RADIUS : HITZONE_OK;
}
