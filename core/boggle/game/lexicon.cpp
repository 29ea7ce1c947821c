#include "core/boggle/game/lexicon.h"

#include <algorithm>
#include <stdexcept>

#include "core/limits.h"
#include "core/stop_token.h"
#include "core/utf8.h"

namespace gridwalk::boggle {

Lexicon::Lexicon(WordList list, Rules rules)
    : rules_(std::move(rules)),
      alphabet_(list.keys),
      spellings_(std::move(list.spellings)),
      trie_({}, letters_, {}) {
  for (const auto& [point, value] : rules_.letter_values) {
    if (alphabet_.letter(point) != kNoLetter) letter_values_[alphabet_.letter(point)] = value;
  }
  for (std::size_t length = 0; length < length_points_.size(); ++length) {
    length_points_[length] = rules_.points_for_length(static_cast<int>(length));
  }
  spell_in_letters(list.keys);
  assign_grades();
  choose_playable();
  trie_ = Trie(playable_, letters_, grades_, shortcut());
}

void Lexicon::spell_in_letters(const PackedStrings& keys) {
  const auto is_ascii = [](Alphabet::Entry letter) { return letter.point < 0x80; };
  if (std::ranges::all_of(alphabet_.entries(), is_ascii)) {
    letters_ = keys.transformed(
        [&](unsigned char byte) { return static_cast<char>(alphabet_.letter(byte)); });
    return;
  }
  std::string letters;
  for (WordId word = 0; word < keys.size(); ++word) {
    check_for_stop_sometimes(word);
    letters.clear();
    for (std::string_view key = keys[word]; !key.empty();)
      letters += static_cast<char>(alphabet_.letter(take_code_point(key)));
    letters_.push_back(letters);
  }
}

void Lexicon::assign_grades() {
  Grade unused = 1;
  const auto grade_of = [&](std::uint64_t points) {
    Grade grade = 1;
    while (grade < unused && points_of_grade_[grade] != points) ++grade;
    if (grade == unused && unused < kIrregular) points_of_grade_[unused++] = points;
    return grade;
  };
  std::array<Grade, kMaxListedWordLetters + 1> of_length{};
  grades_.resize(id_limit());
  for (WordId word = 0; word < id_limit(); ++word) {
    if (letters_[word].size() > kMaxListedWordLetters)
      throw std::length_error("a word is too long");
    Grade& grade = of_length[letters_[word].size()];
    if (grade == 0 || !rules_.letter_values.empty()) grade = grade_of(add_up_points(word));
    grades_[word] = grade;
  }
}

void Lexicon::choose_playable() {
  const auto shortest = static_cast<std::size_t>(std::max(rules_.min_length, 1));
  std::string unvalued;
  for (const Alphabet::Entry& entry : alphabet_.entries()) {
    if (rules_.lacks_value(entry.point))
      unvalued += static_cast<char>(alphabet_.letter(entry.point));
  }
  playable_.reserve(id_limit());
  for (const WordId word : letters_.sorted_order()) {
    if (letters_[word].size() < shortest) continue;
    const bool is_repeat = !playable_.empty() && letters_[word] == letters_[playable_.back()];
    if (is_repeat ||
        (!unvalued.empty() && letters_[word].find_first_of(unvalued) != std::string::npos)) {
      leaves_out_words_ = true;
    } else {
      playable_.push_back(word);
    }
  }
}

// A word that ended in the shortcut would have two nodes, and could be counted twice.
std::string Lexicon::shortcut() const {
  const Letter q = alphabet_.letter('q');
  const Letter u = alphabet_.letter('u');
  if (rules_.q != QTile::kQu || std::max(q, u) >= kCommonLetters) return {};
  const std::string qu{static_cast<char>(q), static_cast<char>(u)};
  const auto ends_so = [&](WordId word) { return letters_[word].ends_with(qu); };
  return std::ranges::any_of(playable_, ends_so) ? "" : qu;
}

std::uint64_t Lexicon::add_up_points(WordId word) const {
  return points_for_length(letters_[word].size()) + value(letters_[word]);
}

}  // namespace gridwalk::boggle
