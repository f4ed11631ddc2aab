#include "tune/parameters/parameter_space.h"

#include <float.h>

const char *const CHECK_WORDS[] = {"false", "true", NULL};

bool parameter_space_allocate(ParameterSpace *space, int capacity, Error *error) {
    *space = (ParameterSpace){.capacity = capacity,
                              .dimensions = calloc((size_t)capacity, sizeof(Dimension)),
                              .slots = calloc((size_t)capacity, sizeof(TunedParameter))};
    return (space->dimensions && space->slots) || FAIL(error, "out of memory");
}

void parameter_space_free(ParameterSpace *space) {
    free(space->dimensions);
    free(space->slots);
    buffer_free(&space->layout);
}

bool parameter_space_add(ParameterSpace *space, const TunedParameter *slot, Dimension dimension, Error *error) {
    if (space->size == space->capacity) return FAIL(error, "there are more than %d parameters", space->capacity);
    space->dimensions[space->size] = dimension;
    space->slots[space->size++] = *slot;
    return true;
}

int parameter_space_find(const ParameterSpace *space, Text name) {
    for (int i = 0; i < space->size; i++)
        if (text_is(name, space->slots[i].name.text)) return i;
    return -1;
}

void parameter_space_start(const ParameterSpace *space, double point[]) {
    for (int i = 0; i < space->size; i++) point[i] = space->dimensions[i].start;
}

double parameter_space_distance(const ParameterSpace *space, const double point[]) {
    double sum = 0;
    for (int i = 0; i < space->size; i++)
        sum += (point[i] - space->dimensions[i].start) * (point[i] - space->dimensions[i].start);
    return sum;
}

int parameter_space_next_by_movement(const ParameterSpace *space, const double point[], int last) {
    const double ceiling = last < 0 ? INFINITY : parameter_space_movement(space, last, point);
    int next = -1;
    for (int i = 0; i < space->size; i++) {
        const double moved = parameter_space_movement(space, i, point);
        const bool is_after = moved < ceiling || (moved == ceiling && i > last);
        if (is_after && (next < 0 || moved > parameter_space_movement(space, next, point))) next = i;
    }
    return next;
}

NumberText number_text(double number) {
    NumberText out;
    for (int digits = DBL_DIG; digits <= DBL_DECIMAL_DIG; digits++) {
        snprintf(out.text, sizeof out.text, "%.*g", digits, without_minus_zero(number));
        if (strtod(out.text, NULL) == number) break;
    }
    return out;
}

ShortText parameter_space_value(const ParameterSpace *space, int index, const double point[]) {
    const TunedParameter *slot = &space->slots[index];
    int chosen = 0;
    for (int i = 1; i < slot->width; i++)
        if (point[index + i] > point[index + chosen]) chosen = i;
    ShortText value = slot[chosen].choice;
    if (slot->type == VALUE_CHECK) short_text_set(&value, text_of(CHECK_WORDS[point[index] != 0]));
    if (slot->type == VALUE_NUMBER) short_text_set(&value, text_of(number_text(point[index]).text));
    return value;
}

bool parameter_space_set_named(const ParameterSpace *space, Text name, Text value, double point[], Error *error) {
    const int index = parameter_space_find(space, name);
    if (index < 0) return FAIL(error, "no parameter is named \"%.*s\"", TEXT_QUOTED(name));
    const TunedParameter *slot = &space->slots[index];
    bool fits = false;
    if (slot->type == VALUE_COMBO) {
        for (int i = 0; i < slot->width; i++) {
            const bool is_chosen = text_is(value, slot[i].choice.text);
            point[index + i] = is_chosen ? CHOSEN_PREFERENCE : CHOICE_DIMENSION.start;
            fits |= is_chosen;
        }
    } else {
        point[index] = text_index(value, CHECK_WORDS);
        fits = (slot->type == VALUE_CHECK || text_to_real(value, &point[index])) &&
               point[index] == dimension_fit(&space->dimensions[index], point[index]);
    }
    return fits || FAIL(error, "%s cannot be \"%.*s\"", slot->name.text, TEXT_QUOTED(value));
}
