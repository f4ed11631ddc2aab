// The MPI processes of one run. They all run the same steps, share out the work of each, and gather its results.
// A zeroed cluster is this process alone. Only the thread that joined may call.
#pragma once

#include "base/buffer.h"
#include "base/error.h"

typedef struct {
    int rank, others;
} Cluster;

// It fails if this is one of several processes but the build has no MPI.
bool cluster_join(Cluster *cluster, Error *error);

// After a failure it ends the other processes too, which would otherwise wait for ever.
void cluster_leave(const Cluster *cluster, bool failed);

// Each process gives its values, and gets the sums.
void cluster_sum(const Cluster *cluster, double values[], size_t count);

// Each process gives its bytes, and gets those of all, in the order of their ranks.
void cluster_all_gather(const Cluster *cluster, Buffer *bytes);

// The root process (rank 0) prints the messages and writes the files.
static inline bool cluster_is_root(const Cluster *cluster) { return cluster->rank == 0; }

// Gives every process the root's value.
static inline double cluster_broadcast(const Cluster *cluster, double value) {
    double shared = cluster_is_root(cluster) ? value : 0;
    cluster_sum(cluster, &shared, 1);
    return shared;
}

// No process returns before all have called it.
static inline void cluster_barrier(const Cluster *cluster) { cluster_broadcast(cluster, 0); }

static inline bool cluster_any(const Cluster *cluster, bool holds) {
    double count = holds;
    cluster_sum(cluster, &count, 1);
    return count > 0;
}
