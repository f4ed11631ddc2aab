#include "tune/objectives/gain.h"

#include "base/numbers.h"

// Bonferroni's correction for nine methods: the standard errors on each side of a 99.44% interval.
static const double NORMAL_FOR_NINE = 2.773;

// The 97.5% quantile of Student's t. Beyond the table, the first terms of its Cornish-Fisher expansion are enough.
static double student_95(int freedom) {
    static const double FEW[] = {12.706, 4.303, 3.182, 2.776};
    if (freedom <= (int)COUNT_OF(FEW)) return FEW[freedom - 1];
    const double z = NORMAL_95;
    return z + (pow(z, 3) + z) / (4 * freedom) + (5 * pow(z, 5) + 16 * pow(z, 3) + 3 * z) / (96.0 * freedom * freedom);
}

Gain gain_of_clusters(const GainCluster clusters[], int count) {
    GainCluster all = {0};
    int filled = 0;
    for (int i = 0; i < count; i++) {
        all = (GainCluster){all.sum + clusters[i].sum, all.count + clusters[i].count};
        filled += clusters[i].count > 0;
    }
    if (filled < 2) return GAIN_UNKNOWN;
    const double mean = all.sum / all.count;
    double squares = 0;
    for (int i = 0; i < count; i++) squares += pow(clusters[i].sum - mean * clusters[i].count, 2);
    return (Gain){mean, student_95(filled - 1) * sqrt(squares * filled / (filled - 1)) / all.count};
}

Gain gain_widened_for_best(Gain gain) { return (Gain){gain.value, gain.error * NORMAL_FOR_NINE / NORMAL_95}; }

Verdict gain_verdict(Gain gain) {
    if (isnan(gain.value)) return VERDICT_UNKNOWN;
    return gain.value > gain.error ? VERDICT_GAIN : gain.value < -gain.error ? VERDICT_WORSE : VERDICT_UNCLEAR;
}

void verdict_write_json(Json *json, Gain gain, Basis basis) {
    static const char *const VERDICTS[] = {"unknown", "gain", "unclear", "worse"}, *const BASES[] = {"games", "score",
                                                                                                     "error"};
    json_string(json, "verdict", text_of(VERDICTS[gain_verdict(gain)]));
    json_string(json, "basis", text_of(BASES[basis]));
}

void gain_write(Buffer *out, Gain gain, Basis basis, const char *unit, const char *baseline) {
    const Verdict verdict = gain_verdict(gain);
    if (verdict == VERDICT_UNKNOWN) {
        buffer_print(out, "untested: there is too little to compare the result with %s", baseline);
        return;
    }
    const char *judgement = verdict == VERDICT_UNCLEAR ? "no clear change from"
                            : basis == BASIS_ERROR
                                ? (verdict == VERDICT_GAIN ? "a closer fit than" : "a worse fit than")
                            : verdict == VERDICT_GAIN ? "a gain over"
                                                      : "worse than";
    buffer_print(out, "%s %s: %+.4g +/- %.3g %s", judgement, baseline, without_minus_zero(gain.value), gain.error,
                 unit);
    if (verdict == VERDICT_UNCLEAR && gain.value != 0)
        buffer_print(out, ", which is %s but within the error", gain.value > 0 ? "better" : "worse");
    if (basis == BASIS_ERROR) buffer_print(out, "; only the error was measured, and not play");
}
