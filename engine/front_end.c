#include "engine/front_end.h"

bool front_end_init(FrontEnd *front_end, OutputSink sink, Error *error) {
    front_end->sparring = NULL;
    uci_output_init(&front_end->output, sink);
    return engine_init(&front_end->engine, error);
}

void front_end_free(FrontEnd *front_end) {
    sparring_close(front_end->sparring);
    engine_free(&front_end->engine);
    uci_output_destroy(&front_end->output);
}

void front_end_start_game(FrontEnd *front_end) {
    if (front_end->sparring) sparring_expect_new_game(front_end->sparring);
    engine_start_game(&front_end->engine);
}

void front_end_conclude_search(FrontEnd *front_end, bool was_played) {
    if (!front_end->sparring) return;
    if (!was_played) sparring_withdraw(front_end->sparring);
    Buffer remark = {0};
    if (sparring_commit(front_end->sparring, &remark))
        warn_that(front_end->engine.notices, "%s", buffer_text(&remark).start);
    buffer_free(&remark);
}

// A search on the player's turn is a hint, which the engine gives itself.
static bool coach_accepts(const void *sparring, const Position *position) {
    return !sparring_is_players_turn(sparring, position);
}

static SearchResult coach_choose(void *sparring, Searcher *searcher, const SearchRequest *request) {
    return sparring_choose_move(sparring, searcher, request);
}

// The engine's warnings may be sent elsewhere later.
static void pass_on_warning(void *engine, const Error *problem) { warn(((Engine *)engine)->warnings, problem); }

bool on_coach_profile(FrontEnd *front_end, OptionValue value) {
    if (option_paths_equal(front_end->sparring ? sparring_path(front_end->sparring) : NULL, value.text)) return true;
    Engine *engine = &front_end->engine;
    const ProfileFile file = {value.text, &engine->random, {pass_on_warning, engine}, NULL};
    Sparring *sparring = value.text ? sparring_open(file, value.error) : NULL;
    if (value.text && !sparring) return false;
    sparring_close(front_end->sparring);
    front_end->sparring = sparring;
    if (sparring) sparring_set_rating(sparring, engine->settings.opponent_elo);
    engine->chooser = sparring ? (MoveChooser){coach_accepts, coach_choose, sparring} : (MoveChooser){0};
    return true;
}

// The value is a title, a rating, "human" or "computer", and a name. The first two may be "none".
bool on_opponent(FrontEnd *front_end, OptionValue value) {
    enum { HIGHEST_BELIEVED = 5000 };
    Text words = text_of(value.text ? value.text : "none none");
    text_next_word(&words);
    const Text rating = text_next_word(&words);
    int64_t elo = 0;
    if (!text_is(rating, "none") && !text_to_integer(rating, &elo))
        return FAIL(value.error, "takes a title, a rating and a name, as in \"none 1500 human Ann\", not \"%.*s\"",
                    TEXT_QUOTED(text_of(value.text ? value.text : "")));
    front_end->engine.settings.opponent_elo = (int)clamp_int64(elo, 0, HIGHEST_BELIEVED);
    if (front_end->sparring) sparring_set_rating(front_end->sparring, front_end->engine.settings.opponent_elo);
    return true;
}

bool on_log_file(FrontEnd *front_end, OptionValue value) {
    return uci_output_set_log(&front_end->output, value.text, value.error);
}
