// A Boggle board as a question for a model. The wording is a promise to users.

#include <fmt/format.h>

#include "engine/puzzles/boggle/game.h"
#include "engine/puzzles/boggle/puzzle.h"

namespace gridwalk::boggle {
namespace {

std::string rule_of_list(const GenerateSettings& settings) {
  if (settings.game.dict) {
    return std::string("Only the words of this game's word list count.") +
           (settings.common ? " Its common words are asked for, and its others do no harm." : "");
  }
  return fmt::format(
      "Common words of American English are asked for, with their plurals and other inflections. "
      "Rarer words {}do no harm{}.",
      settings.game.list.proper_names ? "and names " : "",
      settings.game.list.proper_names ? "" : ", but names are wrong");
}

std::string rule_of_accents(const Folding& folding) {
  if (!folding.accents) return "";
  return " Accents are ignored" +
         (folding.distinct.empty() ? "" : ", except on these letters: " + folding.distinct) + ".";
}

std::string notes_on_cells(std::string_view board, QTile q) {
  const auto note = [&](char cell, std::string_view text) {
    return board.find(cell) != std::string_view::npos ? text : "";
  };
  return fmt::format(
      "{}{}{}{}{}", note('.', " A dot is a hole."),
      note('?', " A question mark stands for any one letter."),
      note('[', " A cell of several letters is used whole."),
      q == QTile::kEither ? note('q', " A q may also be read as qu.") : "",
      q == QTile::kQu ? note('q', " The cell qu is used whole, and counts as two letters.") : "");
}

Prompt prompt_of(const Row& row, QTile q) {
  const std::string board = row["board"].text();
  const auto [words, spellings] = *row["words"].as<value::WordIds>();
  std::string answer;
  for (const WordId word : words)
    answer.append(answer.empty() ? "" : " ").append((*spellings)[word]);
  return {spaced_grid(board, Puzzle::kCells, q == QTile::kQu ? "qu" : "q"), std::move(answer),
          notes_on_cells(board, q)};
}

}  // namespace

PromptForm prompt_form(const Game& game, const GenerateSettings& settings) {
  const Rules& rules = game.rules();
  const Folding& folding = game.folding();
  PromptForm form{
      Puzzle::kName,
      "Find every word in this grid.\n\n{board}\n\n{rules}\n\n{answer_format}",
      fmt::format("A word has {} or more letters, and follows a path of cells that touch {}. "
                  "The path may start anywhere and turn as often as it needs. It may not use a "
                  "cell twice, or wrap around an edge, but different words may share cells. "
                  "{}{}",
                  rules.min_length, directions(rules.neighbours), rule_of_list(settings),
                  rule_of_accents(folding)),
      "Give the words, in any order and separated by spaces, in <answer></answer> tags. Wrong "
      "words lower your mark, as missed ones do.",
      "board,words,extra_words,hidden_hashes",
      [q = rules.q](const Row& row) { return prompt_of(row, q); }};
  Row& options = *form.options;
  options.add("neighbours", static_cast<std::uint64_t>(rules.neighbours));
  options.add("min_length", static_cast<std::uint64_t>(rules.min_length));
  options.add("q", name_of(rules.q));
  options.add("fold_accents", folding.accents);
  if (!folding.distinct.empty()) options.add("distinct", options.keep(folding.distinct));
  options.add("turkish", folding.turkish);
  options.add("word_list", options.keep(game.list_hash()));
  return form;
}

}  // namespace gridwalk::boggle
