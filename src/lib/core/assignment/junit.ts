import type { GameGroup, Suite, TestCase } from './cases.ts';
import type { Preset } from './courses/courses.ts';
import { javaPlayer } from './courses/java.ts';
import { heading, MOST_WORDS_SHOWN, PACKED_GAMES_NOTE, packedGames, spelledCase } from './test-code.ts';

/** A Java constant holds at most 65,535 bytes, and each element of an array adds to the size of one method. */
const CHARACTERS_IN_A_LINE = 4000;

/** Writes a Java string in ASCII, since javac before Java 18 reads its source in the platform's encoding. */
const literal = (text: string) =>
  JSON.stringify(text).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

const camelCase = (name: string) => name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

const method = ({ name, purpose, fair }: TestCase | GameGroup, statement: string) => `
    /** ${purpose} */
    @Test${fair ? '\n    @Tag("fair")' : ''}
    void ${camelCase(name)}() throws Exception {
        ${statement};
    }
`;

function caseMethod(test: TestCase, suite: Suite): string {
  const { words, turns } = spelledCase(test, suite);
  const parts = [
    `"", ${test.dictionary.words[0].length}, Arrays.asList(${words.map(literal).join(', ')})`,
    ...turns.map(({ guess, pattern, misses }) => literal(`${guess} ${pattern} ${misses}`)),
  ];
  return method(test, `check(${parts.join(',\n            ')})`);
}

export function formatJUnit(suite: Suite, preset?: Preset): string {
  const { imports, members } = preset ? javaPlayer(preset) : TO_FILL_IN;
  const usage = preset
    ? `They call the interface of ${preset.name}. Put this file beside ${preset.shortName}.java, and run it with JUnit 5.`
    : 'Fill in start(), then run with JUnit 5.';
  const tests = [
    ...suite.cases.map((test) => caseMethod(test, suite)),
    ...suite.groups.map((group) => method(group, `checkRandomGames("${group.name}")`)),
  ];
  return `${preset?.packageName ? `package ${preset.packageName};\n\n` : ''}${imports}import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * ${[...heading(suite), usage, 'For the fair tests alone, include the tag "fair".'].join('\n * ')}
 */
class EvilHangmanTest {
${members}
${tests.join('')}
${checks(preset ? 'letter.charAt(0)' : 'letter')}

    // ${PACKED_GAMES_NOTE.join('\n    // ')}
    private static final String[] GAMES = {
${packedGames(suite.groups, CHARACTERS_IN_A_LINE)
  .map((line) => `        "${line}",`)
  .join('\n')}
    };
}
`;
}

const TO_FILL_IN = {
  imports: 'import java.util.*;\n',
  members: `    /** The adapter. Begins a game on these words, which have one length, with 25 misses allowed. */
    private static Game start(List<String> words) throws Exception {
        throw new UnsupportedOperationException("Fill in start() to call the course's code.");
        // For example:
        // Hangman game = new Hangman(words, words.get(0).length(), 25);
        // return letter -> {
        //     game.guess(letter.charAt(0));
        //     return new Reply(game.pattern(), 25 - game.guessesLeft());
        // };
    }

    private interface Game {
        Reply guess(String letter) throws Exception;
    }

    /** The pattern after a guess, and the misses so far. */
    private static final class Reply {
        final String line;

        Reply(String pattern, int misses) {
            line = pattern.replace(" ", "").replace('_', '-').toLowerCase(Locale.ROOT) + " " + misses;
        }
    }

    private Game game;

    private void start(List<String> words, int length) throws Exception {
        // Only the random games have words of other lengths, and their words are of the letters a to z.
        if (words.stream().allMatch(word -> word.matches("[a-z]+"))) words.removeIf(word -> word.length() != length);
        game = start(words);
    }

    private String guess(String letter) throws Exception {
        return game.guess(letter).line;
    }`,
};

/** `argument` gives the string `letter` to the player's `guess`. Nothing here chooses a family. */
const checks = (
  argument: string,
) => String.raw`    /** Plays one game. Each turn is a guess, the right pattern, and the misses so far. */
    private void check(String title, int length, List<String> words, String... turns) throws Exception {
        List<String> guesses = new ArrayList<>();
        for (String turn : turns) {
            String letter = turn.split(" ", 2)[0], expected = turn.split(" ", 2)[1], got;
            Throwable cause = null;
            try {
                if (guesses.isEmpty()) start(new ArrayList<>(words), length);
                got = guess(${argument});
            } catch (Exception | AssertionError error) {
                cause = error;
                got = error instanceof AssertionError ? error.getMessage() : error.toString();
            }
            if (!expected.equals(got))
                throw new AssertionError(title + describe(length, words, turns, guesses, letter)
                    + "\nThe right pattern and misses: " + expected + "\nThe program's answer: " + got, cause);
            guesses.add(letter);
        }
    }

    private void checkRandomGames(String test) throws Exception {
        byte[] packed = java.util.Base64.getDecoder().decode(String.join("", GAMES));
        java.io.BufferedReader lines = new java.io.BufferedReader(new java.io.InputStreamReader(
            new java.util.zip.InflaterInputStream(new java.io.ByteArrayInputStream(packed)), "UTF-8"));
        String list = "";
        for (String line; (line = lines.readLine()) != null; ) {
            if (line.startsWith("words ")) list = line;
            if (!line.startsWith(test + " ")) continue;
            String secret = line.split(" ")[2];
            List<String> words = Arrays.asList(list.split(" ")), guesses = new ArrayList<>(), turns = new ArrayList<>();
            int misses = 0;
            for (String letter : line.split(" ")[1].split("")) {
                guesses.add(letter);
                if (!secret.contains(letter)) misses++;
                turns.add(letter + " " + shown(secret, guesses) + " " + misses);
            }
            check("This is the game with the fewest words that fails.\n", Integer.parseInt(words.get(1)),
                words.subList(2, words.size()), turns.toArray(new String[0]));
        }
    }

    private static String shown(String word, List<String> guesses) {
        StringBuilder pattern = new StringBuilder();
        for (int point : word.codePoints().toArray())
            pattern.appendCodePoint(guesses.contains(new String(Character.toChars(point))) ? point : '-');
        return pattern.toString();
    }

    private static String describe(int length, List<String> words, String[] turns, List<String> guesses, String letter) {
        String before = guesses.isEmpty() ? new String(new char[length]).replace('\0', '-') : turns[guesses.size() - 1].split(" ")[1];
        List<String> after = new ArrayList<>(guesses), rows = new ArrayList<>();
        after.add(letter);
        for (String word : words) if (shown(word, guesses).equals(before)) rows.add(shown(word, after) + " " + word);
        String text = "The game is on words of length " + length + ", from: " + some(words)
            + "\nGuesses so far: " + (guesses.isEmpty() ? "none" : String.join(" ", guesses))
            + "\nThe families of the guess " + letter + ":";
        rows.sort(null);
        for (int first = 0, next; first < rows.size(); first = next) {
            String pattern = rows.get(first).split(" ")[0];
            List<String> family = new ArrayList<>();
            for (next = first; next < rows.size() && rows.get(next).startsWith(pattern + " "); next++) family.add(rows.get(next).split(" ")[1]);
            text += "\n  " + pattern + " has " + family.size() + ": " + some(family);
        }
        return text;
    }

    private static String some(List<String> words) {
        int more = words.size() - ${MOST_WORDS_SHOWN};
        return more > 0 ? String.join(" ", words.subList(0, ${MOST_WORDS_SHOWN})) + " and " + more + " more" : String.join(" ", words);
    }`;
