#include "tune/fit/report.h"

#include <inttypes.h>

#include "base/files/file.h"
#include "base/formats/html.h"
#include "tune/fit/chart.h"

enum { CHANGES_SHOWN = 25, PATHS_SHOWN = 200 };

static const char HEAD[] =
    "<!doctype html>\n<html lang='en'><meta charset='utf-8'><meta name='viewport' content='width=device-width'>\n"
    "<title>Enroque tuning report</title>\n<style>\n"
    "body{font:15px/1.5 system-ui,sans-serif;color:#222;background:#fff;max-width:1120px;margin:2em auto;padding:0 1em}\n"
    "h2{margin-top:1.6em}table{border-collapse:collapse}td,th{padding:3px 12px;text-align:right}\n"
    "td:first-child,th:first-child{text-align:left}.ruled tr{border-bottom:1px solid #ddd}\n"
    ".squares td,.squares th{padding:4px;text-align:center}figure{display:inline-block;margin:1em 1em 0 0}\n"
    "figcaption{font-weight:600}svg text{font-size:12px}.board{border:1px solid #bbb}\n"
    ".board text{text-anchor:middle;font-size:11px}\n</style>\n<h1>Enroque tuning report</h1>\n";

static void write_paragraph(Buffer *out, const char *text) {
    buffer_print(out, "<p>");
    html_write_text(out, text_of(text));
    buffer_print(out, "</p>\n");
}

static void write_cell(Buffer *out, double value) {
    if (isnan(value))
        buffer_print(out, "<td>&ndash;");
    else
        buffer_print(out, "<td>%.6g", value);
}

static void write_methods(Buffer *out, const FitReport *report) {
    buffer_print(out, "<h2>Methods</h2>\n<p>The figures are the %s; %s is better.</p>\n", report->objective->unit,
                 report->objective->higher_is_better ? "higher" : "lower");
    buffer_print(out,
                 "<table class='ruled'><tr><th>Method<th>Seconds<th>Evaluations<th>Training, start<th>Training, end"
                 "<th>Held out, start<th>Held out, end\n");
    for (int i = 0; i < report->run_count; i++) {
        const Run *run = &report->runs[i];
        buffer_print(out, "<tr><td><span style='color:%s'>&#9632;</span> %s%s<td>%.1f<td>%" PRId64, chart_colour(i),
                     run->name, run == report->winner && report->run_count > 1 ? " (kept)" : "", run->seconds,
                     run->optimiser.evaluations);
        write_cell(out, run_first(run)->training);
        write_cell(out, run_last(run)->training);
        write_cell(out, run_first(run)->held_out);
        write_cell(out, run_last(run)->held_out);
        buffer_print(out, "\n");
    }
    buffer_print(out, "</table>\n");
    chart_write_curves(out, "Training", report->runs, report->run_count, false);
    chart_write_curves(out, "Held out", report->runs, report->run_count, true);
}

static void write_name(Buffer *out, const TunedParameter *slot) {
    html_write_text(out, text_of(slot->name.text));
    if (slot->type != VALUE_COMBO) return;
    buffer_print(out, ": preference for ");
    html_write_text(out, text_of(slot->choice.text));
}

static void write_paths(Buffer *out, const ParameterSpace *space, const Run *run) {
    const bool shows_all = space->size <= PATHS_SHOWN;
    buffer_print(out,
                 "<h2>Paths</h2>\n<p>%s, from the start of the run to its end. The dashed line is the starting value. "
                 "A path that is still climbing or falling at the end asks for a longer run.</p>\n",
                 shows_all ? "Each value" : "The values that moved most");
    for (int shown = 0, index = -1; shown < min_int(PATHS_SHOWN, space->size); shown++) {
        index = shows_all ? shown : parameter_space_next_by_movement(space, run->optimiser.best, index);
        buffer_print(out, "<figure><figcaption>");
        write_name(out, &space->slots[index]);
        buffer_print(out, "</figcaption>");
        chart_write_path(out, run, index);
        buffer_print(out, "</figure>\n");
    }
}

static void write_largest_changes(Buffer *out, const ParameterSpace *space, const double answer[]) {
    buffer_print(out, "<h2>What moved most</h2>\n<p>Ranked by the change over the value's usual step.</p>\n"
                      "<table class='ruled'><tr><th>Name<th>Before<th>After<th>Change\n");
    for (int shown = 0, index = -1; shown < min_int(CHANGES_SHOWN, space->size); shown++) {
        index = parameter_space_next_by_movement(space, answer, index);
        const double start = space->dimensions[index].start;
        if (answer[index] == start) break;
        buffer_print(out, "<tr><td>");
        write_name(out, &space->slots[index]);
        buffer_print(out, "<td>%.6g<td>%.6g<td>%+.6g\n", start, answer[index], answer[index] - start);
    }
    buffer_print(out, "</table>\n");
}

static int largest_value(const Weight squares[SQUARE_COUNT]) {
    int largest = 0;
    for (Square square = 0; square < SQUARE_COUNT; square++)
        largest = max_int(largest, max_int(abs(squares[square].middlegame), abs(squares[square].endgame)));
    return largest;
}

static void write_square_tables(Buffer *out, const Weights *before, const Weights *after) {
    static const char *const NAMES[PIECE_TYPE_COUNT] = {"Pawn", "Knight", "Bishop", "Rook", "Queen", "King"};
    buffer_print(out,
                 "<h2>Square tables</h2>\n<p>From White's side, with its king on the e to h files. Blue is a bonus, "
                 "orange a penalty.</p>\n<table class='squares'><tr><th><th>Middlegame, before<th>Middlegame, after"
                 "<th>Endgame, before<th>Endgame, after\n");
    for (PieceType type = PAWN; type <= KING; type++) {
        const Weight *tables[] = {before->linear.piece_square[type], after->linear.piece_square[type]};
        const int extent = max_int(largest_value(tables[0]), largest_value(tables[1]));
        buffer_print(out, "<tr><th>%s", NAMES[type]);
        for (int view = 0; view < 4; view++) {
            buffer_print(out, "<td>");
            chart_write_squares(out, tables[view % 2], view >= 2, extent);
        }
    }
    buffer_print(out, "</table>\n");
}

bool report_save(const FitReport *report, const char *path, Error *error) {
    Buffer out = {0};
    buffer_print(&out, "%s", HEAD);
    write_paragraph(&out, report->subject);
    write_paragraph(&out, report->verdict);
    write_methods(&out, report);
    write_largest_changes(&out, report->objective->space, report->winner->optimiser.best);
    write_paths(&out, report->objective->space, report->winner);
    if (report->before) write_square_tables(&out, report->before, report->after);
    buffer_print(&out, "</html>\n");
    const bool saved = file_replace(path, &out, error);
    buffer_free(&out);
    return saved;
}

static bool is_report(const FileStart *start) { return html_has_title(start->lines, "Enroque tuning report"); }

const FileFormat REPORT_FORMAT = {.description = "tuning report", .matches = is_report};
