// A match's result in words and in JSON.
#include "tune/match/match.h"

static void write_acceptance(Buffer *out, Sprt sprt, const MatchStats *stats) {
    const SprtVerdict verdict = sprt_verdict(sprt, stats);
    if (verdict == SPRT_UNDECIDED)
        buffer_print(out, "the SPRT is undecided");
    else
        buffer_print(out, "the SPRT accepts %+g %sElo", verdict == SPRT_HIGHER ? sprt.higher : sprt.lower,
                     sprt.model == ELO_NORMALISED ? "normalised " : "");
}

void match_write_result(Buffer *out, const MatchRequest *request, const MatchStats *stats) {
    match_stats_write(out, stats);
    Buffer limits = {0};
    match_settings_write_limits(&limits, &request->settings);
    if (limits.size) buffer_print(out, " at %s", limits.bytes);
    buffer_free(&limits);
    if (!request->sprt) return;
    buffer_print(out, "; ");
    write_acceptance(out, *request->sprt, stats);
}

void match_write_details(Buffer *out, const MatchRequest *request, const MatchStats *stats) {
    const Sprt *sprt = request->sprt;
    if (sprt)
        buffer_print(out, "LLR %.2f (%.2f, %.2f) [%g, %g], ", sprt_llr(*sprt, stats), sprt_lower_llr(*sprt),
                     sprt_upper_llr(*sprt), sprt->lower, sprt->higher);
    buffer_print(out, "pentanomial ");
    match_stats_write_pentanomial(out, stats);
    const Elo normalised = match_stats_normalised_elo(stats);
    if (!isnan(normalised.value))
        buffer_print(out, ", normalised Elo %+.2f +/- %.2f", normalised.value, normalised.error);
}

const char *match_verdict(const MatchRequest *request, const MatchStats *stats) {
    static const char *const HYPOTHESES[] = {[SPRT_UNDECIDED] = "undecided", [SPRT_LOWER] = "H0", [SPRT_HIGHER] = "H1"};
    if (request->sprt) return HYPOTHESES[sprt_verdict(*request->sprt, stats)];
    const Elo elo = match_stats_elo(stats);
    return elo.value > elo.error ? "stronger" : elo.value < -elo.error ? "weaker" : "undecided";
}

void match_write_json(Json *json, const MatchRequest *request, const MatchStats *stats) {
    enum { SETTING_DIGITS = 8, LLR_DECIMALS = 3 };
    match_stats_write_json(json, stats);
    const Sprt *sprt = request->sprt;
    if (!sprt) return;
    json_open_object(json, "sprt");
    json_string(json, "model", text_of(sprt->model == ELO_NORMALISED ? "normalised" : "logistic"));
    json_real(json, "elo0", sprt->lower, SETTING_DIGITS);
    json_real(json, "elo1", sprt->higher, SETTING_DIGITS);
    json_real(json, "alpha", sprt->alpha, SETTING_DIGITS);
    json_real(json, "beta", sprt->beta, SETTING_DIGITS);
    json_fixed(json, "llr", sprt_llr(*sprt, stats), LLR_DECIMALS);
    json_fixed(json, "lower_bound", sprt_lower_llr(*sprt), LLR_DECIMALS);
    json_fixed(json, "upper_bound", sprt_upper_llr(*sprt), LLR_DECIMALS);
    json_close_object(json);
}
