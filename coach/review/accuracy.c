#include "coach/review/accuracy.h"

#include <math.h>

enum { PLIES_FOR_EACH_IN_A_WINDOW = 10, LEAST_WINDOW = 2, GREATEST_WINDOW = 8 };

static double white_percent(const PlayedGame *game, int moves) {
    return 100 * verdict_chances(clamp_int(game->scores[moves], -GREATEST_LEAD, GREATEST_LEAD));
}

static double accuracy_of_move(double percent_lost) {
    return percent_lost <= 0 ? 100 : clamp_real(103.1668 * exp(-0.04354 * percent_lost) - 3.1669 + 1, 0, 100);
}

// A move counts for more where the chances swing: by their standard deviation in the window that it ends.
static double weight_of_move(const PlayedGame *game, int ply) {
    const int size = clamp_int(game->move_count / PLIES_FOR_EACH_IN_A_WINDOW, LEAST_WINDOW, GREATEST_WINDOW);
    const int first = max_int(ply + 2 - size, 0);
    double sum = 0, squares = 0;
    for (int moves = first; moves < first + size; moves++) {
        sum += white_percent(game, moves);
        squares += pow(white_percent(game, moves), 2);
    }
    return clamp_real(sqrt(fmax(squares / size - pow(sum / size, 2), 0)), 0.5, 12);
}

// It lies midway between the weighted mean and the harmonic mean of the moves' accuracies.
double game_accuracy(const PlayedGame *game, Color side) {
    double weighted = 0, weights = 0, reciprocals = 0, count = 0;
    for (int ply = played_game_mover(game, 0) != side; ply < game->move_count; ply += 2) {
        const double white_loss = white_percent(game, ply) - white_percent(game, ply + 1);
        const double accuracy = accuracy_of_move(side == WHITE ? white_loss : -white_loss),
                     weight = weight_of_move(game, ply);
        weighted += weight * accuracy;
        weights += weight;
        reciprocals += 1 / fmax(accuracy, 1);
        count++;
    }
    return count > 0 ? (weighted / weights + count / reciprocals) / 2 : NAN;
}
