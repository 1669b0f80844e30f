"""Coin Jump on the full screen: whole games, advice, long rows and the new-game dialogue."""

from terminal import TerminalTest

SOLUTION = (1, 3, 4, 2, 0, 1, 3, 2)


class Playing(TerminalTest):
    def test_a_whole_game_by_keys(self):
        game = self.play("coinjump")
        game.press("Enter", "Right", "l", "Space", "End", "Enter", "Left", "h", "Enter")
        game.expect("Move 5")
        game.type("".join(map(str, SOLUTION[4:])))
        game.expect("Solved in 8 moves")
        game.press("Left", "Enter")
        game.expect("The puzzle is solved")
        game.press("q")
        self.assertEqual(game.exit_status(), 0)
        game.expect(r"^\| O \| O \|   \| X \| X \|$", "Solved in 8 moves")
        game.expect(r"^Moves: 1,2 3,1 4,3 2,4 0,2 1,0 3,1 2,3 \(XX_OO, solved\)$")

    def test_a_click_on_a_listed_move_goes_back_to_it(self):
        game = self.play("coinjump")
        game.type("1342")
        game.click(*game.find("1→2 +(3→1) +4→3 +2→4"))
        game.expect("Move 3", "4→3 +2→4")
        self.assertIn("Moves: 1,2 3,1 (XX_OO, unfinished)", game.leave())

    def test_the_counters_are_large(self):
        game = self.play("coinjump")
        game.type("13")
        game.expect("▀▀█ +▀█ +▀█", "█▀▀ Moves +█ +Slides +█ +Jumps")

    def test_ten_a_side_fit_the_usual_window(self):
        self.play("coinjump --coins 10").expect(" 0  1  2 .* 19 20", without="◄|►")

    def test_a_whole_game_by_mouse(self):
        game = self.play("coinjump")
        numbers = r"0 +1 +2 +3 +4"
        cells = [game.find(numbers.replace(str(cell), f"({cell})")) for cell in range(5)]
        for move, cell in enumerate(SOLUTION, start=1):
            game.expect(f"Move {move}")
            game.click(*cells[cell])
        game.expect("Solved in 8 moves")

    def test_stuck_offers_a_way_back(self):
        game = self.play("coinjump")
        game.press("0")
        game.expect("No moves left", " jam ", "u undo", "R restart")
        game.press("u")
        game.expect("Move 1", without="No moves left")

    def test_a_coin_that_cannot_move_says_why(self):
        game = self.play("coinjump --row XXX_OO --jumps opposite")
        for key, reason in (
            ("0", "X at 0 cannot move"),
            ("1", "only a coin of the opposite kind"),
            ("3", "no coin at 3"),
            ("9", "9 is outside the row"),
        ):
            game.press(key)
            game.expect(reason, "Move 1")

    def test_the_best_waits_for_a_hint_or_the_end(self):
        game = self.play("coinjump --row _OOXO --ascii")
        game.type("1u")
        game.expect("1>0", "Move 1", without="best")
        game.press("i")
        game.expect("0 Moves +0 Slides +0 Jumps", "best 3 +best 1 +best 2")
        game.leave()
        game.start("coinjump --row _OOXO --ascii", "Move 1")
        game.type("1243")
        game.expect(
            "4 Moves +3 Slides +1 Jumps",
            "best 3 +best 1 +best 2",
            "Pattern +SSJ S",
            "Solved in 4 moves. The shortest possible is 3 moves",
        )


class Advice(TerminalTest):
    DEAD_FOR_TWO_MOVES = "4653"

    def test_a_hint_chooses_its_coin(self):
        game = self.play("coinjump")
        game.type("1i")
        game.expect("O jumps from 3 to 1. 7 moves left")
        game.press("Enter")
        game.expect("Move 3", "Pattern +S J", without="Hint")

    def test_only_the_coach_or_a_hint_tells_of_a_dead_end(self):
        game = self.play("coinjump --coins 5")
        game.type(self.DEAD_FOR_TWO_MOVES)
        game.expect("Move 5", "Pick a coin")
        game.press("c")
        game.expect("Coach on", "The goal is unreachable")
        game.press("i")
        game.expect("Undo 2 moves")
        game.type("uu")
        game.expect("Move 3", "Pick a coin")

    def test_a_row_with_no_solution_is_announced(self):
        self.play("coinjump --row X_XXOO").expect("This row has no solution")

    def test_show_me_goes_back_if_it_must_and_then_wins(self):
        game = self.play("coinjump --row XX_O")
        game.type("0m")
        game.press("Up", "Up")
        game.expect("Shown in 5 moves", without="Solved|shortest")
        game.type("ur")
        game.expect("Shown in 5 moves")
        game.type("R13201")
        game.expect("Solved in 5 moves")

    def test_a_shown_last_move_is_still_shown_in_a_save(self):
        game = self.play("coinjump --coins 1")
        game.type("02m")
        game.expect("Shown in 3 moves")
        game.type("usgame\r")
        game.expect("Saved")
        self.assertNotIn("solved", game.leave())
        game = self.play("coinjump --load game")
        game.press("r")
        game.expect("Shown in 3 moves", without="Solved|shortest")

    def test_any_key_stops_show_me_and_moves_no_coin(self):
        game = self.play("coinjump --coins 100")
        game.press("m")
        game.expect("Showing the way", without=r"Move [12]$")
        game.press("Down")
        game.expect("at speed 1/2")
        game.press("R")
        game.expect("Move 1$", "Pick a coin")
        game.type("m\r200")
        game.expect("O at 200 cannot move", "Move 1$", without="m stop")

    def test_a_long_search_holds_up_no_key(self):
        game = self.play("coinjump --coins 14 --gaps 4")
        game.press("i")
        game.expect("Working out|At most", r"best \?")
        game.press("Enter")
        game.expect("Move 2", without="Working out")
        game.press("q")
        self.assertEqual(game.exit_status(), 0)


class LongRows(TerminalTest):
    def test_the_row_scrolls_to_the_cursor(self):
        game = self.play("coinjump --coins 1000")
        game.press("i")
        game.expect("999 +1000 +1001", "best 1002000")
        game.press("Home")
        game.expect(" 0 +1 +2 ", without="1001")
        game.press("End")
        game.expect("1999 +2000")
        game.press("Tab")
        game.expect("998 +999 +1000")
        game.type("1001")
        game.expect("Move 2", "1001→1000")

    def test_a_short_number_waits_for_enter(self):
        game = self.play("coinjump --tails 2 --heads 30")
        game.press("1")
        game.expect("Coin 1: type another digit", "Move 1")
        game.press("Enter")
        game.expect("Move 2")

    def test_a_click_on_the_bar_goes_there(self):
        game = self.play("coinjump --coins 20")
        game.click(*game.find("X_O+o+(o)"))
        game.expect("39 +40", "Move 1")


class NewGame(TerminalTest):
    def test_the_dialogue_sets_up_any_start(self):
        game = self.play("coinjump")
        game.press(
            "n", "3", "Down", "4", "Down", "Right", "Down", "Right", "Down", "Right", "Enter"
        )
        game.press("i")
        game.expect("Opposite jumps +Coach on +Move 1", "Goal +(O +){4}_ +_ +(X +){2}X", "best 26")

    def test_a_row_that_is_too_long_is_refused(self):
        game = self.play("coinjump")
        game.type("n1999\r")
        game.expect("at most 2001 cells", "New game")
