#include "engine/puzzles/search/sheet_lines.h"

#include <fmt/format.h>

#include <map>

#include "core/plain/solvers.h"
#include "engine/puzzles/search/directions.h"
#include "engine/puzzles/search/sheet_maker.h"
#include "engine/records/json/json_text.h"
#include "engine/records/lists/list_lines.h"

namespace gridwalk::search {
namespace {

// By cell, the words that pass through it.
using WordsByCell = std::map<Cell, std::vector<std::size_t>>;

bool lies_along_a_path(const Line& line, const WordsByCell& words) {
  const auto first = words.find(line.start);
  const auto last = words.find(line.last());
  return first != words.end() && last != words.end() &&
         std::ranges::find_first_of(first->second, last->second) != first->second.end();
}

// The line does not say how its letters were folded, so any way will do.
void check_secret(const Record& record, const WordsByCell& words, const Row& line,
                  Findings& findings) try {
  std::string unused;
  Cell cell;
  for (std::string_view rest = record.board; !rest.empty(); ++cell.row) {
    std::string_view row = take_row(rest);
    for (cell.col = 0; !row.empty(); ++cell.col) {
      const std::string_view text = take_cell(row);
      if (text != "." && !words.contains(cell)) unused += text;
    }
  }
  for (const bool turkish : {false, true}) {
    const Folding folding{.accents = true, .turkish = turkish};
    if (folding.key(unused).starts_with(letters_of_secret(line["secret"].text(), folding))) return;
  }
  findings.faults.push_back("the unused cells start with " + excerpt(unused) + ", not the secret");
} catch (const UsageError&) {
  findings.mismatch(line, "secret", "a text of letters");
}

}  // namespace

std::vector<std::string> phrases_in(const Value& given) {
  const std::string_view text = given.written();
  if (!text.starts_with('[') && text.find(',') != std::string_view::npos)
    return entries_in({as_valid_text(text)}, "words");
  std::vector<std::string> phrases;
  for (const auto& phrase : given.words().value_or(Listed<std::string>()))
    phrases.push_back(to_nfc(as_valid_text(phrase.value_or(""))));
  return phrases;
}

void check_words_of_sheet(const Record& record, GridView board, Letters& letters, const Row& line,
                          Directions allowed, Findings& findings) {
  const std::vector<std::string> words = phrases_in(line["words"]);
  const bool has_paths = line["paths"].is_filled();
  const Listed<CellPath> paths = line["paths"].paths().value_or(Listed<CellPath>());
  if (has_paths && paths.size() != words.size())
    return findings.mismatch(line, "paths", "a path for each word");

  WordsByCell words_by_cell;
  for (std::size_t i = 0; i < paths.size(); ++i) {
    const CellPath path = paths[i].value_or(CellPath());
    std::string fault = line_fault(path, board.size, allowed);
    if (fault.empty() && !spells(board, path, letters.phrase(words[i])))
      fault = "does not spell it";
    if (!fault.empty())
      findings.faults.push_back(fmt::format("the path of {} {}", excerpt(words[i]), fault));
    for (const Cell cell : path) words_by_cell[cell].push_back(i);
  }
  if (!findings.faults.empty()) return;

  for (const std::string& word : words) {
    bool is_found = false;
    std::optional<Cell> stray;
    plain::visit_lines(board, letters.phrase(word), has_paths ? kAllDirections : allowed,
                       [&](const Line& found) {
                         is_found = true;
                         if (has_paths && !stray && !lies_along_a_path(found, words_by_cell))
                           stray = found.start;
                       });
    if (!is_found) findings.faults.push_back(excerpt(word) + " is not on the board");
    if (!stray) continue;
    findings.faults.push_back(
        fmt::format("{} can also be read from [{},{}]", excerpt(word), stray->row, stray->col));
  }
  if (has_paths && line["secret"].is_filled()) check_secret(record, words_by_cell, line, findings);
}

}  // namespace gridwalk::search
