"""Coin Jump's lesson on the full screen."""

from terminal import TerminalTest

SOLUTIONS = ("021", "13420132", "245310246531243")


class Lesson(TerminalTest):
    def begin(self, options=""):
        game = self.open()
        game.start(f"coinjump --investigate --no-animation {options}", "Prediction")
        return game

    def come_back(self, name, options=""):
        game = self.open()
        game.start(f"coinjump --investigate --no-animation {options}", "type your name")
        game.expect(r"press Enter\.$", without="Prediction")
        game.type(f"{name}\r")
        return game

    def solve(self, game, moves):
        game.expect("Your prediction: _")
        game.type(f"8\r{moves}")
        game.expect(f"Solved in {len(moves)} moves")

    def test_the_table_grows_and_is_there_next_time(self):
        game = self.begin()
        game.press("u")
        game.expect("Predict first")
        game.press("BSpace")
        self.solve(game, SOLUTIONS[0])
        game.press("Left", "Enter")
        self.solve(game, SOLUTIONS[1])
        game.expect("as you predicted", "Moves +3 +8$", "Jumps +1 +4$", without="best|shortest")
        game.type(f"s{self.folder}/t.csv\r")
        game.expect("Saved to")
        self.assertIn("2,2,8,8,4,4,none\n", (self.folder / "t.csv").read_text())
        self.assertRegex(game.leave(), r"2\+2 +8 +8 +4 +4\nYour table is kept")

        game = self.come_back("")
        game.expect("Moves +3 +8$", "This case is in your table")
        game.press("Enter")
        game.expect("swap 3 tails and 3 heads")

    def test_pupils_who_share_an_account_each_have_a_table(self):
        game = self.begin()
        game.type("41\r")
        game.expect("Prediction +41")
        game.leave()
        game = self.come_back("Zoë B&b")
        game.expect("Your prediction: _", without="41")
        game.type("52\r")
        game.expect("Prediction +52")
        game.leave()
        for name, own, other in ((" zoË b&B", 52, 41), ("", 41, 52)):
            game = self.come_back(name)
            game.expect(f"Prediction +{own}", without=str(other))
            game.leave()

    def test_a_pupil_who_starts_afresh_leaves_the_first_pupils_table(self):
        game = self.begin()
        game.type("41\r")
        game.expect("Prediction +41")
        game.leave()
        for guess in (52, 63):
            game = self.come_back("Ann", "--afresh")
            game.expect("Your prediction: _")
            game.type(f"{guess}\r")
            game.expect(f"Prediction +{guess}$")
            game.leave()
        self.come_back("").expect("Prediction +41$")

    def test_a_dead_end_shows_the_jam_and_there_is_no_help(self):
        game = self.begin()
        game.type(">8\rm")
        game.expect("no hints in this lesson", without="show me")
        game.type("cn0")
        game.expect("─ jam ─", "O at 3 cannot jump both", "u undo +R restart")
        game.type("undo\r")
        game.expect("Pick a coin", without="jam")

    def test_a_shown_solution_is_marked(self):
        game = self.begin("--allow-hints")
        game.type("3\rm")
        game.press("Up", "Up", "Up")
        game.expect("Shown in 3 moves", r"Moves +3\*", "with help")

    def test_a_rule_is_checked_and_its_failure_played(self):
        game = self.begin()
        for moves in SOLUTIONS:
            self.solve(game, moves)
            game.press(">")
        game.type("fmn+2q\r")
        game.expect("m and n, not q", r"> mn\+2q")
        game.press("BSpace", "n", "Enter")
        game.expect("fails for 1 tail and 2 heads", "Your rule +3 +8 +15 +24$")
        game.press("p")
        game.expect("swap 1 tail and 2 heads")
        game.type("fmn+m+n\r")
        game.expect("for all teams")

    def test_the_commands_of_line_mode_mean_the_same(self):
        game = self.begin()
        game.type("8\r0rule 2\r")
        game.expect("rule needs evidence")
        game.type("21")
        game.expect("Solved in 3 moves")
        for moves in SOLUTIONS[1:]:
            game.type("next\r")
            self.solve(game, moves)
        game.type("rule mn + 2n\r")
        game.expect("fails for 1 tail and 2 heads", r"\*X\*")
        game.type("play\r")
        game.expect("swap 1 tail and 2 heads")
        game.type("5\rn\r")
        game.expect("swap 4 tails and 4 heads")
        game.type("back\rback\rtable\rrule\r")
        game.expect("3 tails and 3 heads$", "What is your rule")
