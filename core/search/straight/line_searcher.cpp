#include "core/search/straight/line_searcher.h"

#include "core/search/straight/line_scan.h"

namespace gridwalk::straight {

// Returns how many of the first words it has answered. Costs are in the scan's steps.
std::size_t LineSearcher::scan_while_cheaper(GridView board,
                                             std::span<const std::string_view> words) {
  constexpr std::uint64_t kCellsPerScanStep = 8;
  constexpr std::uint64_t kAutomatonStepsPerCell = 5;
  constexpr std::uint64_t kAutomatonStepsPerWord = 1000;
  const std::uint64_t of_one_scan = board.size.cells() / kCellsPerScanStep;
  const std::uint64_t of_automaton =
      board.size.cells() * kAutomatonStepsPerCell + words.size() * kAutomatonStepsPerWord;
  if (words.size() * of_one_scan > of_automaton) return 0;

  search::Budget budget(of_automaton);
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (words[i].empty()) continue;
    Occurrences found;
    budget.charge(of_one_scan);
    if (!scan_lines(board, words[i], allowed_, kernel_, budget,
                    [&found](const Line& line) { found.add(line); }))
      return i;
    found_[i] = found;
  }
  return words.size();
}

std::span<const Occurrences> LineSearcher::find(GridView board,
                                                std::span<const std::string_view> words) {
  found_.clear();
  for (const std::string_view word : words) found_.push_back({word.empty() ? 1U : 0U});
  if (board.size.cells() == 0) return found_;
  for (std::size_t done = scan_while_cheaper(board, words); done < words.size();)
    done += automaton_.find(board, words.subspan(done), allowed_, std::span(found_).subspan(done));
  return found_;
}

}  // namespace gridwalk::straight
