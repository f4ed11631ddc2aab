// CMA-ES for a problem with `contrast`. Games are too noisy to rank a population, and the usual updates then follow
// chance. So the samples play each other in pairs, the mean moves by dual averaging, and the covariance is diagonal and
// learns slowly.
#pragma once

#include "optim/method.h"

// In doubles.
size_t cmaes_games_state_size(const Problem *problem);

void cmaes_games_start(Optimiser *optimiser);
void cmaes_games_step(Optimiser *optimiser);
