// A word list of the tests' own, since the built-in one varies with the build host.
#pragma once

#include <string>
#include <vector>

namespace gridwalk::testing_support {

// Every string of 3 to 5 of some common letters in which vowels and consonants take turns, less
// two in three of them, and a few real words. Pinned outputs depend on it.
inline std::vector<std::string> test_words() {
  std::vector<std::string> words{"cat", "cats", "quit", "quite", "stone", "thin"};
  std::vector<std::string> level{""};
  for (std::size_t length = 1, made = 0; length <= 5; ++length) {
    std::vector<std::string> next;
    for (const std::string& stem : level) {
      for (const char letter : std::string(length % 2 == 1 ? "dhlnrst" : "aeio")) {
        next.push_back(stem + letter);
        if (length >= 3 && ++made % 3 == 0) words.push_back(next.back());
      }
    }
    level = next;
  }
  return words;
}

inline std::string as_lines(const std::vector<std::string>& words) {
  std::string text;
  for (const std::string& word : words) text += word + "\n";
  return text;
}

}  // namespace gridwalk::testing_support
