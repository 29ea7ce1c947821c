#include "engine/puzzles/boggle/prompt.h"

#include <fmt/format.h>

#include "engine/puzzles/boggle/puzzle.h"
#include "engine/puzzles/boggle/rules_file.h"

namespace gridwalk::boggle {
namespace {

std::string_view rule_of_list(const Options& options) {
  if (options.dict) return "Only the words of this game's word list count.";
  return options.list.proper_names
             ? "Words are those of an American English dictionary, with its names, plurals and "
               "other inflections."
             : "Words are those of an American English dictionary, with plurals and other "
               "inflections, but no names.";
}

std::string notes_on_cells(std::string_view board, QTile q, bool explains_qu) {
  const auto note = [&](char cell, std::string_view text) {
    return board.find(cell) != std::string_view::npos ? text : "";
  };
  return fmt::format("{}{}{}{}{}", note('.', " A dot is a hole."),
                     note('?', " A question mark stands for any one letter."),
                     note('[', " A cell of several letters is used whole."),
                     q == QTile::kEither ? note('q', " A q may also be read as qu.") : "",
                     q == QTile::kQu && explains_qu
                         ? note('q', " The cell qu is used whole, and counts as two letters.")
                         : "");
}

}  // namespace

PromptForm prompt_form(const Game& game, const Options& options) {
  const Rules& rules = game.rules();
  return {"Find every word in this grid.\n\n{board}\n\n{rules}\n\n{answer_format}",
          fmt::format("A word has {} or more letters, and follows a path of cells that touch {}. "
                      "The path may start anywhere and turn as often as it needs. It may not use a "
                      "cell twice, or wrap around an edge, but different words may share cells. "
                      "{}{}",
                      rules.min_length, directions(rules.neighbours), rule_of_list(options),
                      game.fold_accents() ? " Accents are ignored." : ""),
          "Give the words, in any order and separated by spaces, in <answer></answer> tags. Wrong "
          "words lower your mark, as missed ones do.",
          false,
          {Field::kBoard, Field::kWords},
          fmt::format(R"({{"neighbours":{},"min_length":{},"q":"{}","fold_accents":{},)"
                      R"("turkish":{},"word_list":"{}"}})",
                      static_cast<int>(rules.neighbours), rules.min_length, name_of(rules.q),
                      game.fold_accents(), game.is_turkish(), game.list_hash())};
}

Prompt prompt_of(const BatchSolver& solver, const PromptTemplate* wording) {
  std::string words;
  for (const WordId word : solver.answer().words) {
    words.append(words.empty() ? "" : " ").append(solver.game().lexicon().spelling(word));
  }
  const Rules& rules = solver.game().rules();
  const PromptParts parts{
      spaced_grid(solver.board(), Puzzle::kCells, rules.q == QTile::kQu ? "qu" : "q"),
      solver.size(),
      {},
      notes_on_cells(solver.board(), rules.q, wording != nullptr)};
  return {wording != nullptr
              ? wording->question(parts)
              : fmt::format("Find every word of {} or more letters in this grid. A word follows a "
                            "path of cells that touch {}, and uses no cell twice.{}\n\n{}\n\n"
                            "Answer with the words in alphabetical order, separated by spaces.",
                            rules.min_length, directions(rules.neighbours), parts.more_rules,
                            parts.board),
          std::move(words), Puzzle::kName};
}

}  // namespace gridwalk::boggle
