#include "tune/parameters/own_parameters.h"

#include "base/memory.h"
#include "tune/parameters/net_values.h"

enum { MIN_WEIGHT_STEP = 6, STEPS_IN_A_WEIGHT = 8, STEPS_IN_A_NET_RANGE = 32 };

// The margins that `--only extras` has always meant.
static const char EXTRAS[] =
    "reverse_futility_correction,probcut_tt_margin,quiescence_futility_share,reduction_correction,history_gain_slope,"
    "history_gain_tempo,history_gain_limit,threat_bonus,correction_threats";

static bool matches(Text pattern, const char *name) {
    ShortText lower;
    if (!short_text_set(&lower, pattern)) return false;
    for (char *c = lower.text; *c; c++) *c = char_lower(*c);
    return text_matches(text_of(lower.text), name);
}

static bool is_named(const Parameter *parameter, SlotOwner owner, Text name) {
    static const char *const GROUPS[] = {
        [MARGIN_GROUP] = "search", [LIMIT_GROUP] = "limits", [STYLE_GROUP] = "style", NULL};
    // A net's values cannot be tuned along with others, so "*" leaves them out.
    if (owner == OWNER_NET)
        return text_starts_with(name, "net") && (text_is(name, "net") || matches(name, parameter->name));
    if (owner == OWNER_OTHER_GAME) return matches(name, parameter->name);
    if (owner == OWNER_SEARCH)
        return matches(name, parameter->name) || text_index(name, GROUPS) == (int)search_parameter_group(parameter);
    if (!weight_affects_play(parameter)) return false;
    return matches(name, parameter->name) || text_is(name, weight_is_linear(parameter) ? "linear" : "shaping");
}

static void add_value(ParameterSpace *space, const Parameter *parameter, SlotOwner owner, const ParameterValue values[],
                      int index) {
    TunedParameter slot = {.owner = owner, .offset = parameter->first + index, .width = 1};
    for (int i = 0; i < space->size; i++)
        if (space->slots[i].owner == owner && space->slots[i].offset == slot.offset) return;

    const bool is_linear = parameter->width == PARAMETER_VALUES_IN(sizeof(Weight));
    const char *phase = !is_linear ? "" : index % 2 ? ".end" : ".middle";
    if (parameter->count == parameter->width)
        snprintf(slot.name.text, sizeof slot.name.text, "%s%s", parameter->name, phase);
    else
        snprintf(slot.name.text, sizeof slot.name.text, "%s[%d]%s", parameter->name, index / parameter->width, phase);

    // A weight's range is only a limit, and says nothing of its scale.
    const double start = values[slot.offset];
    const int steps = owner == OWNER_NET ? STEPS_IN_A_NET_RANGE : STEPS_IN_A_RANGE;
    const double step = is_linear ? fmax(fabs(start) / STEPS_IN_A_WEIGHT, MIN_WEIGHT_STEP)
                                  : (double)(parameter->max - parameter->min) / steps;
    space->dimensions[space->size] =
        (Dimension){DIMENSION_INTEGER, parameter->min, parameter->max, start, .step = step};
    space->slots[space->size++] = slot;
}

static ParameterValue *values_of(const ParameterSpace *space, const Tunables *tunables, SlotOwner owner) {
    return owner == OWNER_SEARCH ? (ParameterValue *)&tunables->parameters : tunables_weights_of(tunables, space->game);
}

static bool add_named(ParameterSpace *space, const Tunables *start, SlotOwner owner, Text name) {
    const ParameterTable *table = owner == OWNER_NET      ? &NET_VALUE_TABLE
                                  : owner == OWNER_SEARCH ? &SEARCH_PARAMETER_TABLE
                                                          : space->game->evaluation->table;
    const NetValues neutral = net_values_neutral();
    const ParameterValue *values =
        owner == OWNER_NET ? (const ParameterValue *)&neutral : values_of(space, start, owner);
    bool any = false;
    for (const Parameter *parameter = table->parameters; parameter < table->parameters + table->count; parameter++) {
        if (!is_named(parameter, owner, name) || (owner == OWNER_NET && !net_has_value(start->net, parameter)))
            continue;
        for (int index = 0; index < parameter->count; index++) add_value(space, parameter, owner, values, index);
        any = true;
    }
    return any;
}

_Static_assert((sizeof(Weights) + sizeof(SearchParameters)) / sizeof(ParameterValue) <= MAX_DIMENSIONS, "all must fit");

static bool add_names(ParameterSpace *space, const Tunables *start, Text names, Error *error) {
    const bool is_chess = board_game_is_chess(space->game);
    for (Text name; (name = text_next_token(&names, ",")).length;) {
        if (is_chess && text_is(name, "extras") && add_names(space, start, text_of(EXTRAS), error)) continue;
        const bool of_weights = add_named(space, start, is_chess ? OWNER_CHESS : OWNER_OTHER_GAME, name);
        if (!(is_chess && (add_named(space, start, OWNER_SEARCH, name) || add_named(space, start, OWNER_NET, name))) &&
            !of_weights)
            return FAIL(error, "no weight or search parameter is named \"%.*s\"", TEXT_QUOTED(name));
    }
    return true;
}

bool parameter_space_choose(ParameterSpace *space, const Tunables *start, const BoardGame *game, const char *names,
                            Error *error) {
    if (!parameter_space_allocate(space, MAX_DIMENSIONS, error)) return false;
    space->game = game;
    if (!add_names(space, start, text_of(names), error)) return false;
    for (int i = 1; i < space->size; i++)
        if ((space->slots[i].owner == OWNER_NET) != parameter_space_is_net(space))
            return FAIL(error, "the net's values go into a net file, so tune them in a run of their own");
    return space->size > 0 || FAIL(error, "nothing is named to tune");
}

static int count_slots(const ParameterSpace *space, SlotOwner owner, int offset_limit) {
    int count = 0;
    for (int i = 0; i < space->size; i++)
        count += space->slots[i].owner == owner && space->slots[i].offset < offset_limit;
    return count;
}

bool parameter_space_has_weights(const ParameterSpace *space) { return count_slots(space, OWNER_CHESS, INT32_MAX) > 0; }
bool parameter_space_has_search_parameters(const ParameterSpace *space) {
    return count_slots(space, OWNER_SEARCH, INT32_MAX) > 0;
}
bool parameter_space_has_search_parameters_before(const ParameterSpace *space, int offset) {
    return count_slots(space, OWNER_SEARCH, offset) > 0;
}
bool parameter_space_is_linear(const ParameterSpace *space) {
    return count_slots(space, OWNER_CHESS, 2 * TERM_COUNT) == space->size;
}

bool parameter_space_apply(const ParameterSpace *space, const Tunables *base, const double point[],
                           Candidate *candidate) {
    *candidate = (Candidate){.tunables = *base};
    NetValues net_values = net_values_neutral();
    for (int i = 0; i < space->size; i++) {
        const TunedParameter *slot = &space->slots[i];
        if (slot->owner == OWNER_NET)
            ((ParameterValue *)&net_values)[slot->offset] = (ParameterValue)point[i];
        else if (slot->owner != OWNER_USER)
            values_of(space, &candidate->tunables, slot->owner)[slot->offset] = (ParameterValue)point[i];
    }
    for (int i = 0; i < space->size && space->slots[i].owner == OWNER_USER; i += space->slots[i].width)
        buffer_print(&candidate->commands, "setoption name %s value %s\n", space->slots[i].name.text,
                     parameter_space_value(space, i, point).text);
    if (parameter_space_is_net(space) && !(candidate->net = net_values_apply(base->net, &net_values, &(Error){0})))
        return false;
    if (candidate->net) candidate->tunables.net = candidate->net;
    return !candidate->commands.failed;
}

void candidate_free(Candidate *candidate) {
    memory_free(candidate->net);
    buffer_free(&candidate->commands);
}

void parameter_space_point_of(const ParameterSpace *space, const Tunables *tunables, double point[]) {
    for (int i = 0; i < space->size; i++)
        point[i] = values_of(space, tunables, space->slots[i].owner)[space->slots[i].offset];
}
