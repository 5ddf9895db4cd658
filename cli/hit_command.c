/* hitzone hit: who each shape hits. */
#include "commands.h"

#include "input.h"
#include "output.h"
#include "system.h"

enum { LARGE_POLYGON = 64, ROWS_A_REPORT = 1 << 16 };

typedef struct battle {
    unit_table units;
    shape_table shapes;
    hitzone_order order;
    hitzone_crowd *crowd;
    list prepared;  /* hitzone_prepared *, which the large polygons have become */
    uint32_t *hits; /* room for every unit */
} battle;

static hitzone_vec2 origin_of(const hitzone_shape *shape) {
    switch (shape->kind) {
    case HITZONE_SHAPE_CIRCLE:
        return shape->as.circle.center;
    case HITZONE_SHAPE_RING:
        return shape->as.ring.center;
    case HITZONE_SHAPE_CAPSULE:
        return shape->as.capsule.a;
    case HITZONE_SHAPE_CONE:
        return shape->as.cone.apex;
    case HITZONE_SHAPE_BOX:
        return shape->as.box.center;
    default:
        return hitzone_polygon_centroid(shape);
    }
}

/* The centroid of a polygon that crosses itself can lie anywhere. */
static float within_range(float coordinate) {
    return coordinate > HITZONE_MAX_COORDINATE    ? HITZONE_MAX_COORDINATE
           : coordinate < -HITZONE_MAX_COORDINATE ? -HITZONE_MAX_COORDINATE
                                                  : coordinate;
}

static size_t find_hits(const battle *scene, const hitzone_shape *shape, hitzone_order order) {
    hitzone_query query = {.order = order};
    if (order == HITZONE_ORDER_NEAREST) {
        hitzone_vec2 origin = origin_of(shape);
        query.from = hitzone_xy(within_range(origin.x), within_range(origin.y));
    }
    return hitzone_crowd_query(scene->crowd, shape, &query, scene->hits, scene->units.count);
}

static void print_hits(void *context, FILE *file) {
    const battle *scene = context;
    const bool shows_progress = !system_is_terminal(file);
    fputs("shape,id\n", file);
    for (size_t i = 0; i < scene->shapes.count && !ferror(file); i++) {
        const named_shape *row = &scene->shapes.rows[i];
        size_t count = find_hits(scene, &row->shape, scene->order), k = 0;
        do {
            if (shows_progress) {
                report_progress("writing", i * 100 + k / (count / 100 + 1),
                                scene->shapes.count * 100);
            }
            for (size_t end = k + ROWS_A_REPORT; k < count && k < end; k++) {
                char spare[READ_COUNT_SIZE];
                output_cell(file, row->name, ',');
                output_cell(file, unit_table_id(&scene->units, scene->hits[k], spare), '\n');
            }
        } while (k < count && !ferror(file));
    }
}

/* Returns how many units any shape hits. */
static size_t mark_hits(const battle *scene, bool *is_hit) {
    size_t marked = 0;
    for (size_t i = 0; i < scene->shapes.count; i++) {
        size_t count = find_hits(scene, &scene->shapes.rows[i].shape, HITZONE_ORDER_ANY);
        for (size_t k = 0; k < count; k++) {
            marked += !is_hit[scene->hits[k]];
            is_hit[scene->hits[k]] = true;
        }
        report_progress("finding hits", i, scene->shapes.count);
    }
    return marked;
}

/* Each shape has a color of its own while the colors last, and else its kind's. */
static svg_color color_of(const shape_table *shapes, size_t index) {
    size_t kind = shapes->rows[index].shape.kind - HITZONE_SHAPE_CIRCLE;
    return (svg_color)(shapes->count <= SVG_GRAY ? index : kind);
}

static svg_picture *draw_battle(void *context) {
    const battle *scene = context;
    bool *is_hit = calloc(scene->units.count + 1, sizeof *is_hit);
    if (!is_hit) {
        return NULL;
    }
    char title[96];
    unsigned long shapes = scene->shapes.count, units = scene->units.count;
    snprintf(title, sizeof title, "%lu %s %lu of %lu unit%s", shapes,
             shapes == 1 ? "shape hits" : "shapes hit", (unsigned long)mark_hits(scene, is_hit),
             units, units == 1 ? "" : "s");
    svg_picture *picture = svg_create(title);
    for (size_t i = 0; i < scene->shapes.count; i++) {
        const named_shape *row = &scene->shapes.rows[i];
        svg_shape(picture, &row->shape, color_of(&scene->shapes, i), row->name);
    }
    for (size_t i = 0; i < scene->units.count; i++) {
        char spare[READ_COUNT_SIZE];
        const unit_row *unit = &scene->units.rows[i];
        svg_unit(picture, hitzone_xy(unit->x, unit->y), unit->radius,
                 is_hit[i] ? SVG_HIT : SVG_PLAIN, unit_table_id(&scene->units, i, spare));
    }
    free(is_hit);
    return picture;
}

static hitzone_status prepare_polygons(battle *scene) {
    hitzone_status status = HITZONE_OK;
    for (size_t i = 0; i < scene->shapes.count; i++) {
        hitzone_shape *shape = &scene->shapes.rows[i].shape;
        if (shape->kind != HITZONE_SHAPE_POLYGON || shape->as.polygon.count < LARGE_POLYGON) {
            continue;
        }
        report_progress("indexing shapes", i, scene->shapes.count);
        hitzone_prepared *prepared = hitzone_prepared_create(shape, NULL, &status);
        if (!prepared) {
            return status;
        }
        if (!list_append(&scene->prepared, &prepared, 1, sizeof(hitzone_prepared *))) {
            hitzone_prepared_destroy(prepared);
            return HITZONE_ERROR_OUT_OF_MEMORY;
        }
        *shape = hitzone_prepared_shape(prepared);
    }
    return status;
}

static hitzone_status index_units(battle *scene, hitzone_backend backend) {
    scene->crowd = hitzone_crowd_create(NULL);
    scene->hits = malloc((scene->units.count + 1) * sizeof *scene->hits);
    if (!scene->crowd || !scene->hits) {
        return HITZONE_ERROR_OUT_OF_MEMORY;
    }
    hitzone_status status = hitzone_crowd_set_backend(scene->crowd, backend);
    if (status != HITZONE_OK || scene->units.count == 0) {
        return status;
    }
    const unit_row *rows = scene->units.rows;
    report_progress("indexing units", 0, 1);
    return hitzone_crowd_update(scene->crowd, &(hitzone_units){.count = scene->units.count,
                                                               .stride = sizeof *rows,
                                                               .x = &rows->x,
                                                               .y = &rows->y,
                                                               .radius = &rows->radius});
}

static outcome index_battle(battle *scene, hitzone_backend backend) {
    hitzone_status status = prepare_polygons(scene);
    status = status == HITZONE_OK ? index_units(scene, backend) : status;
    return status == HITZONE_OK ? OUTCOME_DONE
                                : report(OUTCOME_FAILED, "%s", hitzone_status_message(status));
}

static void release_battle(battle *scene) {
    hitzone_prepared **prepared = scene->prepared.items;
    for (size_t i = 0; i < scene->prepared.count; i++) {
        hitzone_prepared_destroy(prepared[i]);
    }
    free(prepared);
    free(scene->hits);
    hitzone_crowd_destroy(scene->crowd);
    shape_table_release(&scene->shapes);
    unit_table_release(&scene->units);
}

outcome run_hit(const options *given) {
    battle scene = {.order = given->values[OPTION_NEAREST] ? HITZONE_ORDER_NEAREST
                                                           : HITZONE_ORDER_INDEX};
    outcome result = input_check_paths(given);
    result = result == OUTCOME_DONE ? input_shapes(given, &scene.shapes) : result;
    result = result == OUTCOME_DONE ? input_units(given, &scene.units) : result;
    result = result == OUTCOME_DONE ? index_battle(&scene, given->backend) : result;
    if (result == OUTCOME_DONE) {
        result = output_write(given, &(output_job){&scene, draw_battle, print_hits});
    }
    release_battle(&scene);
    return result;
}
