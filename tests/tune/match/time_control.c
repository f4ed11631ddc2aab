#include "tune/match/time_control.h"

#include "tests/support/support.h"

Test(time_control, each_form_is_read) {
    static const char *const FORMS[][2] = {
        {"10+0.1", "10+0.1"}, {"5", "5+0"}, {"40/10+0.1", "40/10+0.1"}, {"40/2:30", "40/150+0"}};
    for (size_t i = 0; i < COUNT_OF(FORMS); i++) {
        Limits limits = {0};
        Buffer written = {0};
        cr_assert(time_control_parse(text_of(FORMS[i][0]), &limits), "%s", FORMS[i][0]);
        time_control_write(&written, &limits);
        expect_text(buffer_text(&written), FORMS[i][1]);
        buffer_free(&written);
    }
}

Test(time_control, others_are_refused) {
    static const char *const BAD[] = {"",     "0+1",   "/10",     "0/10",  "40/",   "1.5/10",
                                      "10+x", "10+-1", "40/10/5", "1:2:3", "10+0,1"};
    for (size_t i = 0; i < COUNT_OF(BAD); i++)
        cr_expect_not(time_control_parse(text_of(BAD[i]), &(Limits){0}), "%s", BAD[i]);
}

Test(time_control, the_base_is_added_after_each_period) {
    GameClock clock =
        game_clock_start(&(Limits){.has_clock = true, .clock = 10000, .increment = 100, .moves_to_go = 2});
    cr_expect(game_clock_press(&clock, 4) && game_clock_shown(&clock) == 6100 && clock.moves_to_go == 1);
    cr_expect(game_clock_press(&clock, 6) && game_clock_shown(&clock) == 10200 && clock.moves_to_go == 2);
    cr_expect_not(game_clock_press(&clock, 10.5));
}
