#include "tune/fit/checkpoint_v2.h"

#include "base/hash.h"

static const uint64_t BUILT_IN_PARAMETERS = 0xe8693c09399f67bd;

// The search parameters of that time, each with its built-in value.
#define SWITCHES                                                                                                       \
    "use_aspiration=1,use_table_cutoffs=1,use_correction=1,use_reverse_futility=1,use_razoring=1,"                     \
    "use_null_move=1,use_probcut=1,use_unknown_reduction=1,use_late_pruning=1,use_futility=1,"                         \
    "use_history_pruning=1,use_exchange_pruning=1,use_singular=1,use_multi_cut=1,use_double_extension=1,"              \
    "use_negative_extension=1,use_check_extension=1,use_late_reductions=1,use_hindsight=1,"                            \
    "use_quiescence_futility=1,use_quiescence_exchange=1,"
#define MARGINS                                                                                                        \
    "aspiration_window=19,aspiration_growth=45,reverse_futility_depth=11,reverse_futility_margin=73,"                  \
    "reverse_futility_improving=48,razoring_depth=3,razoring_margin=420,null_move_margin=110,"                         \
    "null_move_margin_slope=13,null_move_reduction=4800,null_move_reduction_slope=353,null_move_lead=210,"             \
    "probcut_margin=270,unknown_reduction_depth=4,late_pruning_base=3900,late_pruning_slope=1300,"                     \
    "futility_depth=9,futility_base=120,futility_slope=75,history_pruning_slope=4500,quiet_exchange_slope=21,"         \
    "noisy_exchange_slope=112,quiescence_futility_margin=140,quiescence_exchange_margin=35,singular_depth=4,"          \
    "singular_margin=26,double_extension_margin=20,triple_extension_margin=120,reduction_base=820,"                    \
    "reduction_slope=450,reduction_noisy=1150,reduction_cut_node=1700,reduction_principal=780,"                        \
    "reduction_not_improving=1100,reduction_check=650,reduction_noisy_table_move=913,reduction_cutoffs=250,"           \
    "reduction_history=84,deeper_margin=69,shallower_margin=10,hindsight_margin=150,history_bonus_slope=430,"          \
    "history_bonus_limit=2950,history_malus_slope=215,history_malus_limit=820,history_reply_slope=220,"                \
    "check_bonus=7000,victim_weight=19,good_capture_history=43,correction_pawns=70,correction_officers=68,"            \
    "correction_minors=53,correction_majors=41,correction_moves=58,"
#define LIMITS                                                                                                         \
    "aspiration_depth=4,aspiration_score_divisor=32,aspiration_max_width=1000,aspiration_max_reduction=3,"             \
    "null_move_depth=2,null_move_verification_depth=14,null_move_lead_limit=3,probcut_depth=5,"                        \
    "probcut_reduction=4,history_pruning_depth=4,quiescence_move_limit=2,singular_tt_shortfall=3,"                     \
    "double_extension_limit=8,negative_extension=2,reduction_cutoff_count=3,hindsight_reduction=3,"
#define OTHERS                                                                                                         \
    "use_mate_solver=1,reverse_futility_correction=70,probcut_tt_margin=490,quiescence_futility_share=62,"             \
    "reduction_correction=6,history_gain_slope=8,history_gain_tempo=10,history_gain_limit=1000,threat_bonus=9000,"     \
    "correction_threats=60,time_horizon=26,time_max_horizon=28,time_increment_share=100,time_min_share=25,"            \
    "time_move_share=40,time_last_move_share=75,time_soft_share=67,time_hard_scale=500,time_ponder_scale=125,"         \
    "time_stability_base=1300,time_stability_slope=60,time_stability_limit=8,time_stability_depth=5,"                  \
    "time_drop_slope=8,time_drop_limit=50,time_rise_limit=15,time_nodes_base=2100,time_nodes_slope=1550,"              \
    "skill_oversight_500=10000,skill_oversight_1000=2900,skill_oversight_1500=620,style_middlegame_scale=0,"           \
    "style_endgame_scale=0,style_pawn=0,style_knight=0,style_bishop=0,style_rook=0,style_queen=0,"                     \
    "style_attack=0,style_caution=0,style_exchanges=0,"

typedef struct {
    Text name;
    int64_t value;
} FormerParameter;

// The name is empty at the list's end.
static FormerParameter take_former(Text *list) {
    Text item = text_next_token(list, ",");
    FormerParameter former = {.name = text_next_field(&item, '=')};
    text_to_integer(item, &former.value);
    return former;
}

static FormerParameter find_former(Text name) {
    Text list = text_of(SWITCHES MARGINS LIMITS OTHERS);
    FormerParameter former = take_former(&list);
    while (former.name.length && !text_equals(former.name, name)) former = take_former(&list);
    return former;
}

// What the parameter was in the run, whatever its built-in value is now.
static ParameterValue former_value(const Tunables *tunables, FormerParameter former) {
    const int place = parameters_find(&SEARCH_PARAMETER_TABLE, former.name)->first;
    const ParameterValue *values = (const ParameterValue *)&tunables->parameters;
    return (ParameterValue)(tunables->from_file.is_parameter_given[place] ? values[place] : former.value);
}

void checkpoint_v2_names(Buffer *out, const char *names) {
    for (Text rest = text_of(names), name; (name = text_next_token(&rest, ",")).length;) {
        Text list = text_is(name, "search") ? text_of(MARGINS) : text_is(name, "limits") ? text_of(LIMITS) : name;
        for (FormerParameter former; (former = take_former(&list)).name.length;)
            buffer_print(out, "%.*s,", TEXT_WHOLE(former.name));
    }
}

void checkpoint_v2_drop_newer(ParameterSpace *space) {
    int kept = 0;
    for (int i = 0; i < space->size; i++) {
        if (space->slots[i].owner == OWNER_SEARCH && !find_former(text_of(space->slots[i].name.text)).name.length)
            continue;
        space->dimensions[kept] = space->dimensions[i];
        space->slots[kept++] = space->slots[i];
    }
    // An empty space is no run's, and the checkpoint will say so.
    if (kept) space->size = kept;
}

uint64_t checkpoint_v2_search_fingerprint(const Tunables *tunables) {
    if (!tunables->from_file.parameters) return BUILT_IN_PARAMETERS;
    ParameterValue values[sizeof(SearchParameters) / sizeof(ParameterValue)];
    size_t count = 0;
    Text list = text_of(SWITCHES MARGINS);
    for (FormerParameter former; (former = take_former(&list)).name.length;)
        values[count++] = former_value(tunables, former);
    return hash_bytes(values, count * sizeof *values);
}

uint64_t checkpoint_v2_space_fingerprint(const ParameterSpace *space, const Tunables *start) {
    Buffer bytes = {0};
    for (int i = 0; i < space->size; i++) {
        const Dimension *dimension = &space->dimensions[i];
        const double value = space->slots[i].owner == OWNER_SEARCH
                                 ? former_value(start, find_former(text_of(space->slots[i].name.text)))
                                 : dimension->start;
        buffer_print(&bytes, "%s%s %a %a %a %a\n", space->slots[i].name.text, space->slots[i].choice.text,
                     dimension->min, dimension->max, value, dimension->step);
    }
    const uint64_t fingerprint = hash_bytes(bytes.bytes, bytes.size);
    buffer_free(&bytes);
    return fingerprint;
}
