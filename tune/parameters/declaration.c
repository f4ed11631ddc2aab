#include "tune/parameters/declaration.h"

// Whole numbers beyond this lose digits in a double.
static const double MAX_WHOLE = 1e15;

static bool copy_short(ShortText *to, Text text, const char *what, Error *error) {
    return short_text_set(to, text) || FAIL(error, "%s may have %zu bytes", what, sizeof to->text - 1);
}

static int find_choice(const Declaration *declaration, Text choice) {
    for (int i = 0; i < declaration->choice_count; i++)
        if (text_is(choice, declaration->choices[i].text)) return i;
    return -1;
}

bool declaration_add_choice(Declaration *declaration, Text choice, Error *error) {
    if (find_choice(declaration, choice) >= 0) return true;
    if (declaration->choice_count == MAX_CHOICES) return FAIL(error, "a combo may have %d choices", MAX_CHOICES);
    return copy_short(&declaration->choices[declaration->choice_count++], choice, "a choice", error);
}

// NAN if the value is none of the parameter's.
static double start_from(const Declaration *declaration, Text value) {
    double number = NAN;
    if (declaration->type == VALUE_NUMBER) return text_to_real(value, &number) ? number : NAN;
    const int index =
        declaration->type == VALUE_CHECK ? text_index(value, CHECK_WORDS) : find_choice(declaration, value);
    return index < 0 ? number : index;
}

bool declaration_from_option(Declaration *declaration, const UciOption *option, Error *error) {
    if (option->type == UCI_STRING || option->type == UCI_BUTTON)
        return FAIL(error, "%.*s is a %s, which has no range", TEXT_QUOTED(option->name),
                    option->type == UCI_STRING ? "string" : "button");
    declaration->type = option->type == UCI_SPIN ? VALUE_NUMBER : option->type == UCI_CHECK ? VALUE_CHECK : VALUE_COMBO;
    declaration->min = option->min;
    declaration->max = option->max;
    for (Text choices = option->choices, choice; uci_option_next_choice(&choices, &choice);)
        if (!declaration_add_choice(declaration, choice, error)) return false;
    if (isnan(declaration->start)) declaration->start = start_from(declaration, option->default_value);
    return true;
}

static bool fit_combo(Declaration *declaration, const UciOption *option, Error *error) {
    for (ShortText *choice = declaration->choices; choice < declaration->choices + declaration->choice_count;
         choice++) {
        Text spelling = text_of(choice->text);
        if (!uci_option_accept(option, &spelling, error)) return false;
        memmove(choice->text, spelling.start, spelling.length);
    }
    return true;
}

// Engines declare a real number as a string, since UCI has no type for it.
static bool fit_number(Declaration *declaration, const UciOption *option, Error *error) {
    const double start = start_from(declaration, option->default_value);
    if (isnan(declaration->start) && !isnan(start))
        declaration->start = fmin(fmax(start, declaration->min), declaration->max);
    if (option->type == UCI_STRING) return true;
    if (declaration->is_real) return FAIL(error, "the engine's %.*s takes whole numbers", TEXT_QUOTED(option->name));
    return (declaration->min >= option->min && declaration->max <= option->max) ||
           FAIL(error, "the range %.15g to %.15g is outside the engine's for %.*s, which is %.15g to %.15g",
                declaration->min, declaration->max, TEXT_QUOTED(option->name), option->min, option->max);
}

static bool fit_option(Declaration *declaration, const UciOption *option, Error *error) {
    const bool is_bare = declaration->type == VALUE_NUMBER
                             ? isnan(declaration->min)
                             : declaration->type == VALUE_COMBO && !declaration->choice_count;
    if (is_bare) return declaration_from_option(declaration, option, error);
    if (option->type == UCI_CHECK && declaration->min == 0 && declaration->max == 1) declaration->type = VALUE_CHECK;
    const bool is_text = option->type == UCI_STRING;
    if (declaration->type == VALUE_NUMBER && (is_text || option->type == UCI_SPIN))
        return fit_number(declaration, option, error);
    if (declaration->type == VALUE_COMBO && option->type != UCI_BUTTON) return fit_combo(declaration, option, error);
    if (declaration->type == VALUE_CHECK && option->type == UCI_CHECK)
        return declaration_from_option(declaration, option, error);
    return FAIL(error, "the engine's %.*s is of another type: give its name alone", TEXT_QUOTED(option->name));
}

static bool fit_engine(Declaration *declaration, const UciEngine *engine, Error *error) {
    UciOption option;
    if (!uci_engine_find_option(engine, declaration->name, &option, error) || !fit_option(declaration, &option, error))
        return false;
    declaration->name = option.name;
    Text value;
    if (!uci_engine_setting(engine, option.name, &value)) return true;
    declaration->start = start_from(declaration, value);
    return !isnan(declaration->start) ||
           FAIL(error, "%.*s cannot start at \"%.*s\"", TEXT_QUOTED(option.name), TEXT_QUOTED(value));
}

// Another tuner's gains need all of their numbers.
static GainSchedule schedule_of(const Declaration *declaration) {
    if (declaration->form == FORM_OPENBENCH && !isnan(declaration->rate)) return SCHEDULE_OPENBENCH;
    return declaration->form == FORM_WEATHER_FACTORY && !isnan(declaration->step) ? SCHEDULE_WEATHER_FACTORY
                                                                                  : SCHEDULE_OWN;
}

static bool make_dimension(const Declaration *declaration, const char *name, Dimension *dimension, Error *error) {
    const double range = declaration->max - declaration->min;
    if (!(range > 0)) return FAIL(error, "%s needs a least value, then a greater one", name);
    if (!isfinite(range) || (!declaration->is_real && fmax(-declaration->min, declaration->max) > MAX_WHOLE))
        return FAIL(error, "the range of %s is too wide", name);
    *dimension = (Dimension){.kind = declaration->is_real ? DIMENSION_REAL : DIMENSION_INTEGER,
                             .min = declaration->min,
                             .max = declaration->max,
                             .step = isnan(declaration->step) ? range / STEPS_IN_A_RANGE : declaration->step,
                             .schedule = schedule_of(declaration),
                             .rate = declaration->rate};
    if (dimension->rate <= 0) return FAIL(error, "%s needs an R_end above 0", name);
    if (dimension->min != dimension_fit(dimension, dimension->min) ||
        dimension->max != dimension_fit(dimension, dimension->max))
        return FAIL(error, "%s is an integer, so its range needs whole numbers", name);
    const double start = isnan(declaration->start) ? dimension->min + range / 2 : declaration->start;
    if (start < dimension->min || start > dimension->max) return FAIL(error, "%s needs a start within its range", name);
    dimension->start = dimension_fit(dimension, start);
    return (dimension->step > 0 && dimension->step <= range) ||
           FAIL(error, "%s needs a step above 0, and no wider than its range", name);
}

static bool add_combo(ParameterSpace *space, const Declaration *declaration, TunedParameter slot, Error *error) {
    if (declaration->choice_count < 2) return FAIL(error, "%s needs two choices or more", slot.name.text);
    const int first = space->size;
    slot.width = declaration->choice_count;
    for (int i = 0; i < declaration->choice_count; i++) {
        slot.choice = declaration->choices[i];
        if (!parameter_space_add(space, &slot, CHOICE_DIMENSION, error)) return false;
    }
    space->dimensions[first + (isnan(declaration->start) ? 0 : (int)declaration->start)].start = CHOSEN_PREFERENCE;
    return true;
}

bool declaration_add_to(ParameterSpace *space, Declaration *declaration, const UciEngine *engine, Error *error) {
    if (engine && !fit_engine(declaration, engine, error)) return false;
    TunedParameter slot = {.type = declaration->type,
                           .width = 1,
                           .form = declaration->form,
                           .has_start = !isnan(declaration->start) || declaration->type == VALUE_COMBO};
    if (!copy_short(&slot.name, declaration->name, "a name", error)) return false;
    if (parameter_space_find(space, declaration->name) >= 0) return FAIL(error, "%s is given twice", slot.name.text);
    if (declaration->type == VALUE_COMBO) return add_combo(space, declaration, slot, error);

    Dimension dimension = {DIMENSION_INTEGER, 0, 1, declaration->start == 1, .step = CHOICE_DIMENSION.step};
    return (declaration->type == VALUE_CHECK || make_dimension(declaration, slot.name.text, &dimension, error)) &&
           parameter_space_add(space, &slot, dimension, error);
}
