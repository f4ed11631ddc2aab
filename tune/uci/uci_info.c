#include "tune/uci/uci_info.h"

#include "search/search_result.h"

static int64_t number_after(Text line, const char *keyword) {
    Text before, rest;
    int64_t number = 0;
    return text_split_at_word(line, keyword, &before, &rest) && text_to_integer(text_next_word(&rest), &number) ? number
                                                                                                                : 0;
}

static void read_score(Text line, Score *score) {
    Text before, rest;
    if (number_after(line, "multipv") > 1 || !text_split_at_word(line, "score", &before, &rest)) return;
    const bool is_mate = text_is(text_next_word(&rest), "mate");
    int64_t value = 0;
    if (!text_to_integer(text_next_word(&rest), &value)) return;
    const int moves = (int)clamp_int64(value, -MAX_MATE_MOVES, MAX_MATE_MOVES);
    *score = !is_mate    ? (Score)clamp_int64(value, -SCORE_EVALUATION_LIMIT, SCORE_EVALUATION_LIMIT)
             : moves > 0 ? mate_in(2 * moves - 1)
                         : mated_in(2 * max_int(-moves, 1));
}

void uci_info_read(Text line, UciInfo *info) {
    Text remark;
    text_split_at_word(line, "string", &line, &remark);
    read_score(line, &info->score);
    info->depth = (int)clamp_int64(number_after(line, "depth"), info->depth, MAX_PLY);
    info->nodes = max_int64(number_after(line, "nodes"), info->nodes);
}
