// Writes parameter files, in each form that they are read in.
#include "base/formats/json.h"
#include "tune/parameters/parameter_file.h"

static void write_numbers(Buffer *out, const char *separator, const double numbers[], size_t count, bool is_real) {
    for (size_t i = 0; i < count; i++) {
        const NumberText text = number_text(numbers[i]);
        // In our own form, the decimal point is what makes a parameter real.
        buffer_print(out, "%s%s%s", separator, text.text, is_real && !strpbrk(text.text, ".e") ? ".0" : "");
    }
}

static void write_own(Buffer *out, const ParameterSpace *space, int index, const double point[]) {
    const TunedParameter *slot = &space->slots[index];
    const Dimension *dimension = &space->dimensions[index];
    quoting_write_if_needed(out, text_of(slot->name.text));
    if (slot->type == VALUE_NUMBER) {
        write_numbers(out, " ", (const double[]){dimension->min, dimension->max, point[index], dimension->step}, 4,
                      dimension->kind == DIMENSION_REAL);
        return;
    }
    const ShortText value = parameter_space_value(space, index, point);
    buffer_print(out, slot->type == VALUE_CHECK ? " check " : " combo ");
    quoting_write_if_needed(out, text_of(value.text));
    for (int i = 0; slot->type == VALUE_COMBO && i < slot->width; i++) {
        if (strcmp(slot[i].choice.text, value.text) == 0) continue;
        buffer_print(out, " ");
        quoting_write_if_needed(out, text_of(slot[i].choice.text));
    }
}

static void write_openbench(Buffer *out, const ParameterSpace *space, int index, const double point[]) {
    const TunedParameter *slot = &space->slots[index];
    const Dimension *dimension = &space->dimensions[index];
    buffer_print(out, "%s, %s", slot->name.text, dimension->kind == DIMENSION_REAL ? "float" : "int");
    write_numbers(out, ", ",
                  (const double[]){point[index], dimension->min, dimension->max, dimension->step, dimension->rate},
                  dimension->schedule == SCHEDULE_OPENBENCH ? 5 : 4, false);
}

static void write_option(Buffer *out, const ParameterSpace *space, int index, const double point[]) {
    static const char *const TYPES[] = {[VALUE_NUMBER] = "spin", [VALUE_CHECK] = "check", [VALUE_COMBO] = "combo"};
    const TunedParameter *slot = &space->slots[index];
    buffer_print(out, "option name %s type %s default %s", slot->name.text, TYPES[slot->type],
                 parameter_space_value(space, index, point).text);
    if (slot->type == VALUE_NUMBER)
        buffer_print(out, " min %.0f max %.0f", space->dimensions[index].min, space->dimensions[index].max);
    for (int i = 0; slot->type == VALUE_COMBO && i < slot->width; i++)
        buffer_print(out, " var %s", slot[i].choice.text);
}

static void write_weather_factory(Buffer *out, const ParameterSpace *space, const double point[]) {
    enum { DIGITS = 15 };
    Json json = json_begin();
    for (int i = 0; i < space->size; i += space->slots[i].width) {
        json_open_object(&json, space->slots[i].name.text);
        json_real(&json, "value", point[i], DIGITS);
        json_real(&json, "min_value", space->dimensions[i].min, DIGITS);
        json_real(&json, "max_value", space->dimensions[i].max, DIGITS);
        json_real(&json, "step", space->dimensions[i].step, DIGITS);
        json_close_object(&json);
    }
    json_close_object(&json);
    buffer_print(out, "%s\n", buffer_text(&json.text).start);
    out->failed |= json.text.failed;
    json_discard(&json);
}

void parameter_file_write(Buffer *out, const ParameterSpace *space, const double point[]) {
    out->failed |= space->layout.failed;
    const Text layout = buffer_text(&space->layout);
    int index = 0;
    for (size_t i = 0; i < layout.length; i++) {
        if (layout.start[i]) {
            buffer_append(out, &layout.start[i], 1);
            continue;
        }
        const ParameterForm form = space->slots[index].form;
        (form == FORM_OPENBENCH ? write_openbench
         : form == FORM_UCI     ? write_option
                                : write_own)(out, space, index, point);
        index += space->slots[index].width;
    }
    if (space->slots[0].form == FORM_WEATHER_FACTORY) write_weather_factory(out, space, point);
}

// An option that is nothing to tune becomes a comment.
static void write_for_option(Buffer *out, const UciEngine *engine, const UciOption *option) {
    enum { MAX_WIDTH = MAX_CHOICES };
    Dimension dimensions[MAX_WIDTH];
    TunedParameter slots[MAX_WIDTH];
    ParameterSpace space = {.capacity = MAX_WIDTH, .dimensions = dimensions, .slots = slots};
    Declaration declaration = declaration_of(option->name, FORM_OWN);
    Error error;
    if (!declaration_add_to(&space, &declaration, engine, &error)) {
        buffer_print(out, "# %s\n", error.message);
        return;
    }
    double start[MAX_WIDTH];
    parameter_space_start(&space, start);
    if (uci_option_is_setup(option)) buffer_print(out, "# ");
    write_own(out, &space, 0, start);
    buffer_print(out, "\n");
}

void parameter_file_write_for(Buffer *out, const UciEngine *engine) {
    buffer_print(out, "# NAME LEAST GREATEST START STEP. Delete the lines that are not to be tuned.\n");
    UciOption option;
    for (Text lines = buffer_text(&engine->options); uci_engine_next_option(&lines, &option);)
        if (option.type != UCI_BUTTON) write_for_option(out, engine, &option);
}
