// Checks the score, count, words and paths of a Boggle line.
#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <set>

#include "core/limits.h"
#include "core/plain/boggle_audit.h"
#include "core/plain/steps.h"
#include "engine/puzzles/boggle/board_reader.h"
#include "engine/puzzles/boggle/listed_words.h"
#include "engine/puzzles/boggle/puzzle.h"

namespace gridwalk::boggle {
namespace {

// A tile that is q or qu can leave a path at more than one place in the word.
bool spells(const Board& board, const CellPath& path, std::string_view word) {
  std::set<std::size_t> spelled{0};
  for (const Cell cell : path) {
    const Tile tile = board.tiles[plain::place_of(cell, board.size)];
    if (tile == kHole) return false;
    std::set<std::size_t> next;
    for (const std::size_t at : spelled) {
      if (at == word.size()) continue;
      const std::string_view letters = tile == kWildcard ? word.substr(at, 1) : board.letters(tile);
      if (word.substr(at).starts_with(letters)) next.insert(at + letters.size());
      if (board.first_alone(tile) && word[at] == letters.front()) next.insert(at + 1);
    }
    spelled = std::move(next);
  }
  return spelled.contains(word.size());
}

std::vector<WordId> words_of(const plain::ScoredWords& scored) {
  std::vector<WordId> words;
  for (const auto& [word, points] : scored) words.push_back(word);
  return words;
}

class BoggleChecker final : public Checker {
 public:
  explicit BoggleChecker(SharedGame game) : game_(std::move(game)), reader_(*game_) {}

  std::string_view check(const Record& record, ResultLine& line, Findings& findings) override {
    compared_.reset();
    if (!line.has(Field::kScore) && !line.has(Field::kCount) && !line.has(Field::kWords) &&
        !line.has(Field::kPaths)) {
      return "nothing to check: the line has no score, count, words or paths";
    }
    if (const std::string_view error = reader_.read(record, board_); !error.empty()) return error;
    std::optional<plain::ScoredWords> truth = plain::audit_boggle(game_->lexicon(), board_);
    if (!truth) {
      findings.unchecked = "budget";
      return {};
    }
    if (plain::score_of(*truth) > kMaxScore) return failure_message(Failure::kScoreTooLarge);

    const Listed<std::string> words = listed(line, Field::kWords, findings);
    const Listed<std::string> extra = listed(line, Field::kExtraWords, findings);
    if (line.has(Field::kWords)) {
      Listed<std::string> both = words;
      both.insert(both.end(), extra.begin(), extra.end());
      compared_ = compare_words(*game_, both, words_of(*truth), findings);
    }
    // No other field counts the extra words.
    for (const std::optional<std::string>& spelling : extra) {
      if (const auto word = spelling ? game_->meant_by(*spelling) : std::nullopt)
        truth->erase(*word);
    }
    findings.check_number(line, Field::kScore, plain::score_of(*truth));
    findings.check_number(line, Field::kCount, truth->size());
    if (line.has(Field::kPaths)) check_paths(line, words, *truth, findings);
    return {};
  }

  void write(LineWriter& writer, Field field) const override {
    if (!compared_) return;
    const auto write_any = [&](const std::vector<std::string>& words) {
      if (!words.empty()) writer.texts(words, " ");
    };
    if (field == Field::kMissing) write_any(compared_->missing);
    if (field == Field::kTooShort) write_any(compared_->too_short);
    if (field == Field::kNotInList) write_any(compared_->not_in_list);
    if (field == Field::kNotOnBoard) write_any(compared_->not_on_board);
    if (field == Field::kPrecision) writer.fraction(compared_->precision);
    if (field == Field::kRecall) writer.fraction(compared_->recall);
  }

 private:
  static Listed<std::string> listed(ResultLine& line, Field field, Findings& findings) {
    if (!line.has(field)) return {};
    if (auto words = line.words(field)) return std::move(*words);
    findings.mismatch(line, field, "a list of words");
    return {};
  }

  // Without `words`, the paths are those of the true words in order.
  void check_paths(ResultLine& line, const Listed<std::string>& spellings,
                   const plain::ScoredWords& truth, Findings& findings) {
    Listed<WordId> words;
    if (!line.has(Field::kWords)) std::ranges::copy(words_of(truth), std::back_inserter(words));
    for (const std::optional<std::string>& spelling : spellings) {
      words.push_back(spelling ? game_->meant_by(*spelling) : std::nullopt);
    }
    const std::optional<Listed<CellPath>> paths = line.paths(Field::kPaths);
    if (!paths) return findings.mismatch(line, Field::kPaths, "a list of paths");
    if (paths->size() != words.size()) {
      return findings.faults.push_back(
          fmt::format("the number of paths is {}, expected {}", paths->size(), words.size()));
    }
    for (std::size_t i = 0; i < words.size(); ++i) {
      const std::optional<WordId> word = words[i];
      const std::string fault = word ? fault_of((*paths)[i], *word) : "";
      if (!word || fault.empty()) continue;
      findings.faults.push_back(
          fmt::format("the path of {} {}", game_->lexicon().spelling(*word), fault));
    }
  }

  std::string fault_of(const std::optional<CellPath>& path, WordId word) const {
    if (!path) return "is not a list of [row, column] cells";
    std::string fault = path_fault(*path, board_.size, game_->rules().neighbours);
    if (!fault.empty() || spells(board_, *path, game_->lexicon().letters(word))) return fault;
    return "does not spell the word";
  }

  SharedGame game_;
  BoardReader reader_;
  Board board_;
  std::optional<WordFindings> compared_;  // if the last line listed words
};

}  // namespace

Checks Puzzle::checks(const Options& options) {
  const SharedGame game = load_game(options);
  return {[game] { return std::make_unique<BoggleChecker>(game); },
          Field::kWords,
          {Field::kMissing, Field::kTooShort, Field::kNotInList, Field::kNotOnBoard,
           Field::kPrecision, Field::kRecall, Field::kReason},
          game->settings()};
}

}  // namespace gridwalk::boggle
