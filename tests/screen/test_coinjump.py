"""Whole games of Coin Jump on the full screen."""

from terminal import TerminalTest

SOLUTION = (1, 3, 4, 2, 0, 1, 3, 2)


class Playing(TerminalTest):
    def test_a_whole_game_by_keys(self):
        game = self.play("coinjump")
        game.press("Enter", "Right", "l", "Space", "End", "Enter", "Left", "h", "Enter")
        game.expect("Move 5")
        game.type("".join(map(str, SOLUTION[4:])))
        game.expect("Solved in 8 moves")
        game.press("q")
        self.assertEqual(game.exit_status(), 0)
        game.expect(r"^\| O \| O \|   \| X \| X \|$", "Solved in 8 moves")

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
        game.expect("No moves left", "u undo", "R restart")
        game.press("u")
        game.expect("Move 1", without="No moves left")
