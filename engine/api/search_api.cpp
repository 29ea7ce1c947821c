#include "core/search/searcher.h"
#include "engine/puzzles/search/letters.h"
#include "engine/solving/caller_records.h"
#include "engine/solving/solver_pool.h"

namespace gridwalk {
namespace {

class SearchCaller {
 public:
  SearchResult find(std::string_view board, std::string_view word) {
    const Record& record = input_.record(board, word);
    if (!record.error.empty()) return {std::string(record.error), {}, {}};
    const std::optional<GridView> cells = letters_.board(record);
    if (!cells) return {too_many_letters_message(), {}, {}};
    searcher_.prepare(*cells);
    const search::Verdict verdict = searcher_.find(letters_.word(*record.words.front()));
    if (verdict == search::Verdict::kUndecided) return {};
    return {{}, verdict == search::Verdict::kFound, path_of(searcher_.path())};
  }

 private:
  CallerInput input_{Puzzle::kSearch};
  SearchLetters letters_{false};
  search::Searcher searcher_{{}};
};

SolverPool<SearchCaller>& search_callers() {
  static SolverPool<SearchCaller> pool;
  return pool;
}

}  // namespace

SearchResult search_word(std::string_view board, std::string_view word) {
  SearchResult result;
  search_callers().lend([&](SearchCaller& caller) { result = caller.find(board, word); });
  return result;
}

std::vector<SearchResult> search_word(std::span<const WordQuery> queries, int threads) {
  return search_callers().answer_all<SearchResult>(
      queries, threads, [](SearchCaller& caller, auto some, SearchResult* results) {
        for (const WordQuery& query : some) *results++ = caller.find(query.board, query.word);
      });
}

}  // namespace gridwalk
