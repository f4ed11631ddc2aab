#include "search/mate/proof_node.h"

#include "base/hash.h"
#include "boards/chess/movegen.h"

// To call a repetition a disproof would make stored results depend on the path (the graph history interaction). So a
// repetition is only put off until all else has failed.
enum { REPETITION_PROOF_NUMBER = 1 << 20 };

// In bits: a node that took as many nodes as one expansion is worth depth 0.
enum { EXPANSION_BITS = 5 };

void proof_search_set_game(ProofSearch *search, const Game *game, Color attacker) {
    search->attacker = attacker;
    search->salt = hash_bytes(&attacker, sizeof attacker);
    search->drawn_count = 0;
    for (int i = 0; i < game->past_count; i++)
        for (int earlier = 0; earlier < i; earlier++) {
            if (game->past[earlier] != game->past[i]) continue;
            search->drawn[search->drawn_count++] = game->past[i];
            search->salt += hash_bytes(&game->past[i], sizeof(Key));
            break;
        }
}

// The halfmove clock is part of the position only where the fifty-move rule is within reach.
static Key proof_key(const ProofSearch *search, const Position *position, int depth) {
    const Key key = position->key ^ search->salt;
    if (position->halfmove_clock + depth <= FIFTY_MOVE_PLIES) return key;
    return key ^ hash_bytes(&position->halfmove_clock, sizeof position->halfmove_clock);
}

static ProofNumbers numbers_for(bool attacker_to_move, ProofNumber proof, ProofNumber disproof) {
    return attacker_to_move ? (ProofNumbers){proof, disproof, 0} : (ProofNumbers){disproof, proof, 0};
}

static bool mate_is_impossible(const ProofSearch *search, const Position *position) {
    for (int i = 0; i < search->drawn_count; i++)
        if (search->drawn[i] == position->key) return true;
    return position->halfmove_clock >= FIFTY_MOVE_PLIES || !bits_several(position->board.by_color[search->attacker]) ||
           board_has_insufficient_material(&position->board);
}

static bool repeats_line(const ProofSearch *search, const Position *position, int ply) {
    for (int back = 4; back <= min_int(position->halfmove_clock, ply); back += 2)
        if (search->line[ply - back] == position->key) return true;
    return false;
}

// Every defence must be answered, and each flight square of the king makes the answers harder to find. Helper threads
// add noise, so that they look at other moves first.
static ProofNumber guess_proof_number(const ProofSearch *search, const Position *position, int defences) {
    const Board *board = &position->board;
    const Bitboard flights = king_attacks(board_king(board, board->side)) & ~board->by_color[board->side] &
                             ~attacks_against(board, board->side);
    const ProofNumber guess = (ProofNumber)(defences * (1 + bits_count(flights)));
    return guess + (ProofNumber)bits_scale(position->key * (Key)search->thread_index, guess);
}

static ProofNumbers first_numbers(const ProofSearch *search, const Position *position, int ply, int depth) {
    const bool attacks = attacker_moves(search, position);
    const ProofNumbers disproved = numbers_for(attacks, PROOF_INFINITE, 0);
    if (!attacks && position->checkers && movegen_count(&position->board) == 0)
        return proved_numbers(search, position, 0);
    if (depth == 0 || mate_is_impossible(search, position)) return disproved;

    const ProofEntry entry = tt_probe_proof(search->tt, proof_key(search, position, depth));
    if (entry.proved_depth <= depth) return proved_numbers(search, position, entry.proved_depth);
    if (entry.disproved_depth >= depth) return disproved;
    if (repeats_line(search, position, ply)) return numbers_for(attacks, REPETITION_PROOF_NUMBER, 1);
    if (entry.delta) return (ProofNumbers){entry.phi, entry.delta, 0};
    if (attacks) return numbers_for(attacks, 1, 1);
    const int defences = movegen_count(&position->board);
    return defences ? numbers_for(attacks, guess_proof_number(search, position, defences), 1) : disproved;
}

void proof_node_expand(ProofSearch *search, ProofNode *node) {
    MoveList *moves = &node->moves;
    search->line[node->ply] = node->position->key;
    for (int i = 0; i < moves->count && node->depth > 1; i++)
        tt_prefetch(search->tt, position_likely_key(node->position, moves->moves[i]) ^ search->salt);
    for (int i = 0; i < moves->count; i++) {
        Position child;
        position_play(&child, node->position, moves->moves[i]);
        search->uncounted_moves = (search->uncounted_moves + 1) % MOVES_IN_A_NODE;
        if (search->uncounted_moves == 0) node_counter_add(search->counter);
        node->children[i] = first_numbers(search, &child, node->ply + 1, node->depth - 1);
        // After a longer mate the attacker looks on for a shorter one.
        if (node->children[i].delta == 0 && node->children[i].mate_depth == 0) moves->count = i + 1;
    }
}

void proof_node_store(const ProofSearch *search, const ProofNode *node, ProofNumbers numbers, uint64_t nodes) {
    const Key key = proof_key(search, node->position, node->depth);
    ProofEntry entry = tt_probe_proof(search->tt, key);
    entry.worth = max_int(entry.worth, bits_highest(nodes + 1) - EXPANSION_BITS);
    if (proves_mate(search, node->position, numbers)) {
        entry.proved_depth = min_int(entry.proved_depth, numbers.mate_depth);
        // A lost proof is dear, since the mate's line is read from the TT.
        entry.worth = max_int(entry.worth, numbers.mate_depth / 2 + 1);
    } else if (numbers.phi && numbers.delta) {
        entry.phi = numbers.phi;
        entry.delta = numbers.delta;
    } else {
        entry.phi = entry.delta = 0;
        entry.disproved_depth = max_int(entry.disproved_depth, node->depth);
    }
    tt_store_proof(search->tt, key, entry);
}

int proof_node_stored_mate(const ProofSearch *search, const ProofNode *node) {
    return tt_probe_proof(search->tt, proof_key(search, node->position, node->depth)).proved_depth;
}
