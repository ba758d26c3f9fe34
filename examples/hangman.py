"""Greedy Evil Hangman behind the line protocol. Try: hangman-lab test -- python3 hangman.py"""
import sys


class Game:
    """Replace this class with calls to the student's code."""

    def __init__(self, words, length):
        self.words = [word for word in words if len(word) == length]
        self.pattern = "-" * length
        self.misses = 0

    def guess(self, letter):
        families = {}
        for word in self.words:
            pattern = "".join(new if new == letter else old for new, old in zip(word, self.pattern))
            families.setdefault(pattern, []).append(word)
        # A tie goes to the pattern that sorts first, and "-" sorts before any letter.
        self.pattern = min(families, key=lambda pattern: (-len(families[pattern]), pattern))
        self.words = families[self.pattern]
        if letter not in self.pattern:
            self.misses += 1


# The rest speaks the protocol. Whatever the student's code prints goes to standard error.
answers, sys.stdout = sys.stdout, sys.stderr
for line in sys.stdin:
    command, *values = line.split()
    if command == "game":
        length, count = map(int, values)
        game = Game([sys.stdin.readline().strip() for _ in range(count)], length)
    else:
        game.guess(values[0])
        print(game.pattern, game.misses, file=answers, flush=True)
