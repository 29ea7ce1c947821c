// A word list made ready for one game: its alphabet, the points of each word, and the trie.
// Immutable once built, so threads share it.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/boggle/game/alphabet.h"
#include "core/boggle/game/rules.h"
#include "core/boggle/game/trie.h"
#include "core/brief_strings.h"
#include "core/limits.h"
#include "core/word_list.h"

namespace gridwalk::boggle {

// The first 62 distinct point values each get a grade, so that a kernel can add up a score from
// trie nodes alone. This grade stands for any other value.
constexpr Grade kIrregular = kGradeMask;

class Lexicon {
 public:
  // Throws std::length_error for a list past a limit.
  Lexicon(WordList list, Rules rules);

  const Rules& rules() const { return rules_; }
  const Alphabet& alphabet() const { return alphabet_; }
  const Trie& trie() const { return trie_; }

  // Every id is below this, whether or not its word is long enough to play.
  std::size_t id_limit() const { return spellings_.size(); }

  std::string_view spelling(WordId word) const { return spellings_[word]; }
  const BriefStrings& spellings() const { return spellings_; }
  std::uint64_t points_for_length(std::size_t letters) const { return length_points_[letters]; }
  std::string_view letters(WordId word) const { return letters_[word]; }

  // Without bonuses.
  std::uint64_t points(WordId word) const {
    return grades_[word] != kIrregular ? points_of_grade_[grades_[word]] : add_up_points(word);
  }
  std::uint64_t points_of_grade(Grade grade) const { return points_of_grade_[grade]; }
  std::uint64_t value(Letter letter) const { return letter_values_[letter]; }
  std::uint64_t value(std::string_view letters) const {
    std::uint64_t sum = 0;
    for (const Letter letter : letters) sum += value(letter);
    return sum;
  }

  // The playable words in the order of their letters. Of words that the same tiles spell, such as
  // cafe and café with accents folded, only the first is here and in the trie.
  std::span<const WordId> playable() const { return playable_; }

  // Whether some word is left out as such a repeat, or for a letter that lacks a value.
  bool leaves_out_words() const { return leaves_out_words_; }

  // A trie of some of the playable words, given in their order.
  Trie trie_of(std::span<const WordId> words) const {
    return {words, letters_, grades_, std::string(trie_.shortcut())};
  }

 private:
  void spell_in_letters(const PackedStrings& keys);
  void assign_grades();
  void choose_playable();
  std::string shortcut() const;
  std::uint64_t add_up_points(WordId word) const;

  Rules rules_;
  Alphabet alphabet_;
  BriefStrings spellings_;
  PackedStrings letters_;
  std::array<std::uint64_t, kNoLetter> letter_values_{};
  std::array<std::uint64_t, kMaxListedWordLetters + 1> length_points_{};
  std::array<std::uint64_t, kIrregular + 1> points_of_grade_{};
  std::vector<Grade> grades_;
  std::vector<WordId> playable_;
  bool leaves_out_words_ = false;
  Trie trie_;
};

}  // namespace gridwalk::boggle
