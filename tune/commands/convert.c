#include "tune/data/convert.h"

#include <inttypes.h>

#include "base/files/file.h"
#include "tune/commands/commands.h"
#include "tune/data/source.h"

static const char *const FORMATS[] = {"text", "games", "bulletformat", "viriformat", "plain", NULL};

static DataFormat format_by_name(const char *path) {
    static const char *const EXTENSIONS[] = {".txt", ".games", ".bf", ".vf", ".plain", NULL};
    const char *extension = strrchr(path, '.');
    return extension ? (DataFormat)max_int(text_index(text_of(extension), EXTENSIONS), FORMAT_TEXT) : FORMAT_TEXT;
}

static bool convert_to_file(Job *job, Conversion *conversion, const char *path, ConversionSummary *summary) {
    AtomicFile file;
    if (!job_claim_flag(job, "out", DATA_FILE_FORMATS[conversion->format]) ||
        !atomic_file_begin(&file, path, job->error))
        return false;
    conversion->out_path = path;
    conversion->out = file.stream;
    if (convert_run(conversion, &job->work_context, summary, job->error)) return atomic_file_commit(&file, job->error);
    atomic_file_discard(&file);
    return false;
}

static void send_json(FILE *out, const ConversionSummary *summary) {
    Json json = json_begin();
    json_unsigned(&json, "games", summary->games);
    json_unsigned(&json, "positions", summary->positions);
    json_unsigned(&json, "dropped", summary->dropped);
    json_integer(&json, "skipped", summary->skipped);
    json_send(&json, out);
}

static ExitStatus convert(Job *job) {
    const char *path = arguments_text(job->arguments, "out", "-");
    const bool to_stream = strcmp(path, "-") == 0;
    Conversion conversion = {
        .paths = job->files,
        .path_count = job->file_count,
        .format = (DataFormat)arguments_choice(job->arguments, "format", (int)format_by_name(path)),
        .fills_labels = arguments_has(job->arguments, "fill-labels"),
        .drops_duplicates = arguments_has(job->arguments, "unique"),
        .drops_unquiet = arguments_has(job->arguments, "quiet"),
        .salvages = arguments_has(job->arguments, "salvage"),
        .labels = job->labels,
        .out = job->out,
    };
    ConversionSummary summary;
    if (!(to_stream ? convert_run(&conversion, &job->work_context, &summary, job->error)
                    : convert_to_file(job, &conversion, path, &summary)))
        return STATUS_FAILED;

    FILE *out = to_stream ? job->work_context.log : job->out;
    fprintf(out, "wrote %" PRIu64 " positions, and dropped %" PRIu64 "\n", summary.positions, summary.dropped);
    if (job->wants_json) send_json(out, &summary);
    return STATUS_OK;
}

static ExitStatus run(Call *call) { return run_job(call, (JobKind){.work = convert}); }

static const Flag FLAGS[] = {
    FLAGS_FOR("The output"),
    FLAG_OUTPUT("out", "FILE", "the file to write (default: standard output)"),
    FLAG_ONE_OF("format", FORMATS, "default: by the end of --out (.games, .bf, .vf or .plain), and otherwise text"),
    FLAG_TOGGLE("fill-labels", "write a missing score as 0, or a missing result as a draw, if the format needs both"),
    FLAGS_FOR("What is kept"),
    FLAG_TOGGLE("unique", "drop positions that came before"),
    FLAG_TOGGLE("quiet", "drop checks, mates, and positions about to see a capture"),
    FLAG_TOGGLE("salvage", "skip the damaged parts of games files, and keep every whole game"),
    FLAGS_OF_LABELS,
    FLAGS_FOR("General"),
    FLAG_FORCE,
    FLAG_JSON,
    END_OF_FLAGS,
};

const Command DATA_CONVERT_COMMAND = {"data convert",
                                      "FILE...",
                                      "write data as text, a games file, bulletformat, viriformat or .plain",
                                      1,
                                      MAX_FILES,
                                      FLAGS,
                                      run,
                                      .example = "games.pgn --unique --quiet --out rows.txt"};
