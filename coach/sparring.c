#include "coach/sparring.h"

#include "boards/chess/moves.h"
#include "coach/partner.h"
#include "optim/fuzzy_text.h"

enum { LONGEST_TAKEBACK = 10 };

struct Sparring {
    Store store;
    Profile *profile; // As it was when the game began.
    Turns turns;
    Journal journal;
    Buffer journal_path;
    bool has_journal, has_decision;
    Decision decision;
    Milliseconds last_move_time;
    char path[];
};

Sparring *sparring_open(Store store, Error *error) {
    const size_t path_size = strlen(store.path) + 1;
    Sparring *sparring = calloc(1, sizeof *sparring + path_size);
    if (!sparring) {
        error_set(error, "out of memory");
        return NULL;
    }
    store.path = memcpy(sparring->path, store.path, path_size);
    sparring->store = store;
    if ((sparring->profile = store_update(&store, NULL, NULL, error))) return sparring;
    free(sparring);
    return NULL;
}

static void close_journal(Sparring *sparring) {
    Error error;
    if (sparring->has_journal && !journal_close(&sparring->journal, &error)) warn(sparring->store.warnings, &error);
    sparring->has_journal = false;
}

void sparring_close(Sparring *sparring) {
    if (!sparring) return;
    close_journal(sparring);
    profile_destroy(sparring->profile);
    buffer_free(&sparring->journal_path);
    free(sparring->turns.items);
    free(sparring);
}

const char *sparring_path(const Sparring *sparring) { return sparring->path; }

static bool leads_to(const Position *from, const Position *to) {
    MoveList moves;
    moves_list(&from->board, &moves);
    for (int i = 0; i < moves.count; i++) {
        Position next;
        position_play(&next, from, moves.moves[i]);
        if (next.key == to->key) return true;
    }
    return false;
}

// How many of the game's turns came before the position: all, fewer after a takeback, or none in a new game.
static int turns_before(const Turns *turns, const Position *position) {
    for (int count = turns->count; count > max_int(turns->count - LONGEST_TAKEBACK, 0) && count < MOST_TURNS; count--)
        if (leads_to(&turns->items[count - 1].position, position)) return count;
    return 0;
}

// If the profile has been damaged meanwhile, play goes on under the one in hand, and the journals wait for its repair.
static void start_game(Sparring *sparring) {
    close_journal(sparring);
    sparring->turns.count = 0;
    Error error;
    Profile *profile = store_update(&sparring->store, NULL, NULL, &error);
    if (!profile) {
        warn(sparring->store.warnings, &error);
        return;
    }
    profile_destroy(sparring->profile);
    sparring->profile = profile;
}

Report sparring_think(Sparring *sparring, Searcher *searcher, const SearchRequest *request) {
    const int count = turns_before(&sparring->turns, &request->game->position);
    if (count == 0 && !(request->signals && request->signals->pondering)) start_game(sparring);
    const Occasion occasion = {
        searcher, request, sparring->profile, sparring->turns.items, count, sparring->store.random};
    partner_decide(&occasion, &sparring->decision);
    sparring->has_decision = true;
    return sparring->decision.report;
}

static bool journal_turn(Sparring *sparring, const SparringTurn *turn, Error *error) {
    if (!turns_put(&sparring->turns, turn, error)) return false;
    if (turn->index == 0)
        sparring->has_journal =
            store_open_journal(&sparring->store, &sparring->journal_path, &sparring->journal, error);
    if (!sparring->has_journal) return turn->index > 0;
    Buffer record = {0};
    turn_write(&record, turn);
    const bool written = journal_append(&sparring->journal, &record, error);
    buffer_free(&record);
    // With a move missing, the later ones could not be read back.
    if (!written) close_journal(sparring);
    return written;
}

static void describe(const Sparring *sparring, Buffer *remark) {
    const Decision *decision = &sparring->decision;
    const FuzzySystem *strategy = &sparring->profile->strategy;
    buffer_print(remark, "coach: strength %d, by ", decision->elo);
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
    SparringTurn *turn = &sparring->decision.turn;
    if (turn->index == 0 && sparring->turns.count > 0) start_game(sparring);
    turn->is_retry = turn->index < sparring->turns.count;
    turn->seconds = turn->index ? (int)min_int64((clock_now() - sparring->last_move_time) / 1000, LONGEST_THOUGHT) : 0;
    sparring->last_move_time = clock_now();
    Error error;
    if (!journal_turn(sparring, turn, &error)) warn(sparring->store.warnings, &error);
    return true;
}

void sparring_withdraw(Sparring *sparring) { sparring->has_decision = false; }
