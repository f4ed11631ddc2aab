#include <inttypes.h>

#include "tune/commands/commands.h"
#include "tune/data/source.h"

enum { MAX_TEACHERS = 64 };

typedef struct {
    uint32_t teacher, nodes;
    uint64_t positions;
} Teaching;

typedef struct {
    const Workshop *workshop;
    uint64_t games, positions, quiet, scored;
    uint64_t results[RESULT_UNKNOWN + 1];
    Teaching teachings[MAX_TEACHERS];
    int teaching_count;
    Buffer columns; // How those of the text files were read.
} Census;

static void count_turn(void *context, const Position *position, Turn turn) {
    Census *census = context;
    census->positions++;
    census->quiet += turn_is_quiet(position, turn);
    census->scored += turn.score != SCORE_NONE;
}

static void count_teaching(Census *census, const GameRecord *game) {
    Teaching *teaching = census->teachings, *end = teaching + census->teaching_count;
    while (teaching < end && (teaching->teacher != game->origin.teacher || teaching->nodes != game->origin.nodes))
        teaching++;
    if (teaching == census->teachings + MAX_TEACHERS) return;
    if (teaching == end)
        census->teachings[census->teaching_count++] = (Teaching){game->origin.teacher, game->origin.nodes, 0};
    teaching->positions += (uint64_t)record_position_count(game);
}

static bool count_game(void *context, const GameRecord *game, Error *error) {
    Census *census = context;
    if (workshop_interrupted(census->workshop)) return FAIL(error, "interrupted");
    census->games++;
    census->results[game->result]++;
    if (game->origin.nodes) count_teaching(census, game);
    return record_replay(game, count_turn, census, error);
}

static void show_census(const Job *job, const Census *census, int64_t skipped) {
    fprintf(job->out, "games      %" PRIu64 "\npositions  %" PRIu64 " (%" PRIu64 " quiet, %" PRIu64 " with a score)\n",
            census->games, census->positions, census->quiet, census->scored);
    fprintf(job->out,
            "results    %" PRIu64 " won by White, %" PRIu64 " drawn, %" PRIu64 " won by Black, %" PRIu64 " unknown\n",
            census->results[RESULT_WIN], census->results[RESULT_DRAW], census->results[RESULT_LOSS],
            census->results[RESULT_UNKNOWN]);
    for (const Teaching *each = census->teachings; each < census->teachings + census->teaching_count; each++)
        fprintf(job->out, "self-play  %" PRIu64 " positions by evaluation %08" PRIx32 " at %" PRIu32 " nodes\n",
                each->positions, each->teacher, each->nodes);
    if (skipped) fprintf(job->out, "skipped    %" PRId64 " bad rows or games\n", skipped);
    fputs(buffer_text(&census->columns).start, job->out);
    if (job->wants_json)
        fprintf(job->out,
                "{\"games\": %" PRIu64 ", \"positions\": %" PRIu64 ", \"quiet\": %" PRIu64 ", \"skipped\": %" PRId64
                "}\n",
                census->games, census->positions, census->quiet, skipped);
}

static bool count_file(const Job *job, const char *path, GameSink *sink, Census *census) {
    buffer_clear(sink->description);
    if (!source_read(path, sink, job->error)) return false;
    if (sink->description->size && job->file_count > 1) buffer_print(&census->columns, "file       %s\n", path);
    buffer_print(&census->columns, "%s", buffer_text(sink->description).start);
    return true;
}

static ExitStatus take_census(Job *job) {
    Census census = {.workshop = &job->workshop};
    Buffer description = {0};
    GameSink sink = {.visit = count_game,
                     .context = &census,
                     .warnings = job->workshop.warnings,
                     .labels = job->labels,
                     .description = &description};
    bool counted = true;
    for (int i = 0; counted && i < job->file_count; i++) counted = count_file(job, job->files[i], &sink, &census);
    if (counted) show_census(job, &census, sink.skipped);
    buffer_free(&description);
    buffer_free(&census.columns);
    return status_of(counted);
}

static ExitStatus run(Call *call) { return run_job(call, (JobKind){.work = take_census}); }

static const Flag FLAGS[] = {FLAGS_OF_LABELS, FLAG_JSON, END_OF_FLAGS};

const Command DATA_STATS_COMMAND = {"data stats", "FILE...", "check data files and count what they hold", 1, MAX_FILES,
                                    FLAGS,        run};
