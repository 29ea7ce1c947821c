// Checks the score, count, words, paths and hints of a Boggle line.
#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <set>

#include "core/limits.h"
#include "core/plain/boggle_audit.h"
#include "core/plain/steps.h"
#include "engine/base/errors.h"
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

std::vector<std::string> texts_in(const Listed<std::string>& listed) {
  std::vector<std::string> texts;
  for (const std::optional<std::string>& text : listed) {
    if (text) texts.push_back(*text);
  }
  return texts;
}

class BoggleChecker final : public Checker {
 public:
  explicit BoggleChecker(SharedGame game) : whole_game_(std::move(game)), reader_(*whole_game_) {}

  std::string_view check(const Record& record, ResultLine& line, Findings& findings) override {
    compared_.reset();
    if (!line.has(Field::kScore) && !line.has(Field::kCount) && !line.has(Field::kWords) &&
        !line.has(Field::kPaths) && !has_hint(line, Field::kStarts) &&
        !has_hint(line, Field::kUses)) {
      return "nothing to check: the line has no score, count, words or paths";
    }
    if (const std::string_view error = reader_.read(record, board_); !error.empty()) return error;
    game_ = whole_game_.get();
    std::optional<plain::ScoredWords> truth = plain::audit_boggle(game_->lexicon(), board_);
    const Listed<std::string> words = listed(line, Field::kWords, findings);
    const Listed<std::string> extra = listed(line, Field::kExtraWords, findings);
    Listed<std::string> both = words;
    both.insert(both.end(), extra.begin(), extra.end());
    if (truth && line.has_value(Field::kThemeWords)) {
      add_theme(record, texts_in(listed(line, Field::kThemeWords, findings)), both, truth,
                findings);
    }
    if (!truth) {
      findings = {{}, "budget"};
      return {};
    }
    if (plain::score_of(*truth) > kMaxScore) return failure_message(Failure::kScoreTooLarge);

    if (line.has(Field::kWords))
      compared_ = compare_words(*game_, both, words_of(*truth), findings);
    // No other field counts the extra words.
    for (const std::optional<WordId> word : ids_of(extra)) {
      if (word) truth->erase(*word);
    }
    findings.check_number(line, Field::kScore, plain::score_of(*truth));
    findings.check_number(line, Field::kCount, truth->size());
    // Without `words`, the paths are those of the true words in order.
    Listed<WordId> traced = ids_of(words);
    if (!line.has(Field::kWords)) std::ranges::copy(words_of(*truth), std::back_inserter(traced));
    check_paths(line, Field::kPaths, traced, findings);
    if (line.has(Field::kExtraWords))
      check_paths(line, Field::kExtraPaths, ids_of(extra), findings);
    check_hints(line, *truth, findings);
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

  // A kept column may have such a name too.
  static bool has_hint(const ResultLine& line, Field field) {
    return line.text(field).starts_with('[');
  }

  // Goes over to a game of the theme words, and of all else that this line could be asked about.
  void add_theme(const Record& record, const std::vector<std::string>& theme,
                 const Listed<std::string>& claimed, std::optional<plain::ScoredWords>& truth,
                 Findings& findings) {
    if (theme.empty()) return;
    std::vector<std::string> words;
    for (const std::string& word : theme) {
      if (!game_->meant_by(word)) words.push_back(game_->lowered(word));
    }
    Listed<WordId> known = ids_of(claimed);
    std::ranges::copy(words_of(*truth), std::back_inserter(known));
    for (const std::optional<WordId> word : known) {
      if (word) words.emplace_back(game_->lexicon().spelling(*word));
    }
    try {
      game_ = &themed_game_.emplace(whole_game_->with_only(words));
    } catch (const UsageError& error) {
      findings.faults.emplace_back(error.what());
      return;
    }
    BoardReader(*game_).read(record, board_);
    truth = plain::audit_boggle(game_->lexicon(), board_);
    for (const std::string& word : theme) {
      const std::optional<WordId> id = game_->meant_by(word);
      if (!truth || (id && truth->contains(*id))) continue;
      findings.faults.push_back("the theme word " + shortened(word) + " cannot be played");
    }
  }

  Listed<WordId> ids_of(const Listed<std::string>& spellings) const {
    Listed<WordId> words;
    for (const std::optional<std::string>& spelling : spellings) {
      words.push_back(spelling ? game_->meant_by(*spelling) : std::nullopt);
    }
    return words;
  }

  void check_hints(ResultLine& line, const plain::ScoredWords& truth, Findings& findings) const {
    if (!has_hint(line, Field::kStarts) && !has_hint(line, Field::kUses)) return;
    const auto counts = plain::audit_hints(game_->lexicon(), board_, truth);
    if (!counts) findings.unchecked = "budget";
    for (const Field field : {Field::kStarts, Field::kUses}) {
      if (!counts || !has_hint(line, field)) continue;
      const auto given = line.numbers_by_row(field, board_.size);
      if (!given) {
        findings.mismatch(line, field, "a count for each cell, as a list of rows");
        continue;
      }
      const std::vector<std::uint32_t>& right =
          field == Field::kUses ? counts->uses : counts->starts;
      const std::size_t place = std::ranges::mismatch(right, *given).in1 - right.begin();
      if (place == right.size()) continue;
      findings.faults.push_back(fmt::format("{} is {} at [{},{}], expected {}", field_name(field),
                                            (*given)[place], place / board_.size.cols,
                                            place % board_.size.cols, right[place]));
    }
  }

  void check_paths(ResultLine& line, Field field, const Listed<WordId>& words, Findings& findings) {
    if (!line.has(field)) return;
    const std::optional<Listed<CellPath>> paths = line.paths(field);
    if (!paths) return findings.mismatch(line, field, "a list of paths");
    if (paths->size() != words.size()) {
      return findings.faults.push_back(fmt::format("the number of {} is {}, expected {}",
                                                   field_name(field), paths->size(), words.size()));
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

  SharedGame whole_game_;
  std::optional<Game> themed_game_;
  const Game* game_ = nullptr;  // of the last line: one of those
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
