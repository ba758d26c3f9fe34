/**
 * What each Java course's interface defines, as the methods `begin`, `play` and `checkRules` of the player in
 * `java.ts`. A check needs no expected answer: it holds one thing that the class says against another. It is made
 * only if the class has the method or the return value, since handouts differ from year to year.
 */
import type { CourseId } from './courses.ts';

export type JavaCourse = Exclude<CourseId, 'duke'>;

const WASHINGTON = `
void begin(List<String> words, int length) {
    Object dictionary = new ArrayList<>(words);
    if (find(type.getDeclaredConstructors(), dictionary, length, allowed) == null) dictionary = new TreeSet<>(words);
    construct("(words, length, max)", dictionary, length, allowed);
}

void play(char letter) {
    Object count = call("record", letter);
    if (!show(call("pattern"), call("guessesLeft"))) return;
    long shown = pattern.chars().filter(each -> each == letter).count();
    if (count instanceof Number && ((Number) count).longValue() != shown)
        throw breach("record('" + letter + "') returned " + count + ", but the pattern " + pattern + " shows the letter " + shown + (shown == 1 ? " time." : " times."));
    if (has("words")) checkWords("words()", call("words"));
    if (has("guesses")) checkLetters("guesses()", call("guesses"));
}

static void checkRules() throws Exception {
    EvilHangmanPlayer miss = sample(5, 'z'), hit = sample(5, 'o'), lost = sample(1, 'z');
    Throwable repeatedMiss = miss.thrownBy("record", 'z'), repeatedHit = hit.thrownBy("record", 'o');
    Throwable tooLate = lost.thrownBy("record", 'o');
    // A class that lists no guesses and refuses none was written to a shorter handout.
    if (!miss.has("guesses") && repeatedMiss == null && repeatedHit == null && tooLate == null) return;
    requireThrown("IllegalArgumentException", repeatedMiss, "record", "when a miss is guessed again");
    requireThrown("IllegalArgumentException", repeatedHit, "record", "when a letter of the pattern is guessed again");
    if (!Integer.valueOf(5 - miss.misses).equals(miss.call("guessesLeft")))
        throw breach("A repeated guess must cost nothing, but it changed guessesLeft().");
    if (lost.misses == 1) requireThrown("IllegalStateException", tooLate, "record", "when no guesses are left");
}`;

/** Texas makes a new letter a precondition of `makeGuess`, and leaves the end of a round to its main program. */
const TEXAS = `
void begin(List<String> words, int length) {
    // The course's main program passes a flag for debugging, so that constructor is the one that must work.
    Set<String> dictionary = new TreeSet<>(words);
    if (find(type.getDeclaredConstructors(), dictionary, false) != null) construct("(words, false)", dictionary, false);
    else construct("(words) or (words, debugOn)", dictionary);
    if (has("numWords", length)) checkCount("numWords(" + length + ")", call("numWords", length), "of that length");
    prepare(length);
}

void prepare(int length) {
    for (Method method : methods("prepForRound"))
        for (Class<?> parameter : method.getParameterTypes())
            for (Object level : parameter.isEnum() ? parameter.getEnumConstants() : new Object[0])
                if (((Enum<?>) level).name().equals("HARD")) {
                    call("prepForRound", length, allowed, level);
                    return;
                }
    throw breach("Your class has no method that can be called as prepForRound(length, max, HangmanDifficulty.HARD).");
}

void play(char letter) {
    if (has("alreadyGuessed", letter) && !Boolean.FALSE.equals(call("alreadyGuessed", letter)))
        throw breach("alreadyGuessed('" + letter + "') is true before that letter is guessed.");
    Object sizes = call("makeGuess", letter);
    if (!show(call("getPattern"), call("getGuessesLeft"))) return;
    if (methods("makeGuess").stream().anyMatch(method -> Map.class.isAssignableFrom(method.getReturnType()))) {
        Map<String, Object> given = new TreeMap<>(), right = new TreeMap<>();
        if (sizes instanceof Map) ((Map<?, ?>) sizes).forEach((key, size) -> given.put(plain(key), size));
        families.forEach((key, family) -> right.put(key, family.size()));
        if (!given.equals(right))
            throw breach("makeGuess('" + letter + "') must return the size of each family, " + brief(right) + ", but returned " + brief(sizes) + ".");
    }
    if (has("numWordsCurrent")) checkCount("numWordsCurrent()", call("numWordsCurrent"), "that fit " + pattern + " and the guesses so far");
    if (has("getGuessesMade")) checkLetters("getGuessesMade()", call("getGuessesMade"));
    for (char earlier : guessed)
        if (has("alreadyGuessed", earlier) && !Boolean.TRUE.equals(call("alreadyGuessed", earlier)))
            throw breach("alreadyGuessed('" + earlier + "') is false after that letter was guessed.");
}

static void checkRules() throws Exception {
    EvilHangmanPlayer player = sample(5, 'z');
    String first = player.guess('o');
    if (player.has("getSecretWord")) {
        Object secret = player.call("getSecretWord");
        if (!player.fitting.contains(plain(secret)))
            throw breach("getSecretWord() must return one of the words that are left, " + player.fitting + ", but returned " + brief(secret) + ".");
    }
    String problem;
    try {
        player.reset(SAMPLE, 4);
        player.prepare(4);
        player.guess('z');
        String second = player.guess('o');
        if (second.equals(first)) return;
        problem = "The same guesses gave " + first + " and then " + second + ".";
    } catch (AssertionError error) {
        problem = error.getMessage();
    }
    throw breach("prepForRound must begin afresh, but a second round went wrong. " + problem);
}`;

/** BYU's class shows no pattern and counts no misses, so both are read from the words that it returns. */
const BYU = `
static File dictionary;

void begin(List<String> words, int length) throws Exception {
    if (dictionary == null) (dictionary = File.createTempFile("dictionary", ".txt")).deleteOnExit();
    Files.write(dictionary.toPath(), words);
    construct("()");
    if (length > 1) call("startGame", dictionary, length);
}

void play(char letter) {
    // The course asks for words of at least two letters, so a game on shorter ones is answered for the class.
    boolean isAsked = pattern.length() > 1;
    String source = "makeGuess('" + letter + "')";
    Object words = isAsked ? call("makeGuess", letter) : fitting;
    Set<String> given = wordsIn(source, words);
    String kept = null;
    long most = -1;
    for (Map.Entry<String, List<String>> family : families.entrySet()) {
        long shared = family.getValue().stream().filter(given::contains).count();
        if (shared > most) {
            most = shared;
            kept = family.getKey();
        }
    }
    show(kept, allowed - misses - (kept.indexOf(letter) < 0 ? 1 : 0));
    if (!isAsked) return;
    checkWords(source, words);
    if (has("getGuessedLetters")) checkLetters("getGuessedLetters()", call("getGuessedLetters"));
}

static void checkRules() throws Exception {
    for (char letter : new char[] {'z', 'o'}) {
        EvilHangmanPlayer player = sample(5, letter);
        // A class that names neither the course's interface nor its exception was written to a shorter handout.
        boolean isPromised = (Arrays.toString(player.type.getInterfaces()) + player.methods("makeGuess"))
            .matches(".*(IEvilHangmanGame|GuessAlreadyMadeException).*");
        if (isPromised)
            requireThrown("GuessAlreadyMadeException", player.thrownBy("makeGuess", letter), "makeGuess", "when a letter is guessed again");
    }
}`;

export const JAVA_INTERFACES: Record<JavaCourse, string> = { washington: WASHINGTON, texas: TEXAS, byu: BYU };

const exception = (name: string) => `public class ${name} extends Exception {
    public ${name}() {}

    public ${name}(String message) {
        super(message);
    }
}
`;

/** Declarations that a course hands out, and that its students may therefore leave out of a submission. */
export const HANDED_OUT: Record<JavaCourse, Record<string, string>> = {
  washington: {},
  texas: { HangmanDifficulty: 'public enum HangmanDifficulty { EASY, MEDIUM, HARD }\n' },
  byu: {
    EmptyDictionaryException: exception('EmptyDictionaryException'),
    GuessAlreadyMadeException: exception('GuessAlreadyMadeException'),
    IEvilHangmanGame: `public interface IEvilHangmanGame {
    void startGame(java.io.File words, int length) throws java.io.IOException, EmptyDictionaryException;

    java.util.Set<String> makeGuess(char letter) throws GuessAlreadyMadeException;

    /** Earlier years' handouts do not ask for this method. */
    default java.util.SortedSet<Character> getGuessedLetters() {
        throw new UnsupportedOperationException();
    }
}
`,
  },
};
