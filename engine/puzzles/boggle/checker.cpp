// Checks the score, count, words, paths and hints of a Boggle line.
#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "core/limits.h"
#include "core/plain/boggle_audit.h"
#include "core/plain/steps.h"
#include "core/utf8.h"
#include "engine/base/errors.h"
#include "engine/puzzles/boggle/board_reader.h"
#include "engine/puzzles/boggle/game.h"
#include "engine/puzzles/boggle/puzzle.h"
#include "engine/puzzles/checking/checker.h"
#include "engine/records/lists/word_list_reader.h"

namespace gridwalk::boggle {
namespace {

struct WordFindings {
  std::vector<std::string> missing;
  std::vector<std::string> too_short;
  std::vector<std::string> not_in_list;
  std::vector<std::string> not_on_board;
  double precision = 1;
  double recall = 1;
};

void note_count(std::size_t count, std::string_view what, Findings& findings) {
  if (count == 0) return;
  findings.faults.push_back(
      fmt::format("{} {} {}", count, count == 1 ? "word is" : "words are", what));
}

// Of nothing, none is wrong.
double share_of(std::size_t part, std::size_t whole) {
  return whole == 0 ? 1 : static_cast<double>(part) / static_cast<double>(whole);
}

// Also notes a fault for each kind of mistake. `listed` counts as a set, and
// `on_board` is sorted.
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
  // With `is_lenient`, a line may have hidden the list's offensive words or not.
  BoggleChecker(SharedGame game, bool is_lenient, double sample)
      : Checker(Puzzle::mark, sample),
        whole_game_(std::move(game)),
        is_lenient_(is_lenient),
        reader_(*whole_game_) {}

  std::string_view check(const Record& record, const Row& line, Findings& findings) override {
    compared_.reset();
    if (!line.has("score") && !line.has("count") && !line.has("words") && !line.has("paths") &&
        !has_hint(line, "starts") && !has_hint(line, "uses")) {
      return "nothing to check: the line has no score, count, words or paths";
    }
    if (const std::string_view error = reader_.read(record, board_); !error.empty()) return error;
    game_ = whole_game_.get();
    std::optional<plain::ScoredWords> truth = plain::audit_boggle(game_->lexicon(), board_);
    words_ = listed(line, "words", findings);
    extra_ = listed(line, "extra_words", findings);
    both_ = words_;
    both_.insert(both_.end(), extra_.begin(), extra_.end());
    const std::vector<std::string> own = own_words(line, findings);
    if (truth) add_theme(record, own, both_, truth, findings);
    if (!truth) {
      findings = {{}, "budget"};
      return {};
    }
    if (plain::score_of(*truth) > kMaxScore) return failure_message(Failure::kScoreTooLarge);

    // The faults are those by the list's own default, unless the line is right in another way.
    std::vector<plain::ScoredWords> others;
    if (is_lenient_) {
      plain::ScoredWords other = less_hidden_words(*truth, own);
      if (whole_game_->is_built_in()) std::swap(other, *truth);
      if (other.size() != truth->size()) others.push_back(std::move(other));
    }
    if (whole_game_->is_built_in() && may_be_a_day(line))
      others.push_back(common_words(*truth, own));
    for (plain::ScoredWords& other : others) {
      Findings trial = findings;
      check_fields(line, std::move(other), trial);
      if (trial.faults.size() > findings.faults.size()) continue;
      findings = std::move(trial);
      return {};
    }
    check_fields(line, std::move(*truth), findings);
    return {};
  }

  template <auto kMember>
  static Value words(BoggleChecker& self) {
    return self.compared_ ? unless_empty({*self.compared_.*kMember}) : Value();
  }
  template <auto kMember>
  static Value share(BoggleChecker& self) {
    return self.compared_ ? *self.compared_.*kMember : Value();
  }

 private:
  static Listed<std::string> listed(const Row& line, std::string_view field, Findings& findings) {
    if (!line.has(field)) return {};
    if (auto words = line[field].words()) return std::move(*words);
    findings.mismatch(line, field, "a list of words");
    return {};
  }

  // Those that count for this line alone: its theme words, and rarer words that a prompt accepts.
  std::vector<std::string> own_words(const Row& line, Findings& findings) const {
    std::vector<std::string> own;
    if (line["theme_words"].is_filled()) own = texts_in(listed(line, "theme_words", findings));
    for (const std::string& word : texts_in(extra_)) {
      if (game_->is_built_in() && !game_->find(word) && is_accepted(game_->folding().lowered(word)))
        own.push_back(word);
    }
    return own;
  }

  static bool is_accepted(std::string_view word) {
    static const LoadedList accepted =
        built_in_list(Tier::kAccepted, {.offensive = Offensive::kKeep});
    return has_spelling(accepted, word);
  }

  // Less the offensive words that the line does not name.
  plain::ScoredWords less_hidden_words(plain::ScoredWords words,
                                       const std::vector<std::string>& own) const {
    std::erase_if(words, [&](const auto& scored) {
      const std::string_view spelling = game_->lexicon().spelling(scored.first);
      return is_offensive(spelling) && std::ranges::count(own, spelling) == 0 &&
             std::ranges::count(ids_of(both_), scored.first) == 0;
    });
    return words;
  }

  // A calendar's line counts only common words, and may have been written without the others.
  // On a tiny board, a line that merely misses a word could look the same.
  bool may_be_a_day(const Row& line) const {
    constexpr std::size_t kFewestCells = 9;
    return line.has("id") && !line.has("extra_words") && board_.size.cells() >= kFewestCells;
  }

  plain::ScoredWords common_words(plain::ScoredWords words,
                                  const std::vector<std::string>& own) const {
    static const LoadedList common = built_in_list(Tier::kCommon, {.offensive = Offensive::kKeep});
    std::erase_if(words, [&](const auto& scored) {
      const std::string_view spelling = game_->lexicon().spelling(scored.first);
      return !has_spelling(common, spelling) && std::ranges::count(own, spelling) == 0;
    });
    return words;
  }

  void check_fields(const Row& line, plain::ScoredWords truth, Findings& findings) {
    if (line.has("words")) compared_ = compare_words(*game_, both_, words_of(truth), findings);
    // No other field counts the extra words.
    for (const std::optional<WordId> word : ids_of(extra_)) {
      if (word) truth.erase(*word);
    }
    findings.check_number(line, "score", plain::score_of(truth));
    findings.check_number(line, "count", truth.size());
    // Without `words`, the paths are those of the true words in order.
    Listed<WordId> traced = ids_of(words_);
    if (!line.has("words")) std::ranges::copy(words_of(truth), std::back_inserter(traced));
    check_paths(line, "paths", traced, findings);
    if (line.has("extra_words")) check_paths(line, "extra_paths", ids_of(extra_), findings);
    check_hints(line, truth, findings);
  }

  // A kept column may have such a name too.
  static bool has_hint(const Row& line, std::string_view field) {
    return line[field].written().starts_with('[');
  }

  // Goes over to a game of the theme words, and of all else that this line could be asked about.
  void add_theme(const Record& record, const std::vector<std::string>& theme,
                 const Listed<std::string>& claimed, std::optional<plain::ScoredWords>& truth,
                 Findings& findings) {
    if (theme.empty()) return;
    std::vector<std::string> words;
    for (const std::string& word : theme) {
      if (!game_->find(word)) words.push_back(game_->folding().lowered(word));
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
      const std::optional<WordId> id = game_->find(word);
      if (!truth || (id && truth->contains(*id))) continue;
      findings.faults.push_back("the theme word " + shortened(word) + " cannot be played");
    }
  }

  Listed<WordId> ids_of(const Listed<std::string>& spellings) const {
    Listed<WordId> words;
    for (const std::optional<std::string>& spelling : spellings) {
      words.push_back(spelling ? game_->find(*spelling) : std::nullopt);
    }
    return words;
  }

  void check_hints(const Row& line, const plain::ScoredWords& truth, Findings& findings) const {
    if (!has_hint(line, "starts") && !has_hint(line, "uses")) return;
    const auto counts = plain::audit_hints(game_->lexicon(), board_, truth);
    if (!counts) findings.unchecked = "budget";
    for (const std::string_view field : {"starts", "uses"}) {
      if (!counts || !has_hint(line, field)) continue;
      const auto given = line[field].cell_counts(board_.size);
      if (!given) {
        findings.mismatch(line, field, "a count for each cell, as a list of rows");
        continue;
      }
      const std::vector<std::uint32_t>& right = field == "uses" ? counts->uses : counts->starts;
      const std::size_t place = std::ranges::mismatch(right, *given).in1 - right.begin();
      if (place == right.size()) continue;
      findings.faults.push_back(fmt::format("{} is {} at [{},{}], expected {}", field,
                                            (*given)[place], place / board_.size.cols,
                                            place % board_.size.cols, right[place]));
    }
  }

  void check_paths(const Row& line, std::string_view field, const Listed<WordId>& words,
                   Findings& findings) {
    if (!line.has(field)) return;
    const std::optional<Listed<CellPath>> paths = line[field].paths();
    if (!paths) return findings.mismatch(line, field, "a list of paths");
    if (paths->size() != words.size()) {
      return findings.faults.push_back(
          fmt::format("the number of {} is {}, expected {}", field, paths->size(), words.size()));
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
  bool is_lenient_;
  std::optional<Game> themed_game_;
  const Game* game_ = nullptr;  // of the last line: one of those
  BoardReader reader_;
  Board board_;
  Listed<std::string> words_;  // as the last line lists them
  Listed<std::string> extra_;
  Listed<std::string> both_;
  std::optional<WordFindings> compared_;  // if the last line listed words
};

constexpr auto kVerdictFields = std::to_array<Field<BoggleChecker>>({
    {"ok", field::kBoolean, Checker::kOk},
    {"faults", field::kTexts, Checker::kFaults},
    {"missing", field::kTexts, BoggleChecker::words<&WordFindings::missing>},
    {"too_short", field::kTexts, BoggleChecker::words<&WordFindings::too_short>},
    {"not_in_list", field::kTexts, BoggleChecker::words<&WordFindings::not_in_list>},
    {"not_on_board", field::kTexts, BoggleChecker::words<&WordFindings::not_on_board>},
    {"precision", field::kReal, BoggleChecker::share<&WordFindings::precision>},
    {"recall", field::kReal, BoggleChecker::share<&WordFindings::recall>},
    {"reason", field::kText, Checker::kReason},
});

}  // namespace

std::vector<FieldInfo> Puzzle::verdict_fields() { return fields_in(kVerdictFields); }

RowSpec Puzzle::verdicts(const Options& options, double sample) {
  Options whole = options;
  whole.list.offensive = options.list.offensive.value_or(Offensive::kKeep);
  const SharedGame game = load_game(whole);
  const bool is_lenient = !options.list.offensive;
  StoredSettings settings = game->settings();
  if (options.list.offensive == Offensive::kKeep) settings.emplace_back("offensive words", "kept");
  return rows_of(kVerdictFields, settings,
                 [=](const Schema&, Kernel) { return BoggleChecker(game, is_lenient, sample); });
}

}  // namespace gridwalk::boggle
