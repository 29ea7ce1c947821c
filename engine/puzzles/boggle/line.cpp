// The line of a Boggle board, and the question that it answers.
#include <fmt/format.h>

#include "engine/puzzles/boggle/batch_solver.h"
#include "engine/puzzles/boggle/puzzle.h"
#include "engine/solving/canonical.h"
#include "engine/solving/line_worker.h"

namespace gridwalk::boggle {
namespace {

void write_words(LineWriter& writer, const Lexicon& lexicon, const std::vector<WordId>& words) {
  for (const WordId word : words) lexicon.prefetch_spelling(word);
  writer.words(words.size(),
               [ids = words.data(), &lexicon](std::size_t n) { return lexicon.spelling(ids[n]); });
}

Detail detail_for(const PuzzleTask& task) {
  if (task.format().has(Field::kPaths)) return Detail::kPaths;
  return task.format().has(Field::kWords) || task.prompts() ? Detail::kWords : Detail::kScore;
}

struct Line {
  const Game* extra;
  BatchSolver solver;

  Line(const PuzzleTask& task, const SharedGame& game, const SharedGame& extra_game)
      : extra(task.format().has(Field::kExtraWords) ? extra_game.get() : nullptr),
        solver(*game, detail_for(task), task.kernel(),
               task.prompts() || task.format().has(Field::kBoard) ||
                   task.format().has(Field::kCanonical),
               extra) {}

  void write(LineWriter& writer, Field field) const {
    const Answer& answer = solver.answer();
    switch (field) {
      case Field::kBoard:
        return writer.plain_board(solver.board().size(), solver.size(), [&](char* out) {
          solver.board().copy(out, solver.board().size());
        });
      case Field::kBonus:
        if (!solver.bonus().empty()) writer.text(solver.bonus());
        return;
      case Field::kCanonical:
        return writer.text(canonical_board(solver.board(), solver.size(), Puzzle::kCells));
      case Field::kScore:
        return writer.number(answer.score);
      case Field::kCount:
        return writer.number(answer.count);
      case Field::kWords:
        return write_words(writer, solver.game().lexicon(), answer.words);
      case Field::kExtraWords:
        return write_words(writer, extra->lexicon(), solver.extra_answer().words);
      case Field::kPaths:
        return writer.paths(answer.paths, solver.size(), answer.traced_paths);
      default:
        return;
    }
  }

  Prompt prompt() const {
    std::string words;
    for (const WordId word : solver.answer().words) {
      words.append(words.empty() ? "" : " ").append(solver.game().lexicon().spelling(word));
    }
    const Rules& rules = solver.game().rules();
    const auto note = [&](char cell, std::string_view text) {
      return solver.board().find(cell) != std::string_view::npos ? text : "";
    };
    return {fmt::format(
                "Find every word of {} or more letters in this grid. A word follows a path of "
                "cells that touch {}, and uses no cell twice.{}{}{}{}\n\n{}\n\n"
                "Answer with the words in alphabetical order, separated by spaces.",
                rules.min_length, directions(rules.neighbours), note('.', " A dot is a hole."),
                note('?', " A question mark stands for any one letter."),
                note('[', " A cell of several letters is used whole."),
                rules.q == QTile::kEither ? note('q', " A q may also be read as qu.") : "",
                spaced_grid(solver.board(), Puzzle::kCells, rules.q == QTile::kQu ? "qu" : "q")),
            std::move(words), "gridwalk_boggle"};
  }
};

}  // namespace

LineRecipe lines_of(const SharedGame& game, const SharedGame& extra) {
  std::vector<Field> usual{Field::kScore, Field::kCount, Field::kWords};
  Settings settings = game->settings();
  if (game->has_bonuses()) usual.insert(usual.begin(), Field::kBonus);
  if (extra) {
    usual.push_back(Field::kExtraWords);
    settings.emplace_back("extra words", extra->list_hash());
  }
  return {LineWorker<Line>::maker(game, extra), usual, {Field::kPaths}, settings};
}

LineRecipe Puzzle::lines(const Options& options) { return lines_of(load_game(options)); }

}  // namespace gridwalk::boggle
