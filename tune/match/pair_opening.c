#include "tune/match/pair_opening.h"

#include "search/openings/random_opening.h"

// Judged openings are near level, so that the players decide the result. The others are short, for the same reason.
enum { OPENING_MARGIN = 120, UNJUDGED_OPENING_PLIES = 4, PLIES_AFTER_BOOK = 2 };

static PairOpening chess_opening(Position start) {
    PairOpening opening = {.first_seats = 1U << WHITE};
    chess_set(&opening.state, &start);
    return opening;
}

// The moves are played, since a position of the line may come again.
static PairOpening opening_after(const BookLine *line) {
    PairOpening opening = chess_opening(line->start);
    opening.book_line = line;
    for (int ply = 0; ply < line->length; ply++) CHESS_RULES.play(&opening.state, &opening.state, line->moves[ply]);
    return opening;
}

PairOpening pair_opening_level(OpeningJudge judge, Random *random) {
    return chess_opening(opening_draw(judge.searcher, judge.tunables, random, OPENING_MARGIN));
}

PairOpening pair_opening_from_book(const Openings *book, uint64_t number, OpeningJudge judge, Random *random) {
    const Position *end = &book->positions[number % book->count];
    if (number >= book->count)
        return chess_opening(
            opening_draw_from(end, PLIES_AFTER_BOOK, judge.searcher, judge.tunables, random, OPENING_MARGIN));
    return book->lines[number] ? opening_after(book->lines[number]) : chess_opening(*end);
}

PairOpening pair_opening_unjudged(const Rules *rules, Random *random) {
    PairOpening opening = {.state = rules_start(rules)};
    State *state = &opening.state;
    if (rules->shuffle) rules->shuffle(state, random);
    for (int plies = UNJUDGED_OPENING_PLIES + random_below(random, rules->player_count);
         plies > 0 && !rules_is_over(rules, state); plies--)
        rules->play(state, state, rules_random_move(rules, state, random));
    const int first_seat = random_below(random, rules->player_count);
    for (int i = 0; i < rules->player_count; i += 2)
        opening.first_seats |= 1U << (first_seat + i) % rules->player_count;
    return opening;
}
