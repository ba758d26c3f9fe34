export const MESSAGES = String.raw`"""What a student is told about a game that their program failed."""
import re
import textwrap

MOST_LINES, MOST_WORDS = 20, 40

VERDICTS = {
    "error": "It reported an error: {}",
    "loop": "It did not answer in {} seconds of processor time. Look for a loop that never ends.",
    "time": "It used up the {} seconds of processor time that this whole test allows. Look for a very slow loop.",
    "memory": "It used over {} MB of memory. Look for a list that grows without end.",
    "flood": "It printed far more than one line for the guess. Look for a loop that prints.",
    "idle": "It waited and gave no answer. It must print one whole line for each guess, and ask for nothing else.",
    "unflushed": "Its answer came only when the input ended. Flush the output after each line.",
    "nonsense": 'It printed "{}", which is not a pattern and a number of misses. Print anything else to standard error.',
}
ONLY_AFTER_OTHERS = (
    "Your program passes this game by itself, but failed it after other games in the same run. "
    "Look for something that is kept from one game to the next, such as a static variable, or chosen at random."
)


def quoted(lines):
    return "\n".join(f"  {line[:300]}" for line in lines[:MOST_LINES])


def listed(words, most=MOST_WORDS):
    return " ".join(words[:most]) + (f" and {len(words) - most} more" if len(words) > most else "")


def counted(count, noun):
    return f"{count} {noun}" + ("" if count == 1 else "es" if noun == "miss" else "s")


def spelled_out(answer):
    pattern, misses = answer.rsplit(" ", 1)
    return f"{pattern[:100]} with {counted(int(misses), 'miss')}"


def what_happened(failure):
    if failure.kind != "ended":
        return VERDICTS[failure.kind].format(str(failure.detail)[:600])
    how, lines = failure.detail
    if len(lines) > MOST_LINES:
        lines = [*lines[:5], "...", *lines[6 - MOST_LINES:]]
    return f"It ended before it answered ({how})." + (f" It printed:\n{quoted(lines)}" if lines else "")


def what_is_wrong(failure, tie_rule):
    pattern = failure.detail.split(" ")[0]
    family, largest = failure.families.get(pattern), next(iter(failure.families.values()))
    if family is None:
        return "None of the words that are left fits your pattern."
    if len(family) < len(largest):
        return f"You kept a family of {counted(len(family), 'word')}, but the largest has {len(largest)}."
    if any(answer.split(" ")[0] == pattern for answer in failure.right):
        return "Your pattern is right. A guess costs one miss if it reveals nothing, and none otherwise."
    return f"The largest families are tied. {tie_rule}"


def explain(failure, tie_rule):
    game = failure.game
    lines = textwrap.wrap(f"The words: {listed(game.words)}", 100)
    if any(len(word) != game.length for word in game.words):
        lines.append(f"Only the words of {counted(game.length, 'letter')} are in the game.")
    lines += [f"Guess {guess}: {spelled_out(answer)} (right)" for guess, answer in failure.turns]
    lines += [f"Guess {game.guesses[-1]}:", f"  right answer  {' or '.join(map(spelled_out, failure.right))}"]
    if failure.kind == "answer":
        lines += [f"  your answer   {spelled_out(failure.detail)}", "", what_is_wrong(failure, tie_rule)]
    else:
        lines += ["  your program gave no answer", "", what_happened(failure)]
        if re.search(r"EOFError|NoSuchElementException: No line", lines[-1]):
            lines.append("It seems to ask for typed input. Only the main program may do that.")
    if failure.kind in ("answer", "error", "ended"):
        families = [f"{pattern}  {listed(words, 12)}" for pattern, words in failure.families.items()]
        lines += ["", "This guess splits the words that are left into these families, the best first:", quoted(families)]
        if len(families) > MOST_LINES:
            lines.append(f"  and {len(families) - MOST_LINES} more")
    return "\n".join(lines)


def suspects(test, failure):
    """The usual bugs that give exactly this wrong answer."""
    if failure.kind != "answer" or "wrongAnswers" not in test:
        return []
    return test["wrongAnswers"][len(failure.turns)].get(failure.detail, [])


def likeliest_bugs(test, failure, outcomes):
    """A bug gains by each failure that it explains, and loses by each pass that it could not have had."""
    evidence = {
        bug: sum(bug in suspects(other, failed) if failed else -(bug in other.get("catches", [])) for other, failed in outcomes)
        for bug in suspects(test, failure)
    }
    return [bug for bug in evidence if evidence[bug] == max(evidence.values()) and evidence[bug] > 0]
`;
