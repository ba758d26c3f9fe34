// Greedy Evil Hangman behind the line protocol.
// Try: javac Hangman.java && hangman-lab test -- java Hangman
import java.io.*;
import java.util.*;

public class Hangman {
    /** Replace this class with the student's, and call their methods in main. */
    static class Game {
        List<String> words = new ArrayList<>();
        String pattern;
        int misses = 0;

        Game(List<String> list, int length) {
            for (String word : list) if (word.length() == length) words.add(word);
            pattern = "-".repeat(length);
        }

        void guess(char letter) {
            Map<String, List<String>> families = new TreeMap<>();
            for (String word : words) {
                char[] key = pattern.toCharArray();
                for (int i = 0; i < key.length; i++) if (word.charAt(i) == letter) key[i] = letter;
                families.computeIfAbsent(new String(key), k -> new ArrayList<>()).add(word);
            }
            // The map is sorted, with '-' before any letter, so a tie goes to the pattern that sorts first.
            words = List.of();
            for (Map.Entry<String, List<String>> family : families.entrySet()) {
                if (family.getValue().size() > words.size()) {
                    pattern = family.getKey();
                    words = family.getValue();
                }
            }
            if (pattern.indexOf(letter) < 0) misses++;
        }
    }

    /** This speaks the protocol. Whatever the student's code prints goes to standard error. */
    public static void main(String[] args) throws IOException {
        PrintStream answers = System.out;
        System.setOut(System.err);
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        Game game = null;
        for (String line; (line = input.readLine()) != null; ) {
            String[] parts = line.split(" ");
            if (parts[0].equals("game")) {
                List<String> words = new ArrayList<>();
                for (int i = Integer.parseInt(parts[2]); i > 0; i--) words.add(input.readLine());
                game = new Game(words, Integer.parseInt(parts[1]));
            } else {
                game.guess(parts[1].charAt(0));
                answers.println(game.pattern + " " + game.misses);
                answers.flush();
            }
        }
    }
}
