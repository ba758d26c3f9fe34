// Greedy Evil Hangman behind the line protocol.
// Try: g++ -o hangman hangman.cpp && hangman-lab test -- ./hangman
#include <iostream>
#include <map>
#include <memory>
#include <string>
#include <vector>

// Replace this class with the student's: include their header, and call their methods in main.
class Game {
  std::vector<std::string> words;

public:
  std::string pattern;
  int misses = 0;

  Game(const std::vector<std::string> &list, size_t length) : pattern(length, '-') {
    for (const auto &word : list)
      if (word.size() == length) words.push_back(word);
  }

  void guess(char letter) {
    std::map<std::string, std::vector<std::string>> families;
    for (const auto &word : words) {
      std::string key = pattern;
      for (size_t i = 0; i < word.size(); i++)
        if (word[i] == letter) key[i] = letter;
      families[key].push_back(word);
    }
    // The map is sorted, with '-' before any letter, so a tie goes to the pattern that sorts first.
    words.clear();
    for (const auto &family : families) {
      if (family.second.size() > words.size()) {
        pattern = family.first;
        words = family.second;
      }
    }
    if (pattern.find(letter) == std::string::npos) misses++;
  }
};

// This speaks the protocol. Whatever the student's code writes to std::cout goes to standard error.
int main() {
  std::ostream answers(std::cout.rdbuf(std::cerr.rdbuf()));
  std::unique_ptr<Game> game;
  std::string command;
  while (std::cin >> command) {
    if (command == "game") {
      size_t length, count;
      std::cin >> length >> count;
      std::vector<std::string> words(count);
      for (auto &word : words) std::cin >> word;
      game.reset(new Game(words, length));
    } else {
      char letter;
      std::cin >> letter;
      game->guess(letter);
      answers << game->pattern << ' ' << game->misses << std::endl; // std::endl flushes
    }
  }
}
