// The line of a Boggle board.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/base/errors.h"
#include "engine/puzzles/boggle/batch_solver.h"
#include "engine/puzzles/boggle/prompt.h"
#include "engine/puzzles/boggle/puzzle.h"
#include "engine/puzzles/boggle/themed_solver.h"
#include "engine/puzzles/generating/canonical.h"
#include "engine/run/pipeline/revisions.h"
#include "engine/run/row_worker.h"

namespace gridwalk::boggle {
namespace {

void write_words(LineWriter& writer, const Lexicon& lexicon, const std::vector<WordId>& words) {
  for (const WordId word : words) lexicon.prefetch_spelling(word);
  writer.words(words.size(),
               [ids = words.data(), &lexicon](std::size_t n) { return lexicon.spelling(ids[n]); });
}

Detail detail_for(const PuzzleTask& task) {
  if (task.reduces_to() == Reduce::kSummary) return Detail::kScore;
  if (task.reduces_to() == Reduce::kWordCounts) return Detail::kUnsortedWords;
  if (task.format().has(Field::kPaths)) return Detail::kPaths;
  const bool needs_words =
      task.format().has(Field::kWords) || task.format().has(Field::kLongest) || task.prompts();
  return needs_words ? Detail::kWords : Detail::kScore;
}

bool needs_board(const PuzzleTask& task) {
  return task.writes_answers() && (task.prompts() || task.format().has(Field::kBoard) ||
                                   task.format().has(Field::kCanonical));
}

BoardFilter filter_of(const Selection& selection, const Game& game) {
  BoardFilter filter{selection.score, selection.count, {}};
  for (const std::string& word : selection.words) {
    const auto id = game.find(word);
    if (!id) {
      const std::string unless = "; see " + option_name("offensive");
      throw UsageError("has_word", fmt::format("'{}' is not a playable word of the list{}", word,
                                               is_offensive(word) ? unless : ""));
    }
    filter.words.push_back(*id);
  }
  return filter;
}

// A word is counted by its id or, after all of those, by its node in the trie.
std::string_view spell_counted(const Lexicon& lexicon, std::uint32_t id) {
  const auto ids = static_cast<std::uint32_t>(lexicon.id_limit());
  return lexicon.spelling(id < ids ? id : lexicon.trie().word_at(id - ids));
}

bool is_written(const PuzzleTask& task, Field field) {
  return task.writes_answers() && task.format().has(field);
}

Extra extra_for(const PuzzleTask& task, const SharedGame& game) {
  if (is_written(task, Field::kExtraPaths)) return {game.get(), Detail::kPaths};
  const bool is_needed =
      is_written(task, Field::kExtraWords) || is_written(task, Field::kThemeWords);
  return {is_needed ? game.get() : nullptr};
}

BoardFilter hinted_for(const PuzzleTask& task, BoardFilter filter) {
  filter.is_hinted = is_written(task, Field::kStarts) || is_written(task, Field::kUses);
  return filter;
}

std::size_t longest_word(const BatchSolver& solver) {
  std::size_t most = 0;
  for (const WordId word : solver.answer().words) {
    most = std::max(most, solver.game().lexicon().letters(word).size());
  }
  return most;
}

void write_field(LineWriter& writer, Field field, const BatchSolver& solver) {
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
    case Field::kLongest:
      return writer.number(longest_word(solver));
    case Field::kWords:
      return write_words(writer, solver.game().lexicon(), answer.words);
    case Field::kExtraWords:
      return write_words(writer, solver.extra_game().lexicon(), solver.extra_answer().words);
    case Field::kPaths:
      return writer.paths(answer.paths, solver.size(), answer.traced_paths);
    case Field::kExtraPaths:
      return writer.paths(solver.extra_answer().paths, solver.size(),
                          solver.extra_answer().traced_paths);
    case Field::kStarts:
      return writer.numbers_by_row(solver.hints().starts, solver.size());
    case Field::kUses:
      return writer.numbers_by_row(solver.hints().uses, solver.size());
    default:
      return;
  }
}

void write_field(LineWriter& writer, Field field, const ThemedSolver& solver) {
  if (field == Field::kThemeWords) return writer.texts(solver.theme_words(), " ");
  if (field != Field::kSpellings) return write_field(writer, field, solver.answered());
  if (!solver.spellings().empty()) writer.texts(solver.spellings(), ", ");
}

const BatchSolver& answered(const BatchSolver& solver) { return solver; }
const BatchSolver& answered(const ThemedSolver& solver) { return solver.answered(); }

template <typename AnySolver>
struct Line {
  static constexpr Field kRank = Field::kScore;

  AnySolver solver;
  std::optional<HiddenWords> hidden;

  Line(const PuzzleTask& task, const SharedGame& game, const SharedGame& extra,
       const BoardFilter& filter, const SharedGame& unlisted = nullptr)
      : solver(*game, detail_for(task), task.kernel(), needs_board(task), extra_for(task, extra),
               hinted_for(task, filter)) {
    if (unlisted) hidden.emplace(*unlisted, task.kernel());
  }

  const Answer& answer() const { return answered(solver).answer(); }
  bool is_selected() const { return !answered(solver).is_dropped(); }

  std::uint64_t number(Field field) const {
    return field == Field::kScore ? answer().score : answer().count;
  }

  void note_words(Counter& ids, Notes& notes) const {
    ids.add_each(answer().words, 0, notes);
    ids.add_each(answer().word_nodes, answered(solver).game().lexicon().id_limit(), notes);
  }

  void write(LineWriter& writer, Field field) {
    field == Field::kHiddenHashes ? writer.text(hidden->hashes_on(answered(solver)))
                                  : write_field(writer, field, solver);
  }
  Prompt prompt(const PromptTemplate& wording) const {
    return prompt_of(answered(solver), wording);
  }
};

}  // namespace

LineRecipe lines_of(const SharedGame& game, const SharedGame& extra, const Selection& selection) {
  std::vector<Field> usual{Field::kScore, Field::kCount, Field::kWords};
  std::vector<Field> on_request{Field::kPaths, Field::kStarts, Field::kUses};
  Settings settings = game->settings();
  if (game->has_bonuses()) usual.insert(usual.begin(), Field::kBonus);
  if (extra) {
    usual.push_back(Field::kExtraWords);
    on_request.push_back(Field::kExtraPaths);
    settings.emplace_back("extra words", extra->list_hash());
  }
  const BoardFilter filter = filter_of(selection, *game);
  if (filter.bounds_anything() || !filter.words.empty()) {
    settings.emplace_back(
        "selection",
        fmt::format("score {}-{}, words {}-{}, word ids {}", filter.score.least, filter.score.most,
                    filter.count.least, filter.count.most, fmt::join(filter.words, " ")));
  }
  if (game->is_built_in() && !filter.words.empty())
    add_revision(settings, Revision::kBuiltInList, "selection");
  return {LineWorker<Line<BatchSolver>>::maker(game, extra, filter),
          usual,
          on_request,
          settings,
          game->lexicon().id_limit() + game->lexicon().trie().size(),
          [game](std::uint32_t id) { return spell_counted(game->lexicon(), id); }};
}

LineRecipe themed_lines_of(const SharedGame& game, const SharedGame& extra) {
  LineRecipe lines = lines_of(game, extra);
  lines.make_worker = LineWorker<Line<ThemedSolver>>::maker(game, extra, BoardFilter{});
  lines.usual.push_back(Field::kThemeWords);
  return lines;
}

LineRecipe prompt_lines_of(const SharedGame& game, const SharedGame& extra,
                           const SharedGame& unlisted) {
  LineRecipe lines = lines_of(game, extra);
  lines.make_worker = LineWorker<Line<BatchSolver>>::maker(game, extra, BoardFilter{}, unlisted);
  lines.usual.push_back(Field::kHiddenHashes);
  return lines;
}

LineRecipe Puzzle::lines(const Options& options, const Selection& selection) {
  return lines_of(load_game(options), nullptr, selection);
}

}  // namespace gridwalk::boggle
