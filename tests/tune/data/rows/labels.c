// What the columns of labelled positions are taken to mean.
#include "boards/chess/init.h"
#include "tests/support/tuning.h"
#include "tune/commands/label_flags.h"
#include "tune/data/source.h"

// In the rows below, %1 to %5 stand for these with their clocks, and $1 to $5 for them without. White has a queen more,
// then a bishop more; nobody leads; Black has a rook more, then a knight more.
static const char *const POSITIONS[] = {"6k1/7p/8/8/8/8/7P/Q5K1 w - -", "6k1/7p/8/8/8/8/7P/B5K1 b - -",
                                        "6k1/7p/8/8/8/8/7P/6K1 w - -", "r5k1/7p/8/8/8/8/7P/6K1 b - -",
                                        "n5k1/7p/8/8/8/8/7P/6K1 w - -"};
#define SCORES "900/- 250/- 0/- -450/- "
#define RESULTS "-/1 -/1 -/0.5 -/0 "
#define BOTH "900/1 250/1 0/0.5 -450/0 "

typedef struct {
    const char *rows, *flags, *wanted;
} Case;

static const char *file_of_rows(const char *rows) {
    Buffer text = {0};
    for (const char *c = rows; *c; c++) {
        if (*c != '%' && *c != '$') {
            buffer_append(&text, c, 1);
            continue;
        }
        buffer_print(&text, "%s%s", POSITIONS[c[1] - '1'], *c == '%' ? " 3 20" : "");
        c++;
    }
    const char *path = scratch_text("rows", text.bytes);
    buffer_free(&text);
    return path;
}

// As White's score and result, with a slash between them.
static bool write_labels(void *out, const GameRecord *game, Error *error) {
    (void)error;
    const int score = game->moves[0].score;
    if (score == SCORE_NONE)
        buffer_print(out, "-");
    else
        buffer_print(out, "%d", game->start.board.side == WHITE ? score : -score);
    buffer_print(out, "/%s ", (const char *const[]){"0", "0.5", "1", "-"}[game->result]);
    return true;
}

static void write_warning(void *out, const Error *problem) { buffer_print(out, "warning: %s ", problem->message); }

// The labels and the warnings in their order, or else only the error.
static Buffer read_case(Case each) {
    static const Flag FLAGS[] = {FLAGS_OF_LABELS, END_OF_FLAGS};
    char *words[8];
    int count = 0;
    for (Text rest = text_of(each.flags), word; (word = text_next_word(&rest)).length;)
        words[count++] = text_duplicate(word);
    chess_init();
    Buffer out = {0};
    GameSink sink = {.visit = write_labels, .context = &out, .warnings = {write_warning, &out}};
    Arguments arguments;
    Error error;
    if (!arguments_parse(&arguments, FLAGS, count, words, &error) ||
        !label_flags_read(&arguments, &sink.labels, &error) || !source_read(file_of_rows(each.rows), &sink, &error)) {
        buffer_clear(&out);
        buffer_print(&out, "error: %s", error.message);
    }
    arguments_free(&arguments);
    while (count) free(words[--count]);
    return out;
}

static void expect_read(const Case cases[], size_t count) {
    for (const Case *each = cases; each < cases + count; each++) {
        Buffer out = read_case(*each);
        cr_expect_str_eq(out.bytes, each->wanted, "%s %s gave %s", each->rows, each->flags, out.bytes);
        buffer_free(&out);
    }
}

static void expect_message(Case each, const char *kind) {
    Buffer out = read_case(each);
    const char *message = strstr(out.bytes, kind);
    cr_expect(message && strstr(message, each.wanted), "%.200s %s gave %.400s", each.rows, each.flags, out.bytes);
    buffer_free(&out);
}

Test(labels, known_headers_and_formats_need_no_flags) {
    const Case cases[] = {
        {"fen,centipawns\n%1,900.2\n%2,249.7\n%3,0.1\n%4,-450.4", "", SCORES},
        {"fen;Eval (pawns)\n%1;9\n%2;2,5\n%3;0\n%4;-4,5", "", SCORES},
        {"fen,eval\n%1,9\n%2,2.5\n%3,0\n%4,-4.5", "", SCORES},
        {"fen,ce\n%1,900\n%2,-250\n%3,0\n%4,450", "", SCORES},
        {"fen,nodes,score,is_quiet\n%1,7,900,1\n%2,7,250,1\n%3,7,0,0\n%4,7,(450),1", "", SCORES},
        {"fen,ply,Winner\n%1,30,white\n%2,31,white\n%3,32,draw\n%4,33,black", "", RESULTS},
        {"fen,ply,ending\n%1,30,1-0\n%2,31,1-0\n%3,32,1/2-1/2\n%4,33,0-1", "", RESULTS},
        {"pos,ply,result\n# a note\n%1,30,1,\n%2,31,1,\n%3,32,0.5,\n%4,33,0,", "", RESULTS},
        {"# fen,ply,result\n%1,30,1\n%2,31,1\n%3,32,0.5\n%4,33,0", "", RESULTS},
        {"fen ply result\n%1 30 1\n%2 31 1\n%3 32 0.5\n%4 33 0", "", RESULTS},
        {"fen,outcome\n%1,1\n%2,1\n%3,0\n%4,-1", "", RESULTS},
        {"before,fen,cp\n%3,%1,900\n%3,%2,250\n%1,%3,0\n%3,%4,-450", "", SCORES},
        {"fen,cp\n%1,900\n%2,250\neval,fen\n0.0,%3\n-4.5,%4", "", SCORES},
        {"My positions\n$1 900 1.0\n$2 250 1.0\n$3 0 0.5\n$4 -450 0.0", "", BOTH},
        {"$1 900 [1.0]\n$2 250 1-0\n$3 0 [0.5]\n$4 -450 0-1", "", BOTH},
        {"$1 7,900,1\n$2 7,250,1\n$3 7,0,0.5\n$4 7,-450,0", "", BOTH},
        {"fen,cp\n%1,\"1,250\"\n%4,\"-2,000\"", "", "1250/- -2000/- "},
        {"%1;1.250\n%2;250\n%4;-450\n%5;-1 100", "", "1250/- 250/- -450/- -1100/- "},
        {"eval,fen\n#4,%1\n# %2\n-450,%4", "", "31760/- -450/- "},
        {"%1;9.250\n%3;0.120", "", "925/- 12/- "},
    };
    expect_read(cases, COUNT_OF(cases));
}

// Each is refused as it stands, with the name of a flag, and is read rightly with the flags.
Test(labels, flags_decide_what_the_file_does_not) {
    const Case cases[] = {
        {"fen,depth,y\n%1,9,1\n%2,9,1\n%3,9,0.5\n%4,9,0", "--result-column y", RESULTS},
        {"pos,depth,y\n%1,9,900\n%2,9,250\n%3,9,0\n%4,9,-450", "--score-column 3", SCORES},
        {"fen,score,eval\n%1,1,900\n%2,1,250\n%3,0.5,0\n%4,0,-450", "--result-column score", BOTH},
        {"900,%1\n250,%2\n0,%3\n-450,%4", "--score-column 1", SCORES},
        {"%1,9,900,1\n%2,9,250,1\n%3,9,0,0.5\n%4,9,-450,0", "--score-column 3 --result-column 4", BOTH},
        {"%1,1,900\n%2,1,250\n%3,0.5,0\n%4,0,-450", "--result-column 2 --score-column 3", BOTH},
        {"$1 900 1\n$2 250 1\n$4 -450 0", "--score-column 2 --result-column 3", "900/1 250/1 -450/0 "},
        {"$1 7 [1]\n$2 8 [1]\n$3 0 [0.5]\n$4 2 [0]", "--score-column none", RESULTS},
        {"a,b,cp\n%3,%1,900\n%3,%2,250\n%1,%3,0\n%3,%4,-450", "--fen-column b", SCORES},
        {"%1 1\n%2 1\n%3 0\n%4 -1", "--result-values 1,0,-1", RESULTS},
        {"fen,result\n%1,1\n%2,-1\n%3,0\n%4,1", "--result-values 1,0,-1 --result-view mover", RESULTS},
        {"%1|900|2\n%2|250|0\n%3|0|1\n%4|-450|2", "--result-values 2,1,0 --result-view mover", BOTH},
        {"fen,wdl\n%1,W\n%2,L\n%3,D\n%4,W", "--result-values w,d,l --result-view mover", RESULTS},
        {"fen,score\n%1,1\n%2,1\n%3,0.5\n%4,0", "--result-column score", RESULTS},
        {"fen,score\n%1,900.2\n%2,249.7\n%3,0.1\n%4,-450.4", "--score-unit centipawns", SCORES},
        {"fen,eval\n%1,9\n%2,3\n%3,0\n%4,-5", "--score-unit pawns", "900/- 300/- 0/- -500/- "},
        {"%1,0.990099\n%3,0.5\n%4,0.090909", "--score-unit probability", "800/- 0/- -400/- "},
        {"fen,p\n%1,0.990099\n%3,0.5", "--score-column p --score-unit probability", "800/- 0/- "},
        {"%1;1,250\n%4;-2,000", "--decimal-mark point", "1250/- -2000/- "},
        {"%1;1,250\n%4;-2,500", "--decimal-mark comma", "125/- -250/- "},
    };
    expect_read(cases, COUNT_OF(cases));
    for (size_t i = 0; i < COUNT_OF(cases); i++) expect_message((Case){cases[i].rows, "", " --"}, "error: ");
}

Test(labels, a_refusal_names_its_cause) {
    const Case cases[] = {
        {"fen,WinProb\n%1,0.9\n%4,0.2", "", "chances of winning"},
        {"%1 [0.93]\n%3 [0.5]\n%4 [0.11]", "", "chances of winning"},
        {"fen,value\n%1,0.93\n%3,0.02\n%4,-0.8", "", "chances of winning"},
        {"%1,98\n%2,80\n%3,50\n%4,6", "", "may be percentages"},
        {"%1,31,1\n%2,32,1\n%3,33,0.5\n%4,34,0", "", "may be percentages or counts"},
        {"$1 900 | 1.0\n$3 0 | 0.5", "", "too large for a halfmove clock"},
        {"%1,9\n%2,3\n%3,0\n%4,-5", "", "too small for centipawns"},
        {"fen,cp\n%1,900", "--score-column eval", "the header has no column \"eval\""},
        {"%1,900", "--score-column eval", "there is no header"},
        {"fen,cp\n%1,900", "--result-column 3", "the header has only 2 columns"},
        {"%1,1", "--result-values 1,0", "three different values"},
        {"%1,1", "--result-values 1,0,0", "three different values"},
        {"%1,1", "--score-column 0", "a number from 1"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) expect_message(cases[i], "error: ");
}

Test(labels, a_comma_that_splits_a_number_costs_the_row) {
    expect_message((Case){"fen,cp\n%1,1,250\n%2,250", "", "line 2: the row has more fields than the header"},
                   "warning");
}

Test(labels, a_wrong_point_of_view_is_warned_of) {
    const char *const movers = "%1|900|1\n%2|-250|0\n%3|0|0.5\n%4|450|1", *const whites = "%1,900\n%2,250\n%4,-450";
    expect_message((Case){movers, "--result-view mover", "--score-view mover"}, "warning: ");
    expect_message((Case){movers, "--score-view mover", "--result-view mover"}, "warning: ");
    expect_message((Case){whites, "--score-view mover", "--score-view white"}, "warning: ");
    expect_message((Case){"%1,-900\n%2,-250\n%4,450\n%5,300", "", "on both sides' moves"}, "warning: ");
    expect_read(&(Case){movers, "--score-view mover --result-view mover", BOTH}, 1);
}

Test(labels, a_change_long_after_the_first_rows_is_refused) {
    const struct {
        const char *first, *last, *wanted;
    } cases[] = {{"%1,1\n%3,0\n", "%4,-1\n", "--result-values"},
                 {"%1,900\n%4,-450\n", "%2,2.5\n", "--score-unit"},
                 {"%1,900\n%4,-450\n", "%3,0.5\n", "--result-column"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Buffer rows = {0};
        for (int row = 0; row < 2600; row++) buffer_print(&rows, "%s", row < 2500 ? cases[i].first : cases[i].last);
        expect_message((Case){rows.bytes, "", cases[i].wanted}, "error: ");
        buffer_free(&rows);
    }
}

Test(labels, stats_says_how_it_read_each_column) {
    const char *path = file_of_rows("id,FEN,y,result\n7,%1,9.0,2\n8,%2,-2.5,0\n");
    expect_outcome(RUN(&ENROQUE_TUNE, "data", "stats", path, "--score-column", "y", "--score-view", "mover",
                       "--result-values", "2,1,0", "--result-view", "mover"),
                   STATUS_OK,
                   "column 1   \"id\": not read\n"
                   "column 2   \"FEN\": positions\n"
                   "column 3   \"y\": scores in pawns, for the side to move\n"
                   "column 4   \"result\": results as 2, 1 and 0 (win, draw, loss), for the side to move\n");
    expect_outcome(RUN(&ENROQUE_TUNE, "data", "stats", path, "--result-values", "2"), STATUS_USAGE, "three different");
}

Test(labels, the_flags_serve_every_command_that_reads_rows) {
    const char *path = file_of_rows("fen,ply,y\n%1,7,2\n%2,8,0\n%3,9,1\n%4,10,2\n");
    const char *weights = scratch_path("out.weights"), *net = scratch_path("out.net");
#define FLAGS "--result-column", "y", "--result-values", "2,1,0", "--result-view", "mover"
    expect_outcome(RUN(&ENROQUE_TUNE, "data", "convert", path, FLAGS), STATUS_OK, "B5K1 b - - 3 20 | - | 1.0\n");
#define FIT_WORDS                                                                                                      \
    "fit", "--no-match", path, "--method", "hill", "--evaluations", "2", "--threads", "1", "--out", weights
    expect_outcome(RUN(&ENROQUE_TUNE, FIT_WORDS), STATUS_FAILED, "--result-column");
    const Outcome fitted = RUN(&ENROQUE_TUNE, FIT_WORDS, FLAGS);
    cr_expect_eq(fitted.status, STATUS_OK, "%s", fitted.err);
#define TRAIN "train", "--no-match", path, "--epochs", "1", "--threads", "1", "--out", net
    expect_outcome(RUN(&ENROQUE_TUNE, TRAIN), STATUS_FAILED, "--result-column");
    expect_outcome(RUN(&ENROQUE_TUNE, TRAIN, FLAGS), STATUS_OK, "samples a second");
}
