#include "tune/fit/checkpoint_v2.h"

#include "base/hash.h"

static const uint64_t BUILT_IN_PARAMETERS = 0xe8693c09399f67bd;

#define SWITCHES                                                                                                       \
    "use_aspiration,use_table_cutoffs,use_correction,use_reverse_futility,use_razoring,use_null_move,use_probcut,"     \
    "use_unknown_reduction,use_late_pruning,use_futility,use_history_pruning,use_exchange_pruning,use_singular,"       \
    "use_multi_cut,use_double_extension,use_negative_extension,use_check_extension,use_late_reductions,use_hindsight," \
    "use_quiescence_futility,use_quiescence_exchange"
#define MARGINS                                                                                                        \
    "aspiration_window,aspiration_growth,reverse_futility_depth,reverse_futility_margin,reverse_futility_improving,"   \
    "razoring_depth,razoring_margin,null_move_margin,null_move_margin_slope,null_move_reduction,"                      \
    "null_move_reduction_slope,null_move_lead,probcut_margin,unknown_reduction_depth,late_pruning_base,"               \
    "late_pruning_slope,futility_depth,futility_base,futility_slope,history_pruning_slope,quiet_exchange_slope,"       \
    "noisy_exchange_slope,quiescence_futility_margin,quiescence_exchange_margin,singular_depth,singular_margin,"       \
    "double_extension_margin,triple_extension_margin,reduction_base,reduction_slope,reduction_noisy,"                  \
    "reduction_cut_node,reduction_principal,reduction_not_improving,reduction_check,reduction_noisy_table_move,"       \
    "reduction_cutoffs,reduction_history,deeper_margin,shallower_margin,hindsight_margin,history_bonus_slope,"         \
    "history_bonus_limit,history_malus_slope,history_malus_limit,history_reply_slope,check_bonus,victim_weight,"       \
    "good_capture_history,correction_pawns,correction_officers,correction_minors,correction_majors,correction_moves"
#define LIMITS                                                                                                         \
    "aspiration_depth,aspiration_score_divisor,aspiration_max_width,aspiration_max_reduction,null_move_depth,"         \
    "null_move_verification_depth,null_move_lead_limit,probcut_depth,probcut_reduction,history_pruning_depth,"         \
    "quiescence_move_limit,singular_tt_shortfall,double_extension_limit,negative_extension,reduction_cutoff_count,"    \
    "hindsight_reduction"
#define OTHERS                                                                                                         \
    "use_mate_solver,reverse_futility_correction,probcut_tt_margin,quiescence_futility_share,"                         \
    "reduction_correction,history_gain_slope,history_gain_tempo,history_gain_limit,threat_bonus,"                      \
    "correction_threats,time_horizon,time_max_horizon,time_increment_share,time_min_share,time_move_share,"            \
    "time_last_move_share,time_soft_share,time_hard_scale,time_ponder_scale,time_stability_base,"                      \
    "time_stability_slope,time_stability_limit,time_stability_depth,time_drop_slope,time_drop_limit,"                  \
    "time_rise_limit,time_nodes_base,time_nodes_slope,skill_oversight_500,skill_oversight_1000,"                       \
    "skill_oversight_1500,style_middlegame_scale,style_endgame_scale,style_pawn,style_knight,style_bishop,"            \
    "style_rook,style_queen,style_attack,style_caution,style_exchanges"

void checkpoint_v2_names(Buffer *out, const char *names) {
    for (Text rest = text_of(names), name; (name = text_next_token(&rest, ",")).length;) {
        if (text_is(name, "search")) name = text_of(MARGINS);
        if (text_is(name, "limits")) name = text_of(LIMITS);
        buffer_print(out, "%.*s,", TEXT_WHOLE(name));
    }
}

static bool existed(const char *parameter) {
    for (Text rest = text_of(SWITCHES "," MARGINS "," LIMITS "," OTHERS), name;
         (name = text_next_token(&rest, ",")).length;)
        if (text_is(name, parameter)) return true;
    return false;
}

void checkpoint_v2_drop_newer(ParameterSpace *space) {
    int kept = 0;
    for (int i = 0; i < space->size; i++) {
        if (space->slots[i].owner == OWNER_SEARCH && !existed(space->slots[i].name.text)) continue;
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
    for (Text rest = text_of(SWITCHES "," MARGINS), name; (name = text_next_token(&rest, ",")).length;)
        values[count++] =
            ((const ParameterValue *)&tunables->parameters)[parameters_find(&SEARCH_PARAMETER_TABLE, name)->first];
    return hash_bytes(values, count * sizeof *values);
}

uint64_t checkpoint_v2_space_fingerprint(const ParameterSpace *space) {
    Buffer bytes = {0};
    for (int i = 0; i < space->size; i++) {
        const Dimension *dimension = &space->dimensions[i];
        buffer_print(&bytes, "%s%s %a %a %a %a\n", space->slots[i].name.text, space->slots[i].choice.text,
                     dimension->min, dimension->max, dimension->start, dimension->step);
    }
    const uint64_t fingerprint = hash_bytes(bytes.bytes, bytes.size);
    buffer_free(&bytes);
    return fingerprint;
}
