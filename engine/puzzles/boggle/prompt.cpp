#include "engine/puzzles/boggle/prompt.h"

#include <fmt/format.h>

#include "engine/base/unicode.h"
#include "engine/io/checksum.h"
#include "engine/puzzles/boggle/rules_file.h"

namespace gridwalk::boggle {
namespace {

std::string rule_of_list(const Order& order) {
  if (order.game.dict) {
    return std::string("Only the words of this game's word list count.") +
           (order.common ? " Its common words are asked for, and its others do no harm." : "");
  }
  return fmt::format(
      "Common words of American English are asked for, with their plurals and other inflections. "
      "Rarer words {}do no harm{}.",
      order.game.list.proper_names ? "and names " : "",
      order.game.list.proper_names ? "" : ", but names are wrong");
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

}  // namespace

PromptForm prompt_form(const Game& game, const Order& order) {
  const Rules& rules = game.rules();
  const Folding& folding = game.folding();
  const std::string distinct =
      folding.distinct.empty() ? "" : fmt::format(R"("distinct":"{}",)", folding.distinct);
  return {"Find every word in this grid.\n\n{board}\n\n{rules}\n\n{answer_format}",
          fmt::format("A word has {} or more letters, and follows a path of cells that touch {}. "
                      "The path may start anywhere and turn as often as it needs. It may not use a "
                      "cell twice, or wrap around an edge, but different words may share cells. "
                      "{}{}",
                      rules.min_length, directions(rules.neighbours), rule_of_list(order),
                      rule_of_accents(folding)),
          "Give the words, in any order and separated by spaces, in <answer></answer> tags. Wrong "
          "words lower your mark, as missed ones do.",
          false,
          {Field::kBoard, Field::kWords, Field::kExtraWords, Field::kHiddenHashes},
          fmt::format(R"({{"neighbours":{},"min_length":{},"q":"{}","fold_accents":{},{})"
                      R"("turkish":{},"word_list":"{}"}})",
                      static_cast<int>(rules.neighbours), rules.min_length, name_of(rules.q),
                      folding.accents, distinct, folding.turkish, game.list_hash())};
}

Prompt prompt_of(const BatchSolver& solver, const PromptTemplate& wording) {
  std::string words;
  for (const WordId word : solver.answer().words) {
    words.append(words.empty() ? "" : " ").append(solver.game().lexicon().spelling(word));
  }
  const Rules& rules = solver.game().rules();
  const PromptParts parts{
      spaced_grid(solver.board(), Puzzle::kCells, rules.q == QTile::kQu ? "qu" : "q"),
      solver.size(),
      {},
      notes_on_cells(solver.board(), rules.q)};
  return {wording.question(parts), std::move(words), Puzzle::kName};
}

std::string HiddenWords::hashes_on(const BatchSolver& solved) {
  Record record;
  record.board = solved.board();
  record.size = solved.size();
  record.plain = false;
  reader_.read(record, board_);
  solver_.solve({&board_, 1}, Detail::kWords, {&answer_, 1});
  std::string hashes;
  for (const WordId word : answer_.words) {
    const std::string key = game_.folding().key(game_.lexicon().spelling(word));
    hashes.append(hashes.empty() ? "" : " ").append(hash_of(key));
  }
  return hashes;
}

}  // namespace gridwalk::boggle
