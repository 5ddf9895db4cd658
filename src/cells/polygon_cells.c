/* The cells of a polygon: those that an edge passes through, and those between them that the
   windings fill. A row is worked in windows of a fixed size, so that it needs no memory. */
#include "lattice.h"

#include "../fill.h"

enum { WINDOW_CELLS = 512 };

typedef struct polygon_row {
    const hz_lattice *lattice;
    const hitzone_shape *polygon;
    int64_t row;
    hz_vec left, right; /* the ends of the row's middle line */
    double reach;       /* from that line to beyond the row, whatever was rounded */
    bool ring_by_ring;  /* the rule needs each ring's own winding */
} polygon_row;

typedef struct cell_window {
    int64_t start, next_edge; /* the first column, and the first with an edge past the window */
    int width;
    bool turned;
    int32_t turns[WINDOW_CELLS]; /* how the winding changes at a cell */
    bool crossed[WINDOW_CELLS], filled[WINDOW_CELLS];
} cell_window;

static hz_edges edges_of_row(const polygon_row *row) {
    return row->ring_by_ring
               ? hz_polygon_edges(row->polygon)
               : hz_polygon_edges_near(row->polygon, row->left, row->right, row->reach);
}

/* `turn` is 1 or -1 where the edge crosses the row's bottom line upward or downward. */
static hz_stretch edge_columns(const polygon_row *row, const hz_edge *edge, int *turn) {
    if (hz_minf(edge->a.y, edge->b.y) > row->left.y + row->reach ||
        hz_maxf(edge->a.y, edge->b.y) < row->left.y - row->reach) {
        return hz_no_stretch();
    }
    hz_marked_segment segment = hz_mark_segment(row->lattice, edge->a, edge->b);
    bool crosses = segment.rows.low <= 2 * row->row && segment.rows.high > 2 * row->row;
    *turn = !crosses ? 0 : edge->a.y < edge->b.y ? 1 : -1;
    return hz_segment_row(row->lattice, &segment, row->row);
}

static hz_stretch polygon_row_extent(const polygon_row *row) {
    hz_stretch extent = hz_no_stretch();
    hz_edges edges = edges_of_row(row);
    for (hz_edge edge; hz_edges_next(&edges, &edge);) {
        int turn = 0;
        extent = hz_stretch_union(extent, edge_columns(row, &edge, &turn));
    }
    return extent;
}

/* The turn may go to any of the edge's cells, since they are all taken anyway. */
static void window_add_edge(cell_window *window, hz_stretch columns, int turn) {
    int64_t first = columns.low > window->start ? columns.low - window->start : 0;
    if (first >= window->width) {
        window->next_edge = columns.low < window->next_edge ? columns.low : window->next_edge;
        return;
    }
    window->turns[first] += turn;
    window->turned = window->turned || turn != 0;
    for (int64_t i = first; i < window->width && i <= columns.high - window->start; i++) {
        window->crossed[i] = true;
    }
}

static void window_end_ring(cell_window *window, const hitzone_shape *polygon, uint32_t ring) {
    int winding = 0;
    for (int i = 0; window->turned && i < window->width; i++) {
        winding += window->turns[i];
        window->turns[i] = 0;
        window->filled[i] = hz_filled_after_ring(polygon, ring, winding, window->filled[i]);
    }
    window->turned = false;
}

static void window_paint(cell_window *window, const polygon_row *row) {
    window->turned = false;
    memset(window->turns, 0, (size_t)window->width * sizeof *window->turns);
    memset(window->crossed, 0, (size_t)window->width * sizeof *window->crossed);
    memset(window->filled, 0, (size_t)window->width * sizeof *window->filled);
    hz_edges edges = edges_of_row(row);
    for (hz_edge edge; hz_edges_next(&edges, &edge);) {
        int turn = 0;
        hz_stretch columns = edge_columns(row, &edge, &turn);
        window_add_edge(window, columns, turn);
        if (row->ring_by_ring && hz_ends_ring(row->polygon, &edge)) {
            window_end_ring(window, row->polygon, edge.ring);
        }
    }
    window_end_ring(window, row->polygon, 0);
}

static void add_polygon_row(const polygon_row *row, hz_cell_list *list) {
    hz_stretch extent = polygon_row_extent(row);
    cell_window window;
    for (int64_t start = extent.low; start <= extent.high && !list->refused;) {
        window.start = start;
        window.next_edge = extent.high + 1;
        window.width =
            extent.high - start < WINDOW_CELLS ? (int)(extent.high - start) + 1 : WINDOW_CELLS;
        window_paint(&window, row);
        for (int i = 0; i < window.width; i++, start++) {
            if (window.crossed[i] || window.filled[i]) {
                hz_cells_add(list, row->row, (hz_stretch){start, start}, false);
            }
        }
        /* After a cell without an edge, nothing changes up to the next edge. */
        if (!window.crossed[window.width - 1]) {
            if (window.filled[window.width - 1]) {
                hz_cells_add(list, row->row, (hz_stretch){start, window.next_edge - 1}, false);
            }
            start = window.next_edge;
        }
    }
}

void hz_polygon_cells(const hz_lattice *lattice, const hitzone_shape *polygon, hz_cell_list *list) {
    hitzone_rect bounds = hz_polygon_bounds(polygon);
    hz_stretch columns = hz_stretch_cells((hz_stretch){hz_column_mark(lattice, bounds.min.x, 0),
                                                       hz_column_mark(lattice, bounds.max.x, 0)});
    hz_stretch rows = hz_stretch_cells(hz_mark_segment(lattice, bounds.min, bounds.max).rows);
    hz_cells_admit(list, columns);
    hz_cells_admit(list, rows);
    bool ring_by_ring =
        polygon->as.polygon.fill == HITZONE_FILL_NONZERO && polygon->as.polygon.hole_count > 0;
    for (int64_t row = rows.low; row <= rows.high && !list->refused; row++) {
        double y = lattice->origin.y + ((double)row + 0.5) * lattice->size;
        double reach = lattice->size * 0.51 + fabs(y) * 0x1p-48;
        polygon_row at = {lattice,           polygon, row,         {bounds.min.x, y},
                          {bounds.max.x, y}, reach,   ring_by_ring};
        add_polygon_row(&at, list);
    }
}
