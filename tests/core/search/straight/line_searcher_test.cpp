#include "core/search/straight/line_searcher.h"

#include <gtest/gtest.h>

#include "core/plain/solvers.h"
#include "core/search/straight/line_scan.h"
#include "tests/core/search/boards.h"
#include "tests/core/search/straight/lines.h"
#include "tests/support/seeded_property.h"

namespace gridwalk::straight {
namespace {

using testing_support::any_between;

struct LineTrial {
  search::Rows rows;
  std::vector<std::string> words;
  Directions allowed;

  LineTrial(Size size, int word_count) : allowed(any_between(1, 255)) {
    Random random(any_between(0, 1 << 30));
    const std::string letters = std::string("ab\xff\0e", 5).substr(0, random.between(1, 5));
    rows = search::random_rows(size, letters, random);
    while (std::ssize(words) < word_count)
      words.push_back(search::random_letters(random.between(1, 7), letters, random));
  }

  std::set<reference::Line> truth(const std::string& word) const {
    return reference::lines_that_spell(rows, word, steps_of(allowed));
  }

  void check(std::span<const Occurrences> found) const {
    for (std::size_t i = 0; i < words.size(); ++i) {
      const std::set<reference::Line> lines = truth(words[i]);
      RC_ASSERT(found[i].count == lines.size());
      if (!lines.empty()) RC_ASSERT(cells_of(found[i].first) == *lines.begin());
    }
  }

  std::vector<std::string_view> views() const { return {words.begin(), words.end()}; }
};

TEST(LineScan, VisitsTheReferencesLinesInOneOrderOnEveryKernel) {
  testing_support::expect_property([] {
    // The last size has several bands.
    const Size size =
        any_between(0, 30) > 0 ? Size{any_between(1, 12), any_between(1, 70)} : Size{130, 131};
    const LineTrial trial(size, 1);
    const search::TestBoard board(trial.rows);
    std::set<std::vector<reference::Line>> orders;
    for (const Kernel kernel : available_kernels()) {
      std::vector<reference::Line> visited;
      search::Budget budget(UINT64_MAX);
      RC_ASSERT(scan_lines(board.view(), trial.words[0], trial.allowed, kernel, budget,
                           [&](const Line& line) { visited.push_back(cells_of(line)); }));
      orders.insert(visited);
    }
    RC_ASSERT(orders.size() == 1U);
    const std::set<reference::Line> truth = trial.truth(trial.words[0]);
    RC_ASSERT(std::multiset(orders.begin()->begin(), orders.begin()->end()) ==
              std::multiset(truth.begin(), truth.end()));
  });
}

TEST(LineAutomaton, AgreesWithTheReference) {
  LineAutomaton automaton;
  testing_support::expect_property([&] {
    const LineTrial trial({any_between(1, 9), any_between(1, 9)}, 12);
    std::vector<Occurrences> found(trial.words.size());
    RC_ASSERT(automaton.find(search::TestBoard(trial.rows).view(), trial.views(), trial.allowed,
                             found) == found.size());
    trial.check(found);
  });
}

// On boards of so few letters, the scan often gives up midway.
TEST(LineSearcher, AgreesWithTheReferenceWhicheverMethodItTakes) {
  testing_support::expect_property([] {
    const LineTrial trial({any_between(1, 16), any_between(1, 16)}, any_between(1, 5));
    LineSearcher searcher(trial.allowed, best_kernel());
    trial.check(searcher.find(search::TestBoard(trial.rows).view(), trial.views()));
  });
}

TEST(LineSearcher, ThePlainSolverAgreesWithTheReferenceToo) {
  testing_support::expect_property([] {
    const LineTrial trial({any_between(1, 9), any_between(1, 9)}, 3);
    std::vector<Occurrences> found(trial.words.size());
    for (std::size_t i = 0; i < found.size(); ++i) {
      plain::visit_lines(search::TestBoard(trial.rows).view(), trial.words[i], trial.allowed,
                         [&](const Line& line) { found[i].add(line); });
    }
    trial.check(found);
  });
}

TEST(LineSearcher, CountsLongWordsOnABoardOfOneLetter) {
  const std::vector<std::string> words{search::as(250) + "b" + search::as(249), search::as(500),
                                       search::as(601), ""};
  LineSearcher searcher(kAllDirections, best_kernel());
  const auto found = searcher.find(search::TestBoard(search::open_rows({600, 600})).view(),
                                   std::vector<std::string_view>(words.begin(), words.end()));
  EXPECT_EQ(found[0].count, 0U);
  EXPECT_EQ(found[1].count, 2U * 600 * 101 + 2 * 101 * 101);
  EXPECT_EQ(found[2].count, 0U);
  EXPECT_EQ(found[3].count, 1U);
}

TEST(LineAutomaton, TakesOnlyTheWordsThatFitItsTable) {
  std::string row;
  for (int byte = 0; byte < 256; ++byte) row += static_cast<char>(byte);
  const std::vector<std::string_view> words(1000, row);
  std::vector<Occurrences> found(words.size());
  const std::size_t taken =
      LineAutomaton().find(search::TestBoard({row}).view(), words, kAllDirections, found);
  ASSERT_GT(taken, 0U);
  ASSERT_LT(taken, words.size());
  EXPECT_EQ(found[taken - 1].count, 1U);
  EXPECT_EQ(found[taken].count, 0U);
}

}  // namespace
}  // namespace gridwalk::straight
