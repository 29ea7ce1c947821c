// The library as a front: it fills in each puzzle's settings, and copies its rows to results.
#include "engine/api/gridwalk/gridwalk.h"
#include "engine/base/errors.h"
#include "engine/base/unicode.h"
#include "engine/commands/commands.h"
#include "engine/run/worker_pool.h"

namespace gridwalk {
namespace {

Path path_of(const std::optional<CellPath>& cells) {
  Path path;
  for (const Cell cell : cells.value_or(CellPath())) path.push_back({cell.row, cell.col});
  return path;
}

void copy(const Row& row, BoggleResult& result) {
  result.score = row["score"].number().value_or(0);
  result.count = row["count"].number().value_or(0);
  if (const auto* const words = row["words"].as<value::WordIds>()) {
    result.words.reserve(words->ids.size());
    for (const std::uint32_t id : words->ids) result.words.emplace_back((*words->spellings)[id]);
  }
  if (!row.has("paths")) return;
  for (const auto& cells : row["paths"].paths().value_or(Listed<CellPath>()))
    result.paths.push_back(path_of(cells));
}

void copy(const Row& row, SearchResult& result) {
  result = {{}, row["found"].boolean(), path_of(row["path"].path())};
}

void copy(const Row& row, RegionsResult& result) {
  result = {{}, row["result"].text(), row["captured"].number().value_or(0)};
  if (const auto* const sizes = row["sizes"].as<value::Counts>())
    result.sizes.assign(sizes->begin(), sizes->end());
  result.regions = result.sizes.size();
}

}  // namespace

template <typename Result>
class ResultPool {
 public:
  template <typename Puzzle>
  ResultPool(const SolveSettings<Puzzle>& settings, const char* fields)
      : pool_(make_task(settings, {.count = 0}, {Format::kValues, fields})) {}

  Result solve(const CallerBoard& board) {
    return std::move(solve_all(std::span(&board, 1), kEveryCpu, std::identity()).front());
  }

  // `board_of` makes a CallerBoard of an item.
  template <typename Item, typename BoardOf>
  std::vector<Result> solve_all(std::span<const Item> items, int threads, BoardOf board_of) {
    std::vector<Result> results(items.size());
    pool_.run(
        items.size(), threads > 0 ? threads : kEveryCpu,
        [&](std::uint64_t i) { return board_of(items[i]); },
        [&](std::size_t i, const Row& row, auto bad_key) {
          bad_key ? void(results[i].error = row["error"].text()) : copy(row, results[i]);
        });
    return results;
  }

 private:
  WorkerPool pool_;
};

namespace {

CallerBoard board_alone(const std::string& board) { return {board}; }

Neighbours neighbours_of(Neighbourhood given) {
  return given == Neighbourhood::kFour ? Neighbours::kFour : Neighbours::kEight;
}

template <typename Solver>
const Solver& usual() {
  static const Solver solver;
  return solver;
}

template <typename Load>
auto loading(Load load) try {
  return load();
} catch (const UsageError& error) {
  throw LoadError(error.what());
}

SolveSettings<boggle::Puzzle> game_of(const BoggleOptions& options, const RuleOverrides& overrides,
                                      std::optional<std::span<const std::string>> words) {
  boggle::Options game;
  if (!options.word_list.empty()) game.dict = ListSource{{options.word_list, {}, options.encoding}};
  if (words) game.dict = {{"in memory"}, words};
  game.min_length = overrides.min_length;
  if (overrides.neighbours) game.neighbours = neighbours_of(*overrides.neighbours);
  if (overrides.q) game.q = static_cast<boggle::QTile>(*overrides.q);
  return loading([&] {
    game.list = {options.proper_names, Folding::of(options.fold_accents, options.distinct)};
    game.rules = ListSource{{options.rules, {}, options.encoding}};
    return SolveSettings<boggle::Puzzle>{boggle::Puzzle::loaded(game)};
  });
}

}  // namespace

// Without the attribute, g++ warns that the fields are more hidden than the class.
class [[gnu::visibility("default")]] Boggle::Loaded {
 public:
  explicit Loaded(const SolveSettings<boggle::Puzzle>& game)
      : pools_{{{game, "score,count"},
                {game, "score,count,words"},
                {game, "score,count,words,paths"}}} {}

  auto& solvers(BoggleDetail detail) { return pools_[static_cast<std::size_t>(detail)]; }

 private:
  std::array<ResultPool<BoggleResult>, 3> pools_;
};

Boggle::Boggle(const BoggleOptions& options) : Boggle(with_overrides(options, {})) {}

Boggle Boggle::with_overrides(const BoggleOptions& options, const RuleOverrides& overrides) {
  return Boggle(std::make_shared<Loaded>(game_of(options, overrides, std::nullopt)));
}

Boggle Boggle::from_words(std::span<const std::string> words, const BoggleOptions& options,
                          const RuleOverrides& overrides) {
  if (!options.word_list.empty()) throw LoadError("word_list cannot be used with from_words");
  return Boggle(std::make_shared<Loaded>(game_of(options, overrides, words)));
}

BoggleResult Boggle::solve(std::string_view board, BoggleDetail detail) const {
  return loaded_->solvers(detail).solve({board});
}

std::vector<BoggleResult> Boggle::solve(std::span<const std::string> boards, BoggleDetail detail,
                                        int threads) const {
  return loaded_->solvers(detail).solve_all(boards, threads, board_alone);
}

BoggleResult Boggle::solve_with_bonuses(std::string_view board, std::string_view bonus,
                                        BoggleDetail detail) const {
  return loaded_->solvers(detail).solve({board, {}, bonus});
}

std::vector<BoggleResult> Boggle::solve_with_bonuses(std::span<const BonusBoard> boards,
                                                     BoggleDetail detail, int threads) const {
  return loaded_->solvers(detail).solve_all(boards, threads, [](const BonusBoard& item) {
    return CallerBoard{item.board, {}, item.bonus};
  });
}

class [[gnu::visibility("default")]] WordSearch::Loaded : public ResultPool<SearchResult> {
  using ResultPool::ResultPool;
};

WordSearch::WordSearch(const SearchOptions& options) {
  static_assert(SearchOptions().budget == search::kDefaultBudget);
  const search::Options game{
      {neighbours_of(options.neighbours), options.budget}, options.ignore_case, {}};
  loaded_ = std::make_shared<Loaded>(SolveSettings<search::Puzzle>{game}, "found,path");
}

SearchResult WordSearch::find(std::string_view board, std::string_view word) const {
  return loaded_->solve({board, word});
}

std::vector<SearchResult> WordSearch::find(std::span<const WordQuery> queries, int threads) const {
  return loaded_->solve_all(queries, threads, [](const WordQuery& query) {
    return CallerBoard{query.board, query.word};
  });
}

SearchResult search_word(std::string_view board, std::string_view word) {
  return usual<WordSearch>().find(board, word);
}

std::vector<SearchResult> search_word(std::span<const WordQuery> queries, int threads) {
  return usual<WordSearch>().find(queries, threads);
}

class [[gnu::visibility("default")]] SurroundedRegions::Loaded : public ResultPool<RegionsResult> {
  using ResultPool::ResultPool;
};

SurroundedRegions::SurroundedRegions(const RegionsOptions& options) {
  if (!is_valid_utf8(options.symbols)) throw LoadError("symbols: the text is not valid UTF-8");
  regions::Options game{{}, neighbours_of(options.neighbours), options.max_size};
  if (!options.symbols.empty())
    game.symbols = loading([&] { return regions::TextSymbols::parse(options.symbols); });
  loaded_ = std::make_shared<Loaded>(
      SolveSettings<regions::Puzzle>{game},
      options.counts_regions ? "result,captured,sizes" : "result,captured");
}

RegionsResult SurroundedRegions::capture(std::string_view board) const {
  return loaded_->solve({board});
}

std::vector<RegionsResult> SurroundedRegions::capture(std::span<const std::string> boards,
                                                      int threads) const {
  return loaded_->solve_all(boards, threads, board_alone);
}

RegionsResult capture_regions(std::string_view board) {
  return usual<SurroundedRegions>().capture(board);
}

std::vector<RegionsResult> capture_regions(std::span<const std::string> boards, int threads) {
  return usual<SurroundedRegions>().capture(boards, threads);
}

}  // namespace gridwalk
