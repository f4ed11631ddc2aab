// A normal distribution round zero, by its covariance matrix and that matrix's Cholesky factor.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "base/random.h"

// The caller owns the matrices. Each keeps its lower triangle, row by row, or else only its diagonal.
typedef struct {
    int size;
    bool is_diagonal;
    double *covariance, *factor;
} Gaussian;

size_t gaussian_matrix_size(int size, bool is_diagonal);

// Makes it the standard normal distribution.
void gaussian_reset(const Gaussian *gaussian);

// Returns the sample's squared Mahalanobis length.
double gaussian_draw(const Gaussian *gaussian, Random *random, double sample[]);

// The standard normal vector from which that sample would come.
void gaussian_whiten(const Gaussian *gaussian, const double sample[], double whitened[]);

// These three change the covariance, and `gaussian_factorise` must follow.
void gaussian_scale(const Gaussian *gaussian, double factor);
void gaussian_add(const Gaussian *gaussian, double weight, const double vector[]);     // Its outer product.
double gaussian_limit(const Gaussian *gaussian, int index, double least, double most); // Returns the new deviation.

// False if the covariance is not positive definite.
bool gaussian_factorise(const Gaussian *gaussian);
