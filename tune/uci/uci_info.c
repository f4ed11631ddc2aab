#include "tune/uci/uci_info.h"

#include "base/numbers.h"

void uci_info_read_score(Text info, Score *score) {
    Text before, rest;
    text_split_at_word(info, "string", &info, &rest);
    if (text_split_at_word(info, "multipv", &before, &rest) && !text_is(text_next_word(&rest), "1")) return;
    if (!text_split_at_word(info, "score", &before, &rest)) return;
    const bool is_mate = text_is(text_next_word(&rest), "mate");
    int64_t value = 0;
    if (!text_to_integer(text_next_word(&rest), &value)) return;
    *score = !is_mate    ? (Score)clamp_int64(value, -SCORE_EVALUATION_LIMIT, SCORE_EVALUATION_LIMIT)
             : value > 0 ? SCORE_SLOWEST_MATE
                         : -SCORE_SLOWEST_MATE;
}
