#include "tune/data/trace_file.h"

#include <math.h>
#include <stdlib.h>

#include "base/files/lines.h"
#include "base/formats/csv.h"
#include "base/hash.h"
#include "boards/chess/result.h"

enum { SLOT_COUNT = 4 * MAX_TERMS };
static const double MAX_COUNT = 1e6, MAX_OFFSET = 1e9, MAX_FACTOR = 4;

bool trace_file_init(TraceFile *file, Error *error) {
    *file = (TraceFile){.terms = calloc(MAX_TERMS, sizeof(UserTerm)), .slots = calloc(SLOT_COUNT, sizeof(uint16_t))};
    return (file->terms && file->slots) || FAIL(error, "out of memory");
}

void trace_file_free_rows(TraceFile *file) {
    free(file->rows);
    free(file->counts);
    *file = (TraceFile){.terms = file->terms, .term_count = file->term_count, .slots = file->slots};
}

void trace_file_free(TraceFile *file) {
    trace_file_free_rows(file);
    free(file->terms);
    free(file->slots);
}

UserTerm *trace_file_term(TraceFile *file, Text name, Error *error) {
    if (!name.length || name.length > MAX_TERM_NAME) {
        error_set(error, "a term's name must have 1 to %d bytes", MAX_TERM_NAME);
        return NULL;
    }
    size_t slot = hash_bytes(name.start, name.length) % SLOT_COUNT;
    for (; file->slots[slot]; slot = (slot + 1) % SLOT_COUNT) {
        UserTerm *term = &file->terms[file->slots[slot] - 1];
        if (!term->name[name.length] && memcmp(term->name, name.start, name.length) == 0) return term;
    }
    if (file->term_count == MAX_TERMS) {
        error_set(error, "there are more terms than the limit of %d", MAX_TERMS);
        return NULL;
    }
    UserTerm *term = &file->terms[file->term_count++];
    file->slots[slot] = (uint16_t)file->term_count;
    memcpy(term->name, name.start, name.length);
    return term;
}

// A name that comes twice in a row, as for White and for Black, is summed.
static bool add_count(TraceFile *file, const TraceRow *row, UserTerm *term, double count, Error *error) {
    if (term->last_count <= row->first) {
        TermCount *counts = memory_grow(file->counts, &file->count_capacity, file->count_count + 1, sizeof *counts);
        if (!counts) return FAIL(error, "out of memory");
        file->counts = counts;
        counts[file->count_count++] = (TermCount){(uint16_t)(term - file->terms), 0};
        term->last_count = file->count_count;
    }
    const float sum = file->counts[term->last_count - 1].count += (float)count;
    term->largest_count = fmaxf(term->largest_count, fabsf(sum));
    term->has_fraction |= sum != rintf(sum);
    return true;
}

static bool read_count(TraceFile *file, const TraceRow *row, Text word, Error *error) {
    size_t after_colon = word.length;
    while (after_colon && word.start[after_colon - 1] != ':') after_colon--;
    const Text number = text_after(word, after_colon);
    int64_t whole = 0;
    const bool is_whole = text_to_integer(number, &whole);
    double count = (double)whole;
    if (!after_colon || !(is_whole || csv_number(number, &count)))
        return FAIL(error, "\"%.*s\" is not name:count", TEXT_QUOTED(word));
    if (!(fabs(count) <= MAX_COUNT))
        return FAIL(error, "the count in \"%.*s\" is beyond the limit of %.0f", TEXT_QUOTED(word), MAX_COUNT);
    UserTerm *term = trace_file_term(file, text_first(word, after_colon - 1), error);
    return term && (count == 0 || add_count(file, row, term, count, error));
}

// These have "=" and no colon, so that they take no name away from the terms.
static bool read_row_setting(TraceRow *row, Text word, Error *error) {
    Text value = word;
    const Text name = text_next_field(&value, '=');
    const bool is_offset = text_is(name, "offset");
    if (!is_offset && !text_is(name, "scale") && !text_is(name, "endgame-scale"))
        return FAIL(error, "\"%.*s\" is not name:count, offset=X, scale=X or endgame-scale=X", TEXT_QUOTED(word));
    const double least = is_offset ? -MAX_OFFSET : 0, most = is_offset ? MAX_OFFSET : MAX_FACTOR;
    double number = 0;
    if (!csv_number(value, &number) || !(number >= least && number <= most))
        return FAIL(error, "%.*s takes a number from %.0f to %.0f, not \"%.*s\"", TEXT_QUOTED(name), least, most,
                    TEXT_QUOTED(value));
    if (is_offset) {
        row->offset += (float)number;
        return true;
    }
    if (text_is(name, "scale")) row->shares[0] *= (float)number;
    row->shares[1] *= (float)number;
    return fmaxf(row->shares[0], row->shares[1]) <= MAX_FACTOR ||
           FAIL(error, "the row's scale factors multiply to more than %.0f", MAX_FACTOR);
}

static bool read_share(Text word, float *share) {
    double number = 0;
    if (!csv_number(word, &number) || !(number >= 0 && number <= 1)) return false;
    *share = (float)number;
    return true;
}

static bool read_result(Text word, float *share) {
    Result result = RESULT_UNKNOWN;
    if (read_share(word, share)) return true;
    if (!result_parse(word, &result) || result == RESULT_UNKNOWN) return false;
    *share = (float)result / 2;
    return true;
}

static Text next_cell(Text *line) {
    Text cell = text_unquoted(text_next_token(line, ";"));
    while (cell.length && cell.start[cell.length - 1] == ',') cell.length--;
    return cell;
}

static bool read_row(void *context, Text line, Error *error) {
    TraceFile *file = context;
    const Text result = next_cell(&line), phase = next_cell(&line);
    const bool is_header = !file->row_count && text_is(result, "result") && text_is(phase, "phase");
    if ((!result.length && !phase.length) || text_starts_with(result, "#") || is_header) return true;

    TraceRow row = {.first = file->count_count};
    if (!read_result(result, &row.result))
        return FAIL(error, "a row starts with White's result, from 0 to 1, and a blank, not with \"%.*s\"",
                    TEXT_QUOTED(result));
    if (!read_share(phase, &row.phase))
        return FAIL(error, "the phase runs from 0 (endgame) to 1 (middlegame), and cannot be \"%.*s\"",
                    TEXT_QUOTED(phase));
    row.shares[0] = row.phase;
    row.shares[1] = 1 - row.phase;
    for (Text word; line.length && !text_starts_with(word = next_cell(&line), "#");) {
        const bool is_setting = text_contains(word, '=') && !text_contains(word, ':');
        if (is_setting ? !read_row_setting(&row, word, error) : word.length && !read_count(file, &row, word, error))
            return false;
    }
    row.end = file->count_count;

    TraceRow *rows = memory_grow(file->rows, &file->row_capacity, file->row_count + 1, sizeof *rows);
    if (!rows) return FAIL(error, "out of memory");
    file->rows = rows;
    rows[file->row_count++] = row;
    return true;
}

bool trace_file_read(TraceFile *file, const char *path, Error *error) {
    return lines_visit_file(path, read_row, file, error) &&
           (file->count_count > 0 || FAIL(error, "%s: it has no row with a name:count", path));
}

double trace_file_score(const TraceFile *file, const TraceRow *row) {
    double score = row->offset;
    for (const TermCount *each = file->counts + row->first; each < file->counts + row->end; each++) {
        const double *weights = file->terms[each->term].weights;
        score += each->count * (weights[0] * row->shares[0] + weights[1] * row->shares[1]);
    }
    return score;
}

double trace_file_share_started(const TraceFile *file) {
    int used = 0, started = 0;
    for (const UserTerm *term = file->terms; term < file->terms + file->term_count; term++) {
        used += term->largest_count > 0;
        started += term->largest_count > 0 && term->has_start;
    }
    return used ? (double)started / used : 0;
}
