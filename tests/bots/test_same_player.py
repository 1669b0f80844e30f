"""A match's log is continued only by the players who played its games."""

import json
import os
import sys
import tempfile
from pathlib import Path
from unittest import mock

from workbench import SMALL, Workbench, scripted, ugi

# It tries the columns in the order that a file gives, or with chance any of the first three.
# Once, in a game that began with the column WHIM, it tries them backwards.
BOT = """
import os, random, sys
order, whim = open(sys.argv[1]).read(), os.environ.get("WHIM")
for words in map(str.split, sys.stdin):
    if words[0] == "position":
        legal = [column for column in order if words.count(column) < 6]
        if words[3] == whim:
            legal, whim = legal[::-1], None
    elif words[0] == "go":
        move = random.choice(legal[:3]) if "chance" in sys.argv else legal[0]
        print("bestmove", move, flush=True)
    else:
        print({"ugi": "ugiok", "isready": "readyok"}.get(words[0], ""), flush=True)
"""


class SamePlayer(Workbench):
    def setUp(self):
        super().setUp()
        elsewhere = tempfile.TemporaryDirectory()
        self.addCleanup(elsewhere.cleanup)
        self.elsewhere = Path(elsewhere.name)
        self.write("bot.py", BOT)
        self.write("weights", "abcdefg")

    def write(self, name, text):
        (self.folder / name).write_text(text)

    def match(self, bot, games, *options, status=0):
        options = ["--games", games, "--log", "log", "--no-accuracy", "--grace", 60000, *options]
        return self.run_it(
            "match", ugi(sys.executable, "-B", *bot), "easy", *options, status=status
        )

    def goes_on(self, bot, *options):
        kept = self.lines("log")
        self.match(bot, len(kept) + 10, *options)
        self.assertEqual(self.lines("log")[:-10], kept)

    def is_refused(self, bot, cause):
        kept = self.lines("log")
        for games in (len(kept), len(kept) + 2):
            out, errors = self.match(bot, games, status=1)
            self.assertEqual((out, self.lines("log")), ("", kept))
            self.assertRegex(errors, f"{cause}.*--same-players")

    def test_a_bot_that_repeats_its_moves_goes_on_whatever_else_has_changed(self):
        self.goes_on(["bot.py", "weights"])
        self.write("bot.py", BOT + "# A comment.\n")
        self.write("notes", "Try the middle.")
        self.goes_on(["bot.py", "weights"])

    def test_a_changed_bot_is_refused_wherever_the_change_is(self):
        hidden = self.elsewhere / "weights"
        hidden.write_text("abcdefg")
        self.write("importer.py", f"import sys\nsys.argv.append({str(hidden)!r})\nimport bot")
        for bot, file, text in [
            (["bot.py", "weights"], "bot.py", BOT.replace("legal[0]", "legal[-1]")),
            (["-m", "bot", "weights"], "weights", "dcebfag"),
            (["importer.py"], "bot.py", BOT),
            (["importer.py"], hidden, "dcebfag"),
        ]:
            self.write("log", "")
            self.goes_on(bot)
            self.write(file, text)
            self.is_refused(bot, "has changed: it no longer plays column")

    def test_a_bot_that_plays_by_chance_goes_on_while_its_files_stay(self):
        for bot in (["bot.py", "weights", "chance"], ["-m", "bot", "weights", "chance"]):
            self.write("log", "")
            self.goes_on(bot)
            self.write("debug.log", "What it wrote.")
            self.goes_on(bot)

    def test_a_bot_that_plays_by_chance_is_refused_once_a_file_is_new(self):
        (self.elsewhere / "net").mkdir()
        (self.elsewhere / "net/weights").write_text("abcdefg")
        bot = ["bot.py", self.elsewhere / "net/weights", "chance"]
        self.goes_on(bot)
        for file in ("bot.py", "helper.py", self.elsewhere / "net/layers"):
            self.write(file, BOT)
            os.utime(self.folder / file, (0, 0))
            self.is_refused(bot, f"its moves vary, and .*{Path(file).name} is newer")
            self.goes_on(bot, "--same-players")
            self.goes_on(bot)

    def test_a_bot_that_plays_by_chance_is_refused_once_its_habits_change(self):
        hidden = self.elsewhere / "weights"
        hidden.write_text("abcdefg")
        self.write("importer.py", f"import sys\nsys.argv.insert(1, {str(hidden)!r})\nimport bot")
        self.match(["importer.py", "chance"], 100)
        self.goes_on(["importer.py", "chance"])
        hidden.write_text("adecbfg")
        self.is_refused(["importer.py", "chance"], "has changed: it agrees with itself more often")

    def test_a_rare_whim_is_no_change_in_a_bot_that_has_others(self):
        self.write("openings", "3\n5\n")
        options = "--openings", "openings", "--concurrency", 1
        for whim, status in ("e", 0), ("none", 1), ("c", 0):
            with mock.patch.dict(os.environ, WHIM=whim):
                self.match(["bot.py", "weights"], 4, *options, status=status)

    def test_a_slow_bot_is_asked_for_twenty_moves_and_then_judged_by_its_files(self):
        bot = scripted("[ ! -e slow ] || { rm slow; sleep 5; }")
        match = ["match", bot, "beginner", "--log", "log", "--no-accuracy", "--grace", 60000]
        self.run_it(*match, "--games", 20)
        self.write("heard", "")
        self.write("slow", "")
        _, errors = self.run_it(*match, status=1)
        self.assertRegex(errors, "too slow to repeat all its moves, and ./heard is newer")
        self.assertEqual(self.lines("heard").count("go movetime 1000"), 20)

    def test_an_installed_module_that_plays_by_chance_cannot_be_known(self):
        site = self.elsewhere / "lib/python{}.{}/site-packages".format(*sys.version_info)
        site.mkdir(parents=True)
        (site / "installed.py").write_text(BOT.replace("open(sys.argv[1]).read()", "'abcdefg'"))
        with mock.patch.dict(os.environ, PYTHONUSERBASE=str(self.elsewhere)):
            self.goes_on(["-m", "installed", "chance"])
            self.is_refused(["-m", "installed", "chance"], "cannot be seen")

    def test_a_mended_bot_does_not_keep_its_forfeits(self):
        self.write("weights", "")
        self.goes_on(["bot.py", "weights"])
        self.write("weights", "abcdefg")
        self.is_refused(["bot.py", "weights"], "now plays where it forfeited")

    def test_a_log_of_version_1_is_continued_and_checked_in_the_same_way(self):
        for bot in (["bot.py", "weights"], ["bot.py", "weights", "chance"]):
            self.write("weights", "abcdefg")
            self.write("log", "")
            self.goes_on(bot)
            games = [json.loads(line) | {"log": 1} for line in self.lines("log")]
            old = "".join(json.dumps(game) + "\n" for game in games if game.pop("since"))
            self.write("log", old)
            self.goes_on(bot)
            self.goes_on(bot)
            self.write("log", old)
            os.utime(self.folder / "log", (1e9, 1e9))
            self.write("weights", "gfedcba")
            self.is_refused(bot, "changed")

    def test_one_new_game_does_not_stand_for_the_old_ones(self):
        bot = ["bot.py", "weights"]
        for options in ([], ["--same-players"]):
            self.write("weights", "abcdefg")
            self.write("log", "")
            self.goes_on(bot)
            games = [json.loads(line) | {"log": 1} for line in self.lines("log")]
            self.write("log", "".join(json.dumps(one) + "\n" for one in games if one.pop("since")))
            self.goes_on(bot, *options)
            self.write("log", "\n".join(self.lines("log")[:11]))
            self.write("weights", "acbdefg")  # which plays game 11 as before
            self.is_refused(bot, "may have" if options else "of game ([1-9]|10);")

    def test_a_level_is_checked_too(self):
        self.run_it("match", "easy", "medium", *SMALL, "--games", 10, "--log", "log")
        self.write("log", (self.folder / "log").read_text().replace("medium", "hard"))
        _, errors = self.run_it("match", "easy", "hard", *SMALL, "--log", "log", status=1)
        self.assertIn("hard has changed", errors)

        match = ["match", "perfect", "easy", *SMALL, "--games", 2, "--log", "other"]
        self.run_it(*match)
        self.assertIn('its "memory"', self.run_it(*match, "--memory", 8, status=1)[1])
        self.run_it(*match, "--memory", 8, "--same-players")
