// Solves a directmate as problemists want it: the key, the threat, the variations and the cooks.
#pragma once

#include "search/searcher.h"

typedef struct {
    Position position;
    int moves; // The stipulation, or 0 to take the shortest mate that is found.
    Milliseconds time;
} MateProblem;

typedef enum { PROBLEM_UNSOLVED, PROBLEM_HAS_NO_MATE, PROBLEM_MATES, PROBLEM_IS_MATED } ProblemOutcome;

typedef enum { KEY_UNCLASSIFIED, KEY_CHECKS, KEY_THREATENS, KEY_MAKES_ZUGZWANG } KeyKind;

typedef struct {
    int count;
    PrincipalVariation lines[MAX_MOVES];
} LineList;

typedef struct {
    ProblemOutcome outcome;
    int moves;                    // The stipulation that the rest refers to.
    PrincipalVariation main_line; // With PROBLEM_MATES, it starts with the key.
    KeyKind key_kind;
    PrincipalVariation threat; // As if the defender passed.
    // Each starts with a defence that stops the threat. The longest come first.
    LineList variations;
    int unsolved_defences; // Those whose line was not found in time.
    LineList cooks;        // Each starts with another key.
    bool has_all_cooks;    // Every other first move is proved to fail.
} MateSolution;

// The request gives the searches their settings. Its position and limits are not used.
void mate_problem_solve(const MateProblem *problem, Searcher *searcher, SearchRequest request, MateSolution *solution);
