/* Shapes, lines and units as SVG elements. */
#include "picture.h"

#include <math.h>

/* The pixel that lies `ahead` of a point along a unit direction, and `left` of that. */
static svg_pixel offset(const svg_canvas *canvas, hitzone_vec2 from, hitzone_vec2 direction,
                        double ahead, double left) {
    return svg_project(canvas, from.x + direction.x * ahead - direction.y * left,
                       from.y + direction.y * ahead + direction.x * left);
}

static void step_to(const svg_canvas *canvas, bool first, svg_pixel to) {
    SVG_PUT(canvas, first ? "M$ $" : "L$ $", to.x, to.y);
}

/* Counter-clockwise, and half a turn at most. */
static void arc_to(const svg_canvas *canvas, double radius, svg_pixel to) {
    SVG_PUT(canvas, "A$ $ 0 0 0 $ $", radius * canvas->scale, radius * canvas->scale, to.x, to.y);
}

/* A circle too, where A = B. Quarter arcs, since rounding can move the center of a half far. */
static void trace_capsule(const svg_canvas *canvas, hitzone_vec2 a, hitzone_vec2 b, double radius) {
    bool is_circle = a.x == b.x && a.y == b.y;
    hitzone_vec2 along = is_circle ? hitzone_xy(1, 0) : hitzone_normalize(hitzone_subtract(b, a));
    for (int side = 1; side >= -1; side -= 2) {
        hitzone_vec2 end = side > 0 ? b : a;
        if (side > 0 || !is_circle) {
            step_to(canvas, side > 0, offset(canvas, end, along, 0, -side * radius));
        }
        arc_to(canvas, radius, offset(canvas, end, along, side * radius, 0));
        arc_to(canvas, radius, offset(canvas, end, along, 0, side * radius));
    }
    fputc('Z', canvas->file);
}

static void trace_cone(const svg_canvas *canvas, const hitzone_shape *shape) {
    hitzone_vec2 apex = shape->as.cone.apex, facing = hitzone_direction(shape->as.cone.facing);
    double radius = shape->as.cone.radius;
    if (shape->as.cone.half_angle >= HITZONE_PI) {
        trace_capsule(canvas, apex, apex, radius);
        return;
    }
    step_to(canvas, true, svg_project(canvas, apex.x, apex.y));
    for (int quarter = -2; quarter <= 2; quarter++) {
        hitzone_vec2 turn = hitzone_direction(shape->as.cone.half_angle * (float)quarter / 2);
        svg_pixel rim = offset(canvas, apex, facing, radius * turn.x, radius * turn.y);
        if (quarter == -2) {
            step_to(canvas, false, rim);
        } else {
            arc_to(canvas, radius, rim);
        }
    }
    fputc('Z', canvas->file);
}

static void trace_box(const svg_canvas *canvas, const hitzone_shape *shape) {
    hitzone_vec2 facing = hitzone_direction(shape->as.box.facing);
    double length = shape->as.box.half_length, width = shape->as.box.half_width;
    for (int corner = 0; corner < 4; corner++) {
        step_to(canvas, corner == 0,
                offset(canvas, shape->as.box.center, facing, corner % 3 ? length : -length,
                       corner < 2 ? -width : width));
    }
    fputc('Z', canvas->file);
}

static void trace_points(const svg_canvas *canvas, const hitzone_vec2 *points, size_t count) {
    for (size_t i = 0; i < count; i++) {
        step_to(canvas, i == 0, svg_project(canvas, points[i].x, points[i].y));
    }
}

/* Loop 0 is the outline, and the others are the holes. */
static void trace_loop(const svg_canvas *canvas, const hitzone_shape *shape, uint32_t loop) {
    const uint32_t *holes = shape->as.polygon.holes;
    uint32_t first = loop ? holes[loop - 1] : 0;
    uint32_t end = loop < shape->as.polygon.hole_count ? holes[loop] : shape->as.polygon.count;
    trace_points(canvas, shape->as.polygon.vertices + first, end - first);
    fputc('Z', canvas->file);
}

static void trace_shape(const svg_canvas *canvas, const hitzone_shape *shape) {
    switch (shape->kind) {
    case HITZONE_SHAPE_CIRCLE:
        trace_capsule(canvas, shape->as.circle.center, shape->as.circle.center,
                      shape->as.circle.radius);
        break;
    case HITZONE_SHAPE_RING:
        trace_capsule(canvas, shape->as.ring.center, shape->as.ring.center, shape->as.ring.outer);
        trace_capsule(canvas, shape->as.ring.center, shape->as.ring.center, shape->as.ring.inner);
        break;
    case HITZONE_SHAPE_CAPSULE:
        trace_capsule(canvas, shape->as.capsule.a, shape->as.capsule.b, shape->as.capsule.radius);
        break;
    case HITZONE_SHAPE_CONE:
        trace_cone(canvas, shape);
        break;
    case HITZONE_SHAPE_BOX:
        trace_box(canvas, shape);
        break;
    default:
        for (uint32_t loop = 0; loop <= shape->as.polygon.hole_count; loop++) {
            trace_loop(canvas, shape, loop);
        }
    }
}

static const char *fill_rule(const hitzone_shape *shape) {
    bool nonzero =
        shape->kind == HITZONE_SHAPE_POLYGON && shape->as.polygon.fill == HITZONE_FILL_NONZERO;
    return nonzero ? "nonzero" : "evenodd";
}

/* SVG's fill rules would fill a hole that winds as the outline does, or that overlaps another. */
static void fill_around_holes(const svg_canvas *canvas, const svg_area *area, unsigned long id) {
    fprintf(canvas->file,
            "<mask id=\"holes%lu\" fill-opacity=\"1\" stroke=\"none\" fill-rule=\"%s\">", id,
            fill_rule(&area->shape));
    for (uint32_t loop = 0; loop <= area->shape.as.polygon.hole_count; loop++) {
        fprintf(canvas->file, "<path fill=\"%s\" d=\"", loop ? "#000" : "#fff");
        trace_loop(canvas, &area->shape, loop);
        fputs("\"/>", canvas->file);
    }
    fprintf(canvas->file,
            "</mask>\n<rect width=\"100%%\" height=\"100%%\" fill=\"%s\" mask=\"url(#holes%lu)\" "
            "pointer-events=\"none\"/>\n",
            svg_color_code(area->color), id);
}

void svg_draw_areas(const svg_canvas *canvas, const svg_picture *picture) {
    const svg_area *areas = picture->areas.items;
    fputs("<g fill-opacity=\".17\" stroke-width=\"1.5\">\n", canvas->file);
    for (size_t i = 0; i < picture->areas.count; i++) {
        const hitzone_shape *shape = &areas[i].shape;
        const char *color = svg_color_code(areas[i].color);
        bool has_holes = shape->kind == HITZONE_SHAPE_POLYGON && shape->as.polygon.hole_count > 0;
        if (has_holes) {
            fill_around_holes(canvas, &areas[i], (unsigned long)i);
        }
        fprintf(canvas->file, "<path stroke=\"%s\" fill=\"%s\" fill-rule=\"%s\" d=\"", color,
                has_holes ? "none" : color, fill_rule(shape));
        trace_shape(canvas, shape);
        fputc('"', canvas->file);
        svg_end_element(canvas, "path", svg_name(picture, areas[i].name));
    }
    fputs("</g>\n", canvas->file);
}

/* Along the last stretch that is long enough to show a direction. */
static void trace_arrowhead(const svg_canvas *canvas, const hitzone_vec2 *points, size_t count) {
    svg_pixel tip = svg_project(canvas, points[count - 1].x, points[count - 1].y);
    for (size_t i = count - 1; i-- > 0;) {
        svg_pixel tail = svg_project(canvas, points[i].x, points[i].y);
        double dx = tail.x - tip.x, dy = tail.y - tip.y, length = sqrt(dx * dx + dy * dy);
        if (length >= 2) {
            dx *= 9 / length;
            dy *= 9 / length;
            SVG_PUT(canvas, "M$ $L$ $L$ $", tip.x + dx - dy / 2, tip.y + dy + dx / 2, tip.x, tip.y,
                    tip.x + dx + dy / 2, tip.y + dy - dx / 2);
            return;
        }
    }
}

void svg_draw_lines(const svg_canvas *canvas, const svg_picture *picture) {
    const svg_line *lines = picture->lines.items;
    for (size_t i = 0; i < picture->lines.count; i++) {
        const hitzone_vec2 *points = (const hitzone_vec2 *)picture->points.items + lines[i].first;
        fprintf(canvas->file, "<path fill=\"none\" stroke=\"%s\" stroke-width=\"%d\" d=\"",
                svg_color_code(lines[i].color), lines[i].is_wall ? 4 : 2);
        trace_points(canvas, points, lines[i].count);
        if (!lines[i].is_wall) {
            trace_arrowhead(canvas, points, lines[i].count);
        }
        fputs("\"/>\n", canvas->file);
    }
}

void svg_draw_mark(const svg_canvas *canvas, svg_pixel at, double radius, svg_mark mark,
                   const char *name) {
    SVG_PUT(canvas, "<circle cx=\"$\" cy=\"$\" r=\"$\"", at.x, at.y, radius);
    svg_end_element(canvas, "circle", name);
    if (mark == SVG_CASTER) {
        SVG_PUT(canvas, "<path stroke-width=\"$\" d=\"M$ $h0\"/>\n", radius * 0.7, at.x, at.y);
    }
}
