#include "optim/methods/gaussian.h"

size_t gaussian_matrix_size(int size, bool is_diagonal) {
    return is_diagonal ? (size_t)size : (size_t)size * (size_t)(size + 1) / 2;
}

static int first_column(const Gaussian *gaussian, int row) { return gaussian->is_diagonal ? row : 0; }

static size_t at(const Gaussian *gaussian, int row, int column) {
    return gaussian_matrix_size(row, gaussian->is_diagonal) + (size_t)(column - first_column(gaussian, row));
}

void gaussian_reset(const Gaussian *gaussian) {
    for (int row = 0; row < gaussian->size; row++)
        for (int column = first_column(gaussian, row); column <= row; column++)
            gaussian->covariance[at(gaussian, row, column)] = gaussian->factor[at(gaussian, row, column)] =
                row == column;
}

double gaussian_draw(const Gaussian *gaussian, Random *random, double sample[]) {
    double squares = 0;
    for (int i = 0; i < gaussian->size; i++) {
        sample[i] = random_normal(random);
        squares += sample[i] * sample[i];
    }
    // From the last row up, so that each reads only what is still unshaped.
    for (int row = gaussian->size - 1; row >= 0; row--) {
        double sum = 0;
        for (int column = first_column(gaussian, row); column <= row; column++)
            sum += gaussian->factor[at(gaussian, row, column)] * sample[column];
        sample[row] = sum;
    }
    return squares;
}

void gaussian_whiten(const Gaussian *gaussian, const double sample[], double whitened[]) {
    for (int row = 0; row < gaussian->size; row++) {
        double rest = sample[row];
        for (int column = first_column(gaussian, row); column < row; column++)
            rest -= gaussian->factor[at(gaussian, row, column)] * whitened[column];
        whitened[row] = rest / gaussian->factor[at(gaussian, row, row)];
    }
}

void gaussian_scale(const Gaussian *gaussian, double factor) {
    for (size_t i = 0; i < gaussian_matrix_size(gaussian->size, gaussian->is_diagonal); i++)
        gaussian->covariance[i] *= factor;
}

void gaussian_add(const Gaussian *gaussian, double weight, const double vector[]) {
    for (int row = 0; row < gaussian->size; row++)
        for (int column = first_column(gaussian, row); column <= row; column++)
            gaussian->covariance[at(gaussian, row, column)] += weight * vector[row] * vector[column];
}

// Widening adds independent noise. Narrowing keeps the correlations. Either way the matrix stays positive definite.
double gaussian_limit(const Gaussian *gaussian, int index, double least, double most) {
    double *variance = &gaussian->covariance[at(gaussian, index, index)];
    const double deviation = sqrt(fmax(*variance, least * least)), limited = fmin(deviation, most);
    for (int other = 0; limited < deviation && !gaussian->is_diagonal && other < gaussian->size; other++)
        gaussian->covariance[other < index ? at(gaussian, index, other) : at(gaussian, other, index)] *=
            limited / deviation;
    *variance = limited * limited;
    return limited;
}

bool gaussian_factorise(const Gaussian *gaussian) {
    double *factor = gaussian->factor;
    for (int row = 0; row < gaussian->size; row++)
        for (int column = first_column(gaussian, row); column <= row; column++) {
            double rest = gaussian->covariance[at(gaussian, row, column)];
            for (int k = first_column(gaussian, row); k < column; k++)
                rest -= factor[at(gaussian, row, k)] * factor[at(gaussian, column, k)];
            if (column == row && !(rest > 0)) return false;
            factor[at(gaussian, row, column)] =
                column == row ? sqrt(rest) : rest / factor[at(gaussian, column, column)];
        }
    return true;
}
