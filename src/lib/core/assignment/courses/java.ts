/**
 * The Java that plays on a course's class. The adapter and the JUnit file share it. It calls the class by
 * reflection, so that it takes each year's signatures, and can load the class anew for each game.
 */
import { JAVA_IMPORTS, type Preset } from './courses.ts';
import { HANDED_OUT, JAVA_INTERFACES, type JavaCourse } from './java-interfaces.ts';

const indented = (code: string, spaces: number) => code.trim().replace(/^(?=.)/gm, ' '.repeat(spaces));

const GAME = String.raw`
static final List<String> SAMPLE = Arrays.asList("cool", "good", "hood", "lazy");
static boolean areRulesChecked;

final Class<?> type;
final int allowed;
final Set<Character> guessed = new TreeSet<>();
Object game;
String pattern;
int misses;
/** The words that fit the answers so far, and how the last guess split those that fitted before. */
List<String> fitting;
Map<String, List<String>> families;

EvilHangmanPlayer(List<String> words, int length, int allowed) throws Exception {
    // With a loader of its own, a game never sees what another has left in static fields.
    URL[] home = {solution().getProtectionDomain().getCodeSource().getLocation()};
    type = new URLClassLoader(home, ClassLoader.getSystemClassLoader().getParent()).loadClass(solution().getName());
    this.allowed = allowed;
    reset(words, length);
    begin(words, length);
}

/** A small game after one guess, on which to try the rules that no ordinary game meets. */
static EvilHangmanPlayer sample(int allowed, char letter) throws Exception {
    EvilHangmanPlayer player = new EvilHangmanPlayer(SAMPLE, 4, allowed);
    player.guess(letter);
    return player;
}

void reset(List<String> words, int length) {
    fitting = new ArrayList<>(new TreeSet<>(words));
    fitting.removeIf(word -> word.length() != length);
    pattern = new String(new char[length]).replace('\0', '-');
    misses = 0;
    guessed.clear();
}

String guess(char letter) {
    if (fitting.isEmpty()) throw breach("No word fits the pattern " + brief(pattern) + ".");
    families = new TreeMap<>();
    for (String word : fitting) {
        char[] cells = pattern.toCharArray();
        for (int i = 0; i < cells.length; i++) if (word.charAt(i) == letter) cells[i] = letter;
        families.computeIfAbsent(new String(cells), key -> new ArrayList<>()).add(word);
    }
    guessed.add(letter);
    play(letter);
    return pattern + " " + misses;
}

/** Takes the program's answer. If no word fits it, it is wrong anyway, and nothing more is checked. */
boolean show(Object shown, Object guessesLeft) {
    if (!(guessesLeft instanceof Number)) throw breach("The guesses left must be a number, not " + brief(guessesLeft) + ".");
    pattern = plain(shown);
    misses = allowed - ((Number) guessesLeft).intValue();
    fitting = families.getOrDefault(pattern, new ArrayList<>());
    return !fitting.isEmpty();
}

/** Spaces, capitals and the choice of - or _ for a blank are not tested. */
static String plain(Object text) {
    return String.valueOf(text).replace(" ", "").trim().replace('_', '-').toLowerCase(Locale.ROOT);
}`;

const CHECKS = String.raw`
static AssertionError breach(String sentence) {
    return new AssertionError(sentence);
}

static String brief(Object value) {
    String text = String.valueOf(value);
    return text.length() > 200 ? text.substring(0, 200) + "..." : text;
}

static Set<String> wordsIn(String source, Object words) {
    if (!(words instanceof Collection) || ((Collection<?>) words).isEmpty())
        throw breach(source + " must return the words that are left, but returned " + brief(words) + ".");
    Set<String> given = new TreeSet<>();
    for (Object word : (Collection<?>) words) given.add(String.valueOf(word).toLowerCase(Locale.ROOT));
    return given;
}

void checkWords(String source, Object words) {
    Set<String> given = wordsIn(source, words);
    for (String word : fitting)
        if (!given.remove(word))
            throw breach(source + " left out " + word + ", which fits " + pattern + " and the guesses so far.");
    if (!given.isEmpty())
        throw breach(source + " kept " + brief(given.iterator().next()) + " beside " + fitting.get(0) + ", but it does not fit " + pattern + " and the guesses so far.");
}

void checkCount(String source, Object count, String which) {
    if (!String.valueOf(count).equals(String.valueOf(fitting.size())))
        throw breach(source + " returned " + brief(count) + ", but the number of words " + which + " is " + fitting.size() + ".");
}

void checkLetters(String source, Object letters) {
    Set<Character> given = new TreeSet<>();
    for (char each : plain(letters).toCharArray()) if (guessed.contains(each) || Character.isLetter(each)) given.add(each);
    if (!given.equals(guessed))
        throw breach(source + " returned " + brief(letters) + ", but the guesses so far are " + guessed + ".");
}

static void requireThrown(String name, Throwable thrown, String method, String when) {
    for (Class<?> kind = thrown == null ? null : thrown.getClass(); kind != null; kind = kind.getSuperclass())
        if (kind.getSimpleName().equals(name)) return;
    throw breach(method + " must throw " + name + " " + when + ", but it threw " + (thrown == null ? "nothing" : brief(thrown)) + ".");
}`;

const REFLECTION = String.raw`
/** The first constructor or method that takes these arguments, or null. */
static <T extends Executable> T find(T[] candidates, Object... arguments) {
    for (T candidate : candidates) {
        Class<?>[] kinds = candidate.getParameterTypes();
        boolean fits = kinds.length == arguments.length && !Modifier.isPrivate(candidate.getModifiers());
        for (int i = 0; fits && i < kinds.length; i++)
            fits = MethodType.methodType(kinds[i]).wrap().returnType().isInstance(arguments[i]);
        if (!fits) continue;
        candidate.setAccessible(true);
        return candidate;
    }
    return null;
}

List<Method> methods(String name) {
    List<Method> found = new ArrayList<>();
    for (Class<?> owner = type; owner != null; owner = owner.getSuperclass())
        for (Method method : owner.getDeclaredMethods()) if (method.getName().equals(name)) found.add(method);
    return found;
}

boolean has(String name, Object... arguments) {
    return find(methods(name).toArray(new Method[0]), arguments) != null;
}

void construct(String parameters, Object... arguments) {
    Constructor<?> constructor = find(type.getDeclaredConstructors(), arguments);
    if (constructor == null) throw breach("Your class has no constructor that can be called as " + type.getSimpleName() + parameters + ".");
    try {
        game = constructor.newInstance(arguments);
    } catch (ReflectiveOperationException | LinkageError error) {
        throw crash("The constructor", error);
    }
}

Object call(String name, Object... arguments) {
    Method method = find(methods(name).toArray(new Method[0]), arguments);
    if (method == null) throw breach("Your class has no method that can be called as " + written(name, arguments) + ".");
    try {
        return method.invoke(game, arguments);
    } catch (ReflectiveOperationException error) {
        throw crash(written(name, arguments), error);
    }
}

Throwable thrownBy(String name, char letter) {
    try {
        call(name, letter);
        return null;
    } catch (AssertionError error) {
        return error.getCause();
    }
}

static String written(String name, Object[] arguments) {
    List<String> texts = new ArrayList<>();
    for (Object each : arguments) texts.add(each instanceof Character ? "'" + each + "'" : each instanceof File ? "file" : "" + each);
    return name + "(" + String.join(", ", texts) + ")";
}

/** Names what the student's code threw, and its own line that was running. */
static AssertionError crash(String call, Throwable wrapper) {
    Throwable error = wrapper.getCause() == null ? wrapper : wrapper.getCause();
    String place = "";
    for (StackTraceElement frame : error.getStackTrace())
        if (place.isEmpty() && !frame.getClassName().matches("(java|jdk|sun)\\..*"))
            place = " (" + frame.getFileName() + ", line " + frame.getLineNumber() + ")";
    String advice = "No line found".equals(error.getMessage()) ? " Only the main program may ask for typed input." : "";
    return new AssertionError(call + " threw " + brief(error) + place + "." + advice, error);
}`;

/**
 * The imports, and the members `start(List<String> words, int length)` and `guess(char letter)` of a class. They
 * throw an `AssertionError` whose message is for the student. `solution` is a Java expression for the student's class.
 */
export function javaPlayer(
  preset: Preset,
  solution = `${preset.shortName}.class`,
): { imports: string; members: string } {
  const parts = [GAME, JAVA_INTERFACES[preset.id as JavaCourse], CHECKS, REFLECTION];
  return {
    imports: JAVA_IMPORTS.map((name) => `import java.${name};\n`).join(''),
    members: `    private EvilHangmanPlayer player;

    /** Begins a game on the words that have this length, with more misses allowed than any game needs. */
    private void start(List<String> words, int length) throws Exception {
        player = new EvilHangmanPlayer(words, length, 99);
    }

    /** Makes one guess, and returns the pattern and the misses so far, such as "f--- 0". */
    private String guess(char letter) throws Exception {
        String answer = player.guess(letter);
        // The shortest cases end before this, so a missing exception does not cost every mark.
        if (player.guessed.size() == 3 && !EvilHangmanPlayer.areRulesChecked) {
            try {
                EvilHangmanPlayer.checkRules();
            } catch (AssertionError error) {
                throw new AssertionError(error.getMessage() + " This was in a separate game, on " + EvilHangmanPlayer.SAMPLE + ".", error);
            }
            EvilHangmanPlayer.areRulesChecked = true;
        }
        return answer;
    }

    /** Plays one game through the interface of ${preset.name}, and checks that the class agrees with itself. */
    private static final class EvilHangmanPlayer {
        static Class<?> solution() throws Exception {
            return ${solution};
        }

${parts.map((part) => indented(part, 8)).join('\n\n')}
    }`,
  };
}

/** The source of each class that the course hands out, by its name and without its package. */
export const handedOutJava = ({ id }: Preset): Record<string, string> =>
  id === 'duke' ? {} : HANDED_OUT[id];
