/** The adapter for a Java course. It needs a JDK of version 11 or later, and nothing else. */
import type { Preset } from './courses.ts';
import { handedOutJava, javaPlayer } from './java.ts';

function speaker(preset: Preset, folder: string): string {
  const solution = `Class.forName(Files.readString(Path.of("${folder}/class.txt")), false, ClassLoader.getSystemClassLoader())`;
  const { imports, members } = javaPlayer(preset, solution);
  return String.raw`${imports}import java.io.BufferedReader;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;

/** Speaks the line protocol for a class written to the interface of ${preset.name}. */
public class EvilHangmanAdapter {
    public static void main(String[] arguments) throws Exception {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        PrintStream answers = new PrintStream(System.out, true, "UTF-8");
        // The student's code may print, read and close these as it likes.
        System.setIn(InputStream.nullInputStream());
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        System.setErr(System.out);
        Thread onExit = new Thread(() -> answers.println("error Your code called System.exit. It must return instead."));
        Runtime.getRuntime().addShutdownHook(onExit);

        EvilHangmanAdapter adapter = new EvilHangmanAdapter();
        String failure = "error No game has begun.";
        for (String line; (line = requests.readLine()) != null; ) {
            String[] parts = line.trim().split(" +");
            String answer = failure;
            try {
                if (parts[0].equals("game")) {
                    List<String> words = new ArrayList<>();
                    for (int left = Integer.parseInt(parts[2]); left > 0; left--) words.add(requests.readLine().trim());
                    failure = null;
                    adapter.start(words, Integer.parseInt(parts[1]));
                } else if (parts[0].equals("guess") && failure == null) {
                    answer = adapter.guess(parts[1].charAt(0));
                }
            } catch (Throwable error) {
                answer = failure = "error " + (error instanceof AssertionError ? error.getMessage() : error);
            }
            if (parts[0].equals("guess")) answers.println(answer.replaceAll("\\R", " "));
        }
        // A thread that the student's code started must not keep the program running.
        Runtime.getRuntime().removeShutdownHook(onExit);
        System.exit(0);
    }

${members}
}
`;
}

const builder = ({ shortName }: Preset, folder: string) => String.raw`import java.io.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.regex.*;
import java.util.stream.*;
import javax.tools.*;

/** Compiles the student's class, in whatever folder and package it is, and only the files that it uses. */
public class Build {
    static final Path HOME = Path.of("${folder}"), SOURCES = HOME.resolve("sources");
    static final String FILE = "${shortName}.java";

    public static void main(String[] arguments) throws Exception {
        // Macs add files whose names begin with a dot. Of two files with one name, the nearer to the top counts.
        List<Path> files = Files.walk(Path.of(""))
            .filter(path -> !path.startsWith(HOME) && Files.isRegularFile(path))
            .filter(path -> name(path).matches("(?!module-info)[^.].*\\.java"))
            .sorted(Comparator.comparing(Path::getNameCount).thenComparing(Path::toString))
            .collect(Collectors.toList());
        Path main = files.stream().filter(path -> name(path).equals(FILE)).findFirst().orElse(null);
        if (main == null) fail("There is no file called " + FILE + ". Check its name, capitals included.");

        String home = packageOf(read(main));
        Path placed = place(FILE, read(main));
        for (Path path : files) if (Objects.equals(path.getParent(), main.getParent())) place(name(path), read(path));
        for (Path path : files) place(name(path), read(path));
        for (File file : HOME.toFile().listFiles((parent, name) -> name.endsWith(".handed-out")))
            place(file.getName().replace(".handed-out", ".java"), (home.isEmpty() ? "" : "package " + home + "; ") + read(file.toPath()));
        Files.writeString(HOME.resolve("class.txt"), (home.isEmpty() ? "" : home + ".") + "${shortName}");

        ByteArrayOutputStream report = new ByteArrayOutputStream();
        String classes = Files.createDirectories(HOME.resolve("classes")).toString();
        int status = ToolProvider.getSystemJavaCompiler().run(null, report, report,
            "-encoding", "UTF-8", "-nowarn", "-proc:none", "-Xmaxerrs", "5", "-XDstringConcat=inline",
            "-sourcepath", SOURCES.toString(), "-cp", classes, "-d", classes,
            placed.toString(), HOME.resolve("EvilHangmanAdapter.java").toString());
        if (status != 0)
            fail("Your code does not compile with Java " + Runtime.version().feature() + ". The compiler says:\n\n"
                + report.toString().replace(SOURCES + File.separator, "").trim());
    }

    static String name(Path path) {
        return path.getFileName().toString();
    }

    /** A byte-order mark, or a name in a comment that is not UTF-8, would stop the compiler. */
    static String read(Path path) throws IOException {
        return new String(Files.readAllBytes(path), StandardCharsets.UTF_8).replaceFirst("^\\uFEFF", "");
    }

    static String packageOf(String code) {
        Matcher found = Pattern.compile("(?s)(?:\\s++|//[^\\r\\n]*+|/\\*.*?\\*/)*+package\\s+(\\w+(?:\\.\\w+)*)\\s*;").matcher(code);
        return found.lookingAt() ? found.group(1) : "";
    }

    static Path place(String name, String code) throws IOException {
        Path path = Files.createDirectories(SOURCES.resolve(packageOf(code).replace('.', '/'))).resolve(name);
        return Files.exists(path) ? path : Files.writeString(path, code);
    }

    static void fail(String message) {
        System.out.println(message);
        System.exit(1);
    }
}
`;

/** Both programs are over in seconds, so a quick start counts for more than fast code. */
const JAVA = 'java -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Dfile.encoding=UTF-8';

export const javaAdapter = (preset: Preset, folder: string) => ({
  files: {
    [`${folder}/Build.java`]: builder(preset, folder),
    [`${folder}/EvilHangmanAdapter.java`]: speaker(preset, folder),
    ...Object.fromEntries(
      Object.entries(handedOutJava(preset)).map(([name, code]) => [`${folder}/${name}.handed-out`, code]),
    ),
  },
  build: `${JAVA} ${folder}/Build.java`,
  run: `${JAVA} -Xmx256m -Djava.io.tmpdir=${folder} -cp ${folder}/classes EvilHangmanAdapter`,
});
