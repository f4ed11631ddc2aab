#include "tune/fit/chart.h"

enum { WIDTH = 520, HEIGHT = 300, LEFT = 70, RIGHT = 20, TOP = 12, BOTTOM = 40, TICKS = 4, CELL = 30 };

typedef struct {
    double seconds, low, high;
} Extent;

// These can be told apart with any kind of colour blindness.
const char *chart_colour(int index) {
    static const char *const COLOURS[] = {"#000000", "#e69f00", "#56b4e9", "#009e73", "#8c6d31",
                                          "#0072b2", "#d55e00", "#cc79a7", "#7f7f7f"};
    return COLOURS[(size_t)index % COUNT_OF(COLOURS)];
}

static double value_of(const CurvePoint *point, bool held_out) {
    return held_out ? point->measurement.held_out : point->measurement.training;
}

static Extent extent_of(const Run runs[], int run_count, bool held_out) {
    Extent extent = {1e-3, INFINITY, -INFINITY};
    for (const Run *run = runs; run < runs + run_count; run++)
        for (const CurvePoint *point = run->curve; point < run->curve + run->curve_length; point++)
            extent = (Extent){fmax(extent.seconds, point->seconds), fmin(extent.low, value_of(point, held_out)),
                              fmax(extent.high, value_of(point, held_out))};
    const double margin = extent.high > extent.low ? (extent.high - extent.low) / 25 : 1;
    return (Extent){extent.seconds, extent.low - margin, extent.high + margin};
}

static double x_at(double share) { return LEFT + share * (WIDTH - LEFT - RIGHT); }
static double y_at(double share) { return HEIGHT - BOTTOM - share * (HEIGHT - TOP - BOTTOM); }

static void write_axes(Buffer *out, Extent extent) {
    for (int tick = 0; tick <= TICKS; tick++) {
        const double share = (double)tick / TICKS;
        buffer_print(out, "<path d='M%d %.1fH%d' stroke='#ddd'/><text x='%d' y='%.1f' text-anchor='end'>%.4g</text>",
                     LEFT, y_at(share), WIDTH - RIGHT, LEFT - 6, y_at(share) + 4,
                     extent.low + share * (extent.high - extent.low));
        buffer_print(out, "<text x='%.1f' y='%d' text-anchor='middle'>%.3g</text>\n", x_at(share), HEIGHT - BOTTOM + 16,
                     share * extent.seconds);
    }
    buffer_print(out, "<text x='%.1f' y='%d' text-anchor='middle'>seconds</text>\n", x_at(0.5), HEIGHT - 4);
}

void chart_write_curves(Buffer *out, const char *title, const Run runs[], int run_count, bool held_out) {
    const Extent extent = extent_of(runs, run_count, held_out);
    if (extent.low > extent.high) return;
    buffer_print(out, "<figure><figcaption>%s</figcaption><svg width='%d' height='%d' role='img'>\n", title, WIDTH,
                 HEIGHT);
    write_axes(out, extent);
    for (int i = 0; i < run_count; i++) {
        buffer_print(out, "<polyline fill='none' stroke-width='1.6' stroke='%s' points='", chart_colour(i));
        for (const CurvePoint *point = runs[i].curve; point < runs[i].curve + runs[i].curve_length; point++)
            if (!isnan(value_of(point, held_out)))
                buffer_print(out, "%.1f,%.1f ", x_at(point->seconds / extent.seconds),
                             y_at((value_of(point, held_out) - extent.low) / (extent.high - extent.low)));
        buffer_print(out, "'><title>%s</title></polyline>\n", runs[i].name);
    }
    buffer_print(out, "</svg></figure>\n");
}

static double path_value(const Run *run, int index, int step) {
    const size_t size = (size_t)run->optimiser.problem->size;
    return step < run->path_length ? run->path[(size_t)step * size + (size_t)index] : run->optimiser.best[index];
}

void chart_write_path(Buffer *out, const Run *run, int index) {
    enum { PATH_WIDTH = 200, PATH_HEIGHT = 90, LABEL_WIDTH = 56, MARGIN = 8 };
    const double start = run->optimiser.problem->dimensions[index].start;
    double low = start, high = start;
    for (int step = 0; step <= run->path_length; step++) {
        low = fmin(low, path_value(run, index, step));
        high = fmax(high, path_value(run, index, step));
    }
    const double scale = high > low ? PATH_HEIGHT / (high - low) : 0;
    buffer_print(out, "<svg width='%d' height='%d' role='img'><text y='%d'>%.4g</text><text y='%d'>%.4g</text>",
                 LABEL_WIDTH + PATH_WIDTH, PATH_HEIGHT + 2 * MARGIN, MARGIN + 4, high, PATH_HEIGHT + MARGIN + 4, low);
    buffer_print(
        out,
        "<path d='M%d %.1fh%d' stroke='#999' stroke-dasharray='4'/><polyline fill='none' stroke='#0072b2' points='",
        LABEL_WIDTH, MARGIN + (high - start) * scale, PATH_WIDTH);
    for (int step = 0; step <= run->path_length; step++)
        buffer_print(out, "%.1f,%.1f ", LABEL_WIDTH + (double)PATH_WIDTH * step / max_int(run->path_length, 1),
                     MARGIN + (high - path_value(run, index, step)) * scale);
    buffer_print(out, "'/></svg>");
}

void chart_write_squares(Buffer *out, const Weight squares[SQUARE_COUNT], bool endgame, int extent) {
    buffer_print(out, "<svg class='board' width='%d' height='%d' role='img'>", 8 * CELL, 8 * CELL);
    for (Square square = 0; square < SQUARE_COUNT; square++) {
        const int value = endgame ? squares[square].endgame : squares[square].middlegame;
        const int x = file_of(square) * CELL, y = (RANK_8 - rank_of(square)) * CELL;
        buffer_print(out, "<rect x='%d' y='%d' width='%d' height='%d' fill='%s' fill-opacity='%.2f'/>", x, y, CELL,
                     CELL, value > 0 ? "#2b8cde" : "#e8641b", 0.85 * abs(value) / max_int(extent, 1));
        buffer_print(out, "<text x='%d' y='%d'>%d</text>", x + CELL / 2, y + CELL / 2 + 4, value);
    }
    buffer_print(out, "</svg>\n");
}
