import type { Suite, TestCase } from './cases.ts';
import { expectedAnswers } from './courses/answers.ts';
import type { Preset } from './courses/courses.ts';
import { javaPlayer } from './courses/java.ts';
import { heading, spelledCase } from './test-code.ts';

/** Writes a Java string in ASCII, since javac before Java 18 reads its source in the platform's encoding. */
const literal = (text: string) =>
  JSON.stringify(text).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

const camelCase = (name: string) => name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

const method = ({ name, purpose, fair }: TestCase, statements: readonly string[]) => `
    /** ${purpose} */
    @Test${fair ? '\n    @Tag("fair")' : ''}
    void ${camelCase(name)}() throws Exception {
${statements.map((statement) => `        ${statement};`).join('\n')}
    }
`;

export const formatJUnit = (suite: Suite, preset?: Preset): string =>
  preset ? forCourse(suite, preset) : withAdapter(suite);

function forCourse(suite: Suite, preset: Preset): string {
  const { imports, members } = javaPlayer(preset);
  const tests = suite.cases.map((test) =>
    method(test, [
      `start(${spelledCase(test, suite).words.map(literal).join(', ')})`,
      ...expectedAnswers(test, suite, preset).map(
        ({ guess, answer }) => `check('${literal(guess).slice(1, -1)}', ${literal(answer)})`,
      ),
    ]),
  );
  return `${preset.packageName && `package ${preset.packageName};\n\n`}import static org.junit.jupiter.api.Assertions.assertEquals;

${imports}import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * ${heading(suite).join('\n * ')}
 * They call the interface of ${preset.name}. Put this file beside ${preset.shortName}.java, and run it with JUnit 5.
 * For the fair cases alone, include the tag "fair".
 */
class EvilHangmanTest {
${members}

    private void check(char letter, String expected) throws Exception {
        assertEquals(expected, guess(letter), "the answer to the guess " + letter);
    }
${tests.join('')}}
`;
}

function withAdapter(suite: Suite): string {
  const tests = suite.cases.map((test) => {
    const { words, turns } = spelledCase(test, suite);
    return method(test, [
      `Game game = start(listOf(${words.map(literal).join(', ')}))`,
      ...turns.map(
        ({ guess, pattern, misses }) => `check(game, ${literal(guess)}, ${literal(pattern)}, ${misses})`,
      ),
    ]);
  });
  return `import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.*;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * ${heading(suite).join('\n * ')}
 * Fill in start(), then run with JUnit 5. For the fair cases alone, include the tag "fair".
 */
class EvilHangmanTest {
    /** The adapter. Begins a game on these words, with 25 misses allowed. */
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
        final String pattern;
        final int misses;

        Reply(String pattern, int misses) {
            this.pattern = pattern.replace(" ", "").replace('_', '-').toLowerCase(Locale.ROOT);
            this.misses = misses;
        }
    }

    private static List<String> listOf(String... words) {
        return new ArrayList<>(Arrays.asList(words));
    }

    private static void check(Game game, String letter, String pattern, int misses) throws Exception {
        Reply reply = game.guess(letter);
        assertEquals(pattern, reply.pattern, "the pattern after the guess " + letter);
        assertEquals(misses, reply.misses, "the misses after the guess " + letter);
    }
${tests.join('')}}
`;
}
