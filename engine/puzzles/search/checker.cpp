// Checks a Word Search line: the verdict and the path of its word, or else its whole sheet.
#include "core/plain/solvers.h"
#include "engine/base/wording.h"
#include "engine/puzzles/search/puzzle.h"
#include "engine/puzzles/search/sheet_lines.h"

namespace gridwalk::search {
namespace {

class SearchChecker final : public Checker {
 public:
  SearchChecker(const Options& options, double sample)
      : Checker(Puzzle::mark, sample),
        options_(options),
        letters_(options_.ignore_case),
        searcher_(options_.searcher) {}

  std::string_view check(const Record& record, const Row& line, Findings& findings) override {
    straight_ = options_.lines.for_line(line);
    if (straight_ && is_sheet(line)) return check_sheet_line(record, line, findings);
    if (!line.has("found") && !line["path"].is_filled() &&
        !(straight_ && line.has("occurrences"))) {
      return "nothing to check: the line has no found or path";
    }
    if (const std::string_view error = take_puzzle(record); !error.empty()) return error;

    // A path says that the word is found, unless it is the empty path of a word that is not.
    const std::optional<bool> found = line["found"].boolean();
    const std::optional<CellPath> path = line["path"].path();
    const bool has_path = line["path"].is_filled() && !(path && path->empty() && found == false);
    bool proven = false;
    if (has_path && !path) {
      findings.mismatch(line, "path", "a list of [row, column] cells");
    } else if (has_path) {
      const std::string fault = fault_of(*path);
      proven = fault.empty();
      if (!proven) findings.faults.push_back("the path " + fault);
    }

    if (found) {
      check_verdict(line, *found, proven ? Verdict::kFound : decide(), findings);
    } else if (line["found"].is_filled()) {
      findings.mismatch(line, "found", "true or false");
    } else if (!has_path && !(straight_ && line["occurrences"].is_filled())) {
      findings.unchecked = "unanswered";
    }
    if (straight_) check_lines(line, proven ? line_along(*path) : std::nullopt, findings);
    return {};
  }

 private:
  // Those that spell the word.
  struct Lines {
    std::uint64_t count = 0;
    Directions directions{};
  };

  std::string_view take_puzzle(const Record& record) {
    const std::size_t count = record.has_words ? record.words.size() : options_.words.size();
    if (count != 1) {
      return error_ = R"(a line is checked for one word: give it a "word", or use one )" +
                      option_name("word");
    }
    const std::optional<std::string_view> word =
        record.has_words ? record.words[0] : options_.words[0];
    const std::optional<GridView> board = letters_.board(record);
    if (!board) return error_ = too_many_letters_message();
    board_ = *board;
    word_ = straight_ ? letters_.phrase(word.value_or("")) : letters_.word(word.value_or(""));
    lines_.reset();
    is_null_ = record.null_board || !word;
    return {};
  }

  std::string_view check_sheet_line(const Record& record, const Row& line, Findings& findings) {
    const std::optional<GridView> board = letters_.board(record);
    if (!board) return error_ = too_many_letters_message();
    check_words_of_sheet(record, *board, letters_, line, *straight_, findings);
    return {};
  }

  // Only if a check needs them, and then once.
  Lines find_lines() {
    if (lines_) return *lines_;
    Lines& found = lines_.emplace(Lines());
    if (is_null_) return found;
    plain::visit_lines(board_, word_, *straight_, [&](const Line& line) {
      ++found.count;
      found.directions[line.direction] = line.length > 1;
    });
    return found;
  }

  // The direction is that of the path. Without a path, it is that of any occurrence.
  void check_lines(const Row& line, const std::optional<Line>& path, Findings& findings) {
    if (!line.has("occurrences") && !line["direction"].is_filled()) return;
    auto [count, directions] = find_lines();
    findings.check_number(line, "occurrences", count);
    if (!line["direction"].is_filled()) return;
    if (path && path->length > 1) directions = Directions().set(path->direction);
    const Directions said = directions_named(line["direction"].text()).value_or(Directions());
    if (said.count() != 1 || (said & directions).none())
      findings.mismatch(line, "direction", directions.any() ? names_of(directions) : "none");
  }

  static void check_verdict(const Row& line, bool found, Verdict truth, Findings& findings) {
    if (truth == Verdict::kUndecided) {
      findings.unchecked = "budget";
    } else if (found != (truth == Verdict::kFound)) {
      findings.mismatch(line, "found", found ? "false" : "true");
    }
  }

  // Where backtracking gives up, the real searcher may still find a path, which can be checked.
  // Its word that there is none cannot.
  Verdict decide() {
    if (is_null_) return Verdict::kAbsent;
    if (straight_) return find_lines().count > 0 ? Verdict::kFound : Verdict::kAbsent;
    const Verdict verdict =
        plain::find_word(board_, word_, options_.searcher.neighbours, options_.searcher.budget);
    if (verdict != Verdict::kUndecided) return verdict;
    searcher_.prepare(board_);
    const bool shown =
        searcher_.find(word_) == Verdict::kFound && fault_of(searcher_.path()).empty();
    return shown ? Verdict::kFound : verdict;
  }

  std::string fault_of(std::span<const Cell> path) const {
    std::string fault = straight_ ? line_fault(path, board_.size, *straight_)
                                  : path_fault(path, board_.size, options_.searcher.neighbours);
    if (!fault.empty()) return fault;
    return spells(board_, path, word_) && !is_null_ ? "" : "does not spell the word";
  }

  const Options& options_;
  std::optional<Directions> straight_;
  Letters letters_;
  Searcher searcher_;
  GridView board_;
  std::string_view word_;
  bool is_null_ = false;
  std::optional<Lines> lines_;
  std::string error_;
};

constexpr auto kVerdictFields =
    std::to_array<Field<SearchChecker>>({{"ok", field::kBoolean, Checker::kOk},
                                         {"faults", field::kTexts, Checker::kFaults},
                                         {"reason", field::kText, Checker::kReason}});

}  // namespace

std::vector<FieldInfo> Puzzle::verdict_fields() { return fields_in(kVerdictFields); }

RowSpec Puzzle::verdicts(const Options& options, double sample) {
  const Options ready = loaded(options);
  return rows_of(kVerdictFields, settings_of(ready),
                 [=](const Schema&, Kernel) { return SearchChecker(ready, sample); });
}

}  // namespace gridwalk::search
