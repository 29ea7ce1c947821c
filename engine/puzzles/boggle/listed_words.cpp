#include "engine/puzzles/boggle/listed_words.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/utf8.h"

namespace gridwalk::boggle {
namespace {

void note_count(std::size_t count, std::string_view what, Findings& findings) {
  if (count == 0) return;
  findings.faults.push_back(
      fmt::format("{} {} {}", count, count == 1 ? "word is" : "words are", what));
}

// Of nothing, none is wrong.
double share_of(std::size_t part, std::size_t whole) {
  return whole == 0 ? 1 : static_cast<double>(part) / static_cast<double>(whole);
}

}  // namespace

WordFindings compare_words(const Game& game, const Listed<std::string>& listed,
                           std::span<const WordId> on_board, Findings& findings) {
  std::set<WordId> known;
  std::set<std::string> unknown;
  std::size_t not_text = 0;
  for (const std::optional<std::string>& spelling : listed) {
    if (!spelling) {
      ++not_text;
    } else if (const auto word = game.find(*spelling)) {
      known.insert(*word);
    } else {
      unknown.insert(game.folding().lowered(*spelling));
    }
  }

  WordFindings words;
  const Lexicon& lexicon = game.lexicon();
  for (const WordId word : on_board) {
    if (!known.contains(word)) words.missing.emplace_back(lexicon.spelling(word));
  }
  for (const WordId word : known) {
    if (!std::binary_search(on_board.begin(), on_board.end(), word)) {
      words.not_on_board.emplace_back(lexicon.spelling(word));
    }
  }
  const auto shortest = static_cast<std::size_t>(game.rules().min_length);
  for (const std::string& word : unknown) {
    (count_code_points(word) < shortest ? words.too_short : words.not_in_list).push_back(word);
  }
  const std::size_t right = on_board.size() - words.missing.size();
  words.precision = share_of(right, known.size() + unknown.size() + not_text);
  words.recall = share_of(right, on_board.size());

  note_count(words.missing.size(), "missing", findings);
  note_count(words.too_short.size(), "too short", findings);
  note_count(words.not_in_list.size(), "not in the list", findings);
  note_count(words.not_on_board.size(), "not on the board", findings);
  note_count(not_text, "not text", findings);
  return words;
}

}  // namespace gridwalk::boggle
