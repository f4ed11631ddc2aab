// Second implementations of Rolit and EinStein, which work on the text of a position and share nothing with the first.
#include <ctype.h>

#include "tests/support/games.h"

typedef struct {
    char text[80];
} Page;

typedef struct {
    int count;
    Page pages[64];
} Successors;

static bool is_inside(int row, int column, int side) { return row >= 0 && row < side && column >= 0 && column < side; }

// Returns how many balls turned, or -1 if the square touches none.
static int place_ball(Page *page, int square, char colour) {
    int turned = 0;
    bool touches = false;
    for (int direction = 0; direction < 9; direction++) {
        const int down = direction / 3 - 1, across = direction % 3 - 1;
        int row = square / 8 + down, column = square % 8 + across, length = 0;
        touches |= is_inside(row, column, 8) && page->text[row * 8 + column] != '-';
        for (; is_inside(row, column, 8) && isalpha(page->text[row * 8 + column]) &&
               page->text[row * 8 + column] != colour;
             length++) {
            row += down;
            column += across;
        }
        if (!is_inside(row, column, 8) || page->text[row * 8 + column] != colour) continue;
        for (int step = 1; step <= length; step++, turned++) page->text[square + step * (down * 8 + across)] = colour;
    }
    page->text[square] = colour;
    return touches ? turned : -1;
}

static void follow_rolit(Page page, const char *order, Successors *successors) {
    const char colour = page.text[65];
    for (int fewest = 1; fewest >= 0 && !successors->count; fewest--)
        for (int square = 0; square < 64; square++) {
            Page next = page;
            next.text[65] = strchr(order, colour)[1];
            if (page.text[square] == '-' && place_ball(&next, square, colour) >= fewest)
                successors->pages[successors->count++] = next;
        }
}

static void follow_rolit3(Page page, Successors *successors) { follow_rolit(page, "RYGR", successors); }
static void follow_rolit4(Page page, Successors *successors) { follow_rolit(page, "RYGBR", successors); }

static void step_stone(Page page, char stone, Successors *successors) {
    const int from = (int)(strchr(page.text, stone) - page.text), way = isupper(stone) ? 1 : -1;
    for (int step = 1; step <= 3; step++) {
        const int row = from / 5 + way * (step / 2), column = from % 5 + way * (step % 2);
        if (!is_inside(row, column, 5)) continue;
        Page next = page;
        next.text[from] = '-';
        next.text[row * 5 + column] = stone;
        next.text[26] = way > 0 ? 'O' : 'X';
        next.text[27] = '\0';
        successors->pages[successors->count++] = next;
    }
}

static void follow_einstein(Page page, Successors *successors) {
    if (islower(page.text[0]) || isupper(page.text[24]) || !strpbrk(page.text, "ABCDEF") ||
        !strpbrk(page.text, "abcdef"))
        return;
    for (int roll = 1; roll <= 6 && !page.text[27]; roll++)
        snprintf(successors->pages[successors->count++].text, sizeof page.text, "%.27s %d", page.text, roll);
    if (!page.text[27]) return;
    const char first = page.text[26] == 'X' ? 'A' : 'a';
    int lower = first + page.text[28] - '1', higher = lower;
    while (lower >= first && !strchr(page.text, lower)) lower--;
    while (higher < first + 6 && !strchr(page.text, higher)) higher++;
    if (lower >= first) step_stone(page, (char)lower, successors);
    if (higher < first + 6 && higher != lower) step_stone(page, (char)higher, successors);
}

static Page page_of(const Rules *rules, const State *state) {
    Buffer text = {0};
    rules->write(state, &text);
    Page page = {""};
    memcpy(page.text, text.bytes, text.size);
    buffer_free(&text);
    return page;
}

typedef void Follower(Page page, Successors *successors);

// Requires the same successors throughout the tree, and returns its leaves.
static int compare(const Rules *rules, Follower *follow, const State *state, int depth) {
    if (depth == 0) return 1;
    const Page page = page_of(rules, state);
    Successors expected = {0};
    follow(page, &expected);
    MoveList moves;
    rules->list_moves(state, &moves);
    cr_assert_eq(moves.count, expected.count, "%s", page.text);
    int leaves = 0;
    for (int i = 0; i < moves.count; i++) {
        State next;
        rules->play(&next, state, moves.moves[i]);
        const Page found = page_of(rules, &next);
        int match = 0;
        while (match < expected.count && strcmp(expected.pages[match].text, found.text) != 0) match++;
        cr_assert_lt(match, expected.count, "%s led to %s", page.text, found.text);
        expected.pages[match].text[0] = '\0';
        leaves += compare(rules, follow, &next, depth - 1);
    }
    return leaves;
}

static void compare_game(const char *name, Follower *follow, int leaves_at_depth_6) {
    const Rules *rules = board_game_of(name)->rules;
    const State start = rules_start(rules);
    cr_expect_eq(compare(rules, follow, &start, 6), leaves_at_depth_6);
    Random random = {3};
    for (int round = 0; round < 200; round++) {
        const State state = random_state(rules, round % 64, &random);
        compare(rules, follow, &state, 2);
    }
}

Test(naive, agrees_on_rolit_for_three) { compare_game("rolit3", follow_rolit3, 27778); }
Test(naive, agrees_on_rolit_for_four) { compare_game("rolit4", follow_rolit4, 44154); }
Test(naive, agrees_on_einstein) { compare_game("einstein", follow_einstein, 6162); }
