#include "tune/cluster.h"

#include <stdlib.h>

// Launchers tell their processes through the environment.
static bool launched_with_others(void) {
    static const char *const SIZES[] = {"OMPI_COMM_WORLD_SIZE", "PMI_SIZE", "SLURM_STEP_NUM_TASKS"};
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        const char *text = getenv(SIZES[i]);
        int64_t size = 0;
        if (text && text_to_integer(text_of(text), &size) && size > 1) return true;
    }
    return false;
}

#ifdef WITH_MPI
#include <mpi.h>

bool cluster_join(Cluster *cluster, Error *error) {
    *cluster = (Cluster){0};
    if (!launched_with_others()) return true;
    int granted = 0, size = 1;
    if (MPI_Init_thread(NULL, NULL, MPI_THREAD_FUNNELED, &granted) != MPI_SUCCESS)
        return FAIL(error, "MPI did not start");
    MPI_Comm_rank(MPI_COMM_WORLD, &cluster->rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    cluster->others = size - 1;
    if (cluster->others) return true;
    MPI_Finalize();
    return FAIL(error, "the launcher started several processes, but MPI did not connect them");
}

void cluster_leave(const Cluster *cluster, bool failed) {
    if (!cluster->others) return;
    if (failed) MPI_Abort(MPI_COMM_WORLD, 1);
    MPI_Finalize();
}

void cluster_sum(const Cluster *cluster, double values[], size_t count) {
    if (cluster->others) MPI_Allreduce(MPI_IN_PLACE, values, (int)count, MPI_DOUBLE, MPI_SUM, MPI_COMM_WORLD);
}

void cluster_all_gather(const Cluster *cluster, Buffer *bytes) {
    if (!cluster->others) return;
    Buffer pooled = {.failed = bytes->failed};
    for (int rank = 0; rank <= cluster->others; rank++) {
        uint64_t size = bytes->size;
        MPI_Bcast(&size, 1, MPI_UINT64_T, rank, MPI_COMM_WORLD);
        char *part = rank == cluster->rank ? bytes->bytes : malloc(size + 1);
        if (size && !part) MPI_Abort(MPI_COMM_WORLD, 1);
        if (size) MPI_Bcast(part, (int)size, MPI_BYTE, rank, MPI_COMM_WORLD);
        buffer_append(&pooled, part, size);
        if (rank != cluster->rank) free(part);
    }
    buffer_free(bytes);
    *bytes = pooled;
}

#else

bool cluster_join(Cluster *cluster, Error *error) {
    *cluster = (Cluster){0};
    return !launched_with_others() || FAIL(error, "this build has no MPI: build it with \"make MPI=1\"");
}

// Without MPI there is one process, so these have nothing to do.
void cluster_leave(const Cluster *cluster, bool failed) { (void)cluster, (void)failed; }
void cluster_all_gather(const Cluster *cluster, Buffer *bytes) { (void)cluster, (void)bytes; }
// NOLINTNEXTLINE(readability-non-const-parameter): with MPI it writes them.
void cluster_sum(const Cluster *cluster, double values[], size_t count) { (void)cluster, (void)values, (void)count; }

#endif
