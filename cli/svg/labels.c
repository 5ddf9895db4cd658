/* Puts each name beside its owner, on the side where it covers the least. */
#include "picture.h"

#include <math.h>

/* More names than MOST_NAMES of a kind would hide the scene. The other limit bounds the search. */
enum { MOST_NAMES = 32, MOST_OBSTACLES = 4096, FONT_SIZE = 14, GAP = 6 };

typedef struct frame {
    svg_pixel middle;
    double half_width, half_height;
} frame;

typedef struct layout {
    const svg_canvas *canvas;
    const svg_picture *picture;
    frame placed[3 * MOST_NAMES];
    size_t placed_count;
} layout;

static double shared_length(double a, double a_half, double b, double b_half) {
    return fmax(fmin(a + a_half, b + b_half) - fmax(a - a_half, b - b_half), 0);
}

static double shared_area(frame a, frame b) {
    return shared_length(a.middle.x, a.half_width, b.middle.x, b.half_width) *
           shared_length(a.middle.y, a.half_height, b.middle.y, b.half_height);
}

static hitzone_vec2 unproject(const svg_canvas *canvas, svg_pixel pixel) {
    double middle = (canvas->top + canvas->bottom) / 2;
    return hitzone_xy((float)(canvas->middle_x + (pixel.x - canvas->width / 2) / canvas->scale),
                      (float)(canvas->middle_y - (pixel.y - middle) / canvas->scale));
}

static double units_covered(const layout *page, frame label) {
    const svg_disc *units = page->picture->units.items;
    double area = 0;
    for (size_t i = 0; i < page->picture->units.count && i < MOST_OBSTACLES; i++) {
        double radius = svg_disc_radius(page->canvas, &units[i]) + 2;
        svg_pixel center = svg_project(page->canvas, units[i].center.x, units[i].center.y);
        area += shared_area(label, (frame){center, radius, radius});
    }
    return area;
}

static double lines_covered(const layout *page, frame label) {
    const svg_line *lines = page->picture->lines.items;
    const hitzone_vec2 *points = page->picture->points.items;
    double scale = page->canvas->scale, area = 0;
    hitzone_shape box =
        hitzone_box(unproject(page->canvas, label.middle), (float)(label.half_width / scale),
                    (float)(label.half_height / scale), 0);
    for (size_t i = 0; i < page->picture->lines.count; i++) {
        size_t end = lines[i].first + lines[i].count;
        for (size_t k = lines[i].first + 1; k < end && k < MOST_OBSTACLES; k++) {
            if (hitzone_sweep(points[k - 1], points[k], 0, &box).kind != HITZONE_CONTACT_MISS) {
                area += 4 * label.half_width;
                break;
            }
        }
    }
    return area;
}

/* A name on or near another's shape reads as that shape's. */
static double areas_covered(const layout *page, frame label) {
    const svg_area *areas = page->picture->areas.items;
    float reach = (float)(label.half_height / 2 / page->canvas->scale);
    double area = 0;
    for (size_t i = 0; i < page->picture->areas.count && i < MOST_NAMES; i++) {
        bool is_huge = areas[i].shape.kind == HITZONE_SHAPE_POLYGON &&
                       areas[i].shape.as.polygon.count > MOST_OBSTACLES;
        for (int side = -1; side <= 1 && !is_huge; side++) {
            svg_pixel probe = {label.middle.x + side * label.half_width, label.middle.y};
            area += 40 * hitzone_touches(unproject(page->canvas, probe), reach, &areas[i].shape);
        }
    }
    return area;
}

static double cost(const layout *page, frame label) {
    const svg_canvas *canvas = page->canvas;
    frame scene = {{canvas->width / 2, (canvas->top + canvas->bottom) / 2},
                   canvas->width / 2 - GAP,
                   (canvas->bottom - canvas->top) / 2};
    double hidden = shared_area(label, label) - shared_area(label, scene);
    for (size_t i = 0; i < page->placed_count; i++) {
        hidden += shared_area(label, page->placed[i]);
    }
    return 8 * hidden + units_covered(page, label) + lines_covered(page, label) +
           areas_covered(page, label);
}

/* Just past the part of the owner that is farthest out on one side. */
static frame beside(const svg_canvas *canvas, const hitzone_shape *owner, hitzone_vec2 side,
                    double half_width) {
    hitzone_rect bounds = hitzone_bounds(owner);
    hitzone_vec2 middle = hitzone_lerp(bounds.min, bounds.max, 0.5F);
    hitzone_vec2 size = hitzone_subtract(bounds.max, bounds.min);
    hitzone_vec2 far = {middle.x + side.x * size.x, middle.y + side.y * size.y};
    hitzone_vec2 edge = hitzone_closest(far, owner);
    if (isnan(edge.x)) {
        edge = middle;
    }
    frame label = {svg_project(canvas, edge.x, edge.y), half_width, FONT_SIZE * 0.6};
    double gap = side.x != 0 && side.y != 0 ? GAP / 2.0 : GAP;
    label.middle.x += side.x * (label.half_width + gap);
    label.middle.y -= side.y * (label.half_height + gap);
    return label;
}

static void draw_label(layout *page, const hitzone_shape *owner, size_t name, const char *color) {
    static const hitzone_vec2 sides[] = {{0, 1}, {0, -1}, {1, 0},  {-1, 0},
                                         {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    if (!name) {
        return;
    }
    const char *text = svg_name(page->picture, name);
    double half_width = svg_text_width(text, FONT_SIZE) / 2, least = INFINITY;
    frame best = {{0, 0}, 0, 0};
    for (size_t i = 0; i < sizeof sides / sizeof *sides; i++) {
        frame label = beside(page->canvas, owner, sides[i], half_width);
        double price = cost(page, label) + (double)i;
        if (price < least) {
            least = price;
            best = label;
        }
    }
    if (page->placed_count < sizeof page->placed / sizeof *page->placed) {
        page->placed[page->placed_count++] = best;
    }
    SVG_PUT(page->canvas, "<text x=\"$\" y=\"$\"", best.middle.x, best.middle.y + FONT_SIZE * 0.33);
    fprintf(page->canvas->file, " fill=\"%s\">", color);
    svg_put_text(page->canvas, text);
    fputs("</text>\n", page->canvas->file);
}

static void draw_disc_labels(layout *page, const list *discs, size_t most) {
    const svg_disc *items = discs->items;
    size_t named = 0;
    for (size_t i = 0; i < discs->count; i++) {
        named += items[i].name != 0;
    }
    for (size_t i = 0; i < discs->count && named <= most; i++) {
        hitzone_shape body = hitzone_circle(items[i].center, items[i].radius);
        draw_label(page, &body, items[i].name, "#d5dce8");
    }
}

void svg_draw_labels(const svg_canvas *canvas, const svg_picture *picture) {
    layout page = {.canvas = canvas, .picture = picture};
    const svg_area *areas = picture->areas.items;
    size_t named = 0;
    for (size_t i = 0; i < picture->areas.count; i++) {
        named += areas[i].name != 0;
    }
    SVG_PUT(canvas,
            "<g font-size=\"$\" text-anchor=\"middle\" stroke=\"#12161f\" stroke-width=\"3\" "
            "paint-order=\"stroke\">\n",
            FONT_SIZE);
    draw_disc_labels(&page, &picture->labels, SIZE_MAX);
    draw_disc_labels(&page, &picture->units, MOST_NAMES);
    for (size_t i = 0; i < picture->areas.count && named <= MOST_NAMES; i++) {
        draw_label(&page, &areas[i].shape, areas[i].name, svg_color_code(areas[i].color));
    }
    fputs("</g>\n", canvas->file);
}
