#include "coach/sparring/sparring.h"

#include "coach/sparring/move_choice.h"
#include "optim/fuzzy/fuzzy_text.h"

struct Sparring {
    ProfileFile file;
    Profile *profile; // As it was when the game began.
    int rating;
    MoveLog move_log;
    Journal journal;
    Buffer journal_path;
    bool has_journal, has_decision;
    bool expects_new_game; // The GUI has said so.
    // A step back in the game may be a GUI's analysis. It is a takeback, and journalled, once play goes on from it.
    bool has_step_back, confirms_step_back;
    LoggedMove step_back;
    Decision decision;
    Milliseconds last_move_time;
    char path[];
};

Sparring *sparring_open(ProfileFile file, Error *error) {
    const size_t path_size = strlen(file.path) + 1;
    Sparring *sparring = calloc(1, sizeof *sparring + path_size);
    if (!sparring) return FAIL_WITH(NULL, error, "out of memory");
    file.path = memcpy(sparring->path, file.path, path_size);
    sparring->file = file;
    if ((sparring->profile = profile_file_update(&file, NULL, NULL, error))) return sparring;
    free(sparring);
    return NULL;
}

static void close_journal(Sparring *sparring) {
    Error error;
    if (sparring->has_journal && !journal_close(&sparring->journal, &error)) warn(sparring->file.warnings, &error);
    sparring->has_journal = false;
}

void sparring_close(Sparring *sparring) {
    if (!sparring) return;
    if (sparring->has_journal) sparring_finish(sparring, RESULT_UNKNOWN);
    profile_destroy(sparring->profile);
    buffer_free(&sparring->journal_path);
    free(sparring->move_log.items);
    free(sparring);
}

const char *sparring_path(const Sparring *sparring) { return sparring->path; }

const char *sparring_journal_path(const Sparring *sparring) {
    return sparring->has_journal ? sparring->journal_path.bytes : NULL;
}
void sparring_set_rating(Sparring *sparring, int rating) { sparring->rating = rating; }

static bool leads_to(const Position *from, const Position *to) { return move_between(from, to) != NO_MOVE; }

// How many of the engine's moves came before the position: all, fewer after a step back, or none in a new game.
static int moves_before(const Sparring *sparring, const Position *position) {
    const MoveLog *move_log = &sparring->move_log;
    const int fewest = sparring->expects_new_game ? max_int(move_log->count, 1) : 1;
    for (int count = move_log->count; count >= fewest && count < MAX_LOGGED_MOVES; count--)
        if (leads_to(&move_log->items[count - 1].position, position)) return count;
    return 0;
}

void sparring_expect_new_game(Sparring *sparring) {
    sparring->expects_new_game = true;
    sparring->has_step_back = false;
}

bool sparring_is_players_turn(const Sparring *sparring, const Position *position) {
    for (int i = 0; i < sparring->move_log.count && !sparring->expects_new_game; i++)
        if (sparring->move_log.items[i].position.key == position->key) return true;
    return false;
}

static bool take_rating(void *context, Profile *profile, Error *error) {
    (void)error;
    const Sparring *sparring = context;
    if (sparring->rating) profile_guess_level(profile, sparring->rating);
    return true;
}

// If the profile has been damaged meanwhile, play goes on with the loaded one, and the journals wait for its repair.
static void start_game(Sparring *sparring) {
    close_journal(sparring);
    sparring->move_log.count = 0;
    sparring->has_step_back = false;
    Error error;
    Profile *profile = profile_file_update(&sparring->file, take_rating, sparring, &error);
    if (!profile) {
        warn(sparring->file.warnings, &error);
        return;
    }
    profile_destroy(sparring->profile);
    sparring->profile = profile;
}

static bool journal_move(Sparring *sparring, const LoggedMove *move, Error *error) {
    if (!move_log_put(&sparring->move_log, move, error)) return false;
    if (move->index == 0)
        sparring->has_journal =
            profile_file_open_journal(&sparring->file, &sparring->journal_path, &sparring->journal, error);
    if (!sparring->has_journal) return move->index > 0; // A failure to open it is reported only once.
    Buffer bytes = {0};
    logged_move_write(&bytes, move);
    const bool written = journal_append(&sparring->journal, &bytes, error);
    buffer_free(&bytes);
    // With a move missing, the later ones could not be read back.
    if (!written) close_journal(sparring);
    return written;
}

static void record(Sparring *sparring, const LoggedMove *move) {
    Error error;
    if (!journal_move(sparring, move, &error)) warn(sparring->file.warnings, &error);
}

// The last move is journalled again, with a score that tells the result. A first move would start another journal.
void sparring_finish(Sparring *sparring, Result result) {
    if (result != RESULT_UNKNOWN && sparring->move_log.count > 1) {
        LoggedMove last = sparring->move_log.items[sparring->move_log.count - 1];
        const Score win = result == loss_for(last.before.board.side) ? -SCORE_MATE : SCORE_MATE;
        last.score_after = result == RESULT_DRAW ? SCORE_DRAW : win;
        record(sparring, &last);
    }
    start_game(sparring);
}

// Pondering must change nothing, since its position may never come.
SearchResult sparring_choose_move(Sparring *sparring, Searcher *searcher, const SearchRequest *request) {
    const Position *position = &request->game->position;
    const bool ponders = request->signals && request->signals->pondering;
    int count = moves_before(sparring, position);
    const bool goes_on = count > 0 && count == sparring->move_log.count;
    sparring->confirms_step_back =
        !goes_on && sparring->has_step_back && leads_to(&sparring->step_back.position, position);
    if (sparring->confirms_step_back)
        count = sparring->step_back.index;
    else if (count == 0 && !ponders)
        start_game(sparring);
    const SparringContext context = {.searcher = searcher,
                                     .request = request,
                                     .profile = sparring->profile,
                                     .earlier = sparring->move_log.items,
                                     .move_count = count,
                                     .random = sparring->file.random};
    decide_sparring_move(&context, &sparring->decision);
    // The move of the step back comes before this one, though it is not journalled yet.
    if (sparring->confirms_step_back) sparring->decision.move.index++;
    sparring->has_decision = true;
    return sparring->decision.result;
}

static void describe(const Sparring *sparring, Buffer *remark) {
    const Decision *decision = &sparring->decision;
    const FuzzySystem *strategy = &sparring->profile->strategy;
    buffer_print(remark, "coach: strength %d, by ", decision->move.elo);
    if (decision->rule < 0) {
        buffer_print(remark, "no rule");
        return;
    }
    buffer_print(remark, "rule %d: ", decision->rule + 1);
    fuzzy_write_rule(remark, strategy, &strategy->rules[decision->rule]);
}

bool sparring_commit(Sparring *sparring, Buffer *remark) {
    if (!sparring->has_decision) return false;
    sparring->has_decision = false;
    describe(sparring, remark);
    LoggedMove *move = &sparring->decision.move;
    if (move->index == 0 && sparring->move_log.count > 0) start_game(sparring);
    if (sparring->confirms_step_back) record(sparring, &sparring->step_back);
    sparring->expects_new_game = false;
    move->is_retry = move->index < sparring->move_log.count;
    sparring->has_step_back = move->is_retry;
    move->seconds =
        move->index ? (int)min_int64((clock_now() - sparring->last_move_time) / 1000, MAX_THINKING_TIME) : 0;
    sparring->last_move_time = clock_now();
    if (sparring->has_step_back)
        sparring->step_back = *move;
    else
        record(sparring, move);
    return true;
}

void sparring_withdraw(Sparring *sparring) { sparring->has_decision = false; }
