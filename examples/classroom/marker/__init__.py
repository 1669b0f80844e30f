"""The parts of mark.py.

program     compiles a submission, with harness.c, and holds a dialogue with it
screen      what a reply looks like on a terminal
opening     gets past the questions before the game
grid, row   find the board of each game in the output, and how moves are typed
games       the scripted games of Connect Four
connect_four, coin_jump     the checks
verdict     what a check can say
report      the marks as text, JSON and Gradescope's results
"""
