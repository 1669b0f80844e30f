/* The tray's layout, for windows and rows of every size. */
#include "support/test.h"
#include "view/view.h"

#include <stdio.h>

static void check_scrolling(tray shape, int length)
{
    int first = -1;

    for (int step = 0; step < 40; step++) {
        const int cursor = step % 2 == 0 ? step * 37 % length : length - 1 - step % length;
        const int leftmost = cursor < 2 ? 0 : cursor - 2;
        const int rightmost = cursor + 2 < length ? cursor + 2 : length - 1;
        first = tray_scroll(&shape, length, first, cursor);
        assert_in_range(first, 0, leftmost);
        assert_in_range(first + shape.visible, rightmost + 1, length);
        assert_int_equal(tray_scroll(&shape, length, first, cursor), first);
    }
}

TEST(the_tray_fits_and_shows_all_that_the_chosen_coin_can_reach)
{
    static const int lengths[] = {1, 3, 5, 6, 7, 11, 19, 20, 41, 116, 1001, DJ_MAX_ROW_LENGTH};

    for (size_t i = 0; i < LENGTH_OF(lengths); i++) {
        for (int width = TRAY_LEAST_WIDTH; width <= 470; width += 1 + width / 100) {
            for (int height = TRAY_LEAST_HEIGHT; height <= 140; height += 1 + height / 8) {
                const tray shape = tray_fit(lengths[i], width, height);
                assert_in_range(shape.within.width, shape.visible * shape.pitch, width);
                assert_in_range(shape.within.height, shape.size, height);
                assert_true(shape.pitch > snprintf(NULL, 0, "%d", lengths[i] - 1));
                check_scrolling(shape, lengths[i]);
            }
        }
    }
}

TEST(coins_grow_with_the_window)
{
    assert_int_equal(tray_fit(5, TRAY_LEAST_WIDTH, TRAY_LEAST_HEIGHT).visible, 5);
    assert_int_equal(tray_fit(5, 80, 14).size, 5);
    assert_int_equal(tray_fit(11, 80, 14).size, 3);
    assert_int_equal(tray_fit(21, 80, 14).visible, 21);
    assert_true(tray_fit(5, 200, 50).size > 9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tray_fits_and_shows_all_that_the_chosen_coin_can_reach),
        cmocka_unit_test(coins_grow_with_the_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
