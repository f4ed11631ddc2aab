#include "engine/bench.h"

#include <inttypes.h>

#include "boards/chess/notation/notation.h"
#include "eval/endgame/bitbases.h"

const char *const BENCH_POSITIONS[] = {
    START_FEN,
    "r1bqk1nr/ppp3bp/2np2p1/5p2/3p4/P3PN1P/1PP2PPB/RN1QKB1R w KQkq - 0 8",
    "rnbq1rk1/ppp3b1/3ppn1p/5pp1/2BP4/P1N1PN1P/1PP2PPB/R2Q1RK1 b - - 1 10",
    "r1b2k1r/ppp3bp/2n1pq2/7Q/2pP4/P1N1P1P1/1P3P1P/R3KB1R w KQ - 0 13",
    "r2q1rk1/pppb1pb1/4p1pp/n7/3PP2P/P1N2NP1/QP3P2/R1BR2K1 b - - 2 15",
    "r1rq2k1/1p1bbpp1/2n1p2p/8/p2P4/P1nBPN1P/1Q1B1PP1/R1R3K1 w - - 0 18",
    "r2q1rk1/1b4p1/1p1bpn1p/pP6/2PB1P2/P2B3P/2QN2P1/R4RK1 b - - 0 20",
    "1r5k/2q2p1p/1r1b3p/p1p2P2/3nN3/P4NP1/2P1Q2P/R4RK1 w - - 3 23",
    "5rk1/2r2npp/Bp6/p7/4R3/8/PP4PP/3R2K1 b - - 0 25",
    "r3r1k1/1pbb4/p6p/3p2p1/P2N1p2/1PP4P/3B1PP1/R3RK2 w - - 0 28",
    "2r3k1/2r2pp1/p2np2p/1p1p4/P2P2P1/1PP1R2P/1NR2P2/6K1 b - - 1 30",
    "2r5/5pkp/3q2p1/p2pR3/1p1P4/3P1Q1P/P1r2PP1/4RK2 w - - 8 33",
    "3r2k1/4R1p1/1p1P4/p4p2/2r5/Pb1R3P/1P3PP1/6K1 b - - 1 35",
    "3r2k1/3q3p/1p1Np1p1/p3P3/Pn5P/1P4P1/8/2RQ2K1 w - - 1 38",
    "3r2k1/2r4p/8/4qp2/3p1R2/PPpQn1P1/2N1P2P/2R3K1 b - - 3 40",
    "6k1/2B3p1/7p/2p5/2nb2P1/r3pK2/7P/1R3N2 w - - 0 43",
    "2r3k1/p5pp/3q4/4pp2/2p5/4QB2/5K2/2R5 b - - 1 45",
    "3r3k/7p/1p6/p4B1p/1b3P2/6P1/8/5K2 w - - 0 48",
    "1R5b/7k/7p/2nN2p1/5P2/4K3/7P/8 b - - 11 50",
    "7r/2r1kp2/2Pp3q/p2Q1P2/1p2P3/1P4R1/2R3K1/8 w - - 7 53",
    "8/3r1pk1/1b5p/p7/1p2B1P1/4P3/P3KR2/8 b - - 3 55",
    "5R2/8/8/2K5/6k1/5p2/3r4/8 w - - 4 58",
    "6k1/3Q4/5ppp/4p1n1/2K5/6q1/8/8 b - - 3 60",
    NULL,
};

// A process computes them only once, so their time is no part of the search's speed.
static void compute_bitbases(const Signals *signals) {
    static const char *const LEADING_TO_ALL[] = {"k7/p7/8/8/8/8/P7/K7 w - -", "k7/8/8/8/8/8/PP6/K7 w - -"};
    for (size_t i = 0; i < COUNT_OF(LEADING_TO_ALL); i++) {
        Position position;
        Error error;
        if (!fen_parse(text_of(LEADING_TO_ALL[i]), CASTLING_UNKNOWN, &position, &error)) continue;
        while (!(signals && signals->stop) && bitbases_advance(&position.board, BITBASE_WDL) == BITBASES_UNFINISHED)
            continue;
    }
}

BenchResult bench_run(Engine *engine, Limits limits, const Signals *signals, UciOutput *out) {
    compute_bitbases(signals);
    BenchResult result = {0};
    double seconds = 0;
    for (size_t i = 0; BENCH_POSITIONS[i] && !(signals && signals->stop); i++) {
        Position position;
        Error error;
        if (!fen_parse(text_of(BENCH_POSITIONS[i]), CASTLING_UNKNOWN, &position, &error)) continue;
        const Game game = game_from(&position);
        engine_clear(engine);

        const double started = clock_seconds();
        limits.start = clock_now();
        SearchRequest request = engine_request(engine, &game, limits);
        request.signals = signals;
        const SearchResult search = searcher_run(engine->searcher, &request);
        seconds += clock_seconds() - started;
        result.nodes += search.nodes;
        uci_output_print(out, "%2zu  %-7s %10" PRIu64 "  %s\n", i + 1,
                         move_to_san(&position.board, search_result_best_move(&search)).text, search.nodes,
                         BENCH_POSITIONS[i]);
    }
    result.nodes_per_second = seconds > 0 ? (uint64_t)((double)result.nodes / seconds) : 0;
    uci_output_print(out, "%" PRIu64 " nodes %" PRIu64 " nps\n", result.nodes, result.nodes_per_second);
    return result;
}
