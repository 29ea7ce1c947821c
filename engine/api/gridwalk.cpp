// The library as a front: it fills in each puzzle's options, and copies its solver's answers.
#include "engine/api/gridwalk/gridwalk.h"
#include "engine/base/errors.h"
#include "engine/base/unicode.h"
#include "engine/puzzles/boggle/batch_solver.h"
#include "engine/puzzles/boggle/rules_file.h"
#include "engine/puzzles/regions/batch_solver.h"
#include "engine/puzzles/table.h"
#include "engine/run/worker_pool.h"

namespace gridwalk {

// A puzzle's solvers, and how one's answer becomes a Result.
template <typename Solver, typename Result>
struct Answerer {
  SolverPool<Solver> pool;
  Result (*copy)(Solver&);

  Result answer(const Question& question) {
    return std::move(answer_all(std::span(&question, 1), kEveryCpu, std::identity()).front());
  }

  // `ask` makes a Question of an item.
  template <typename Item, typename Ask>
  std::vector<Result> answer_all(std::span<const Item> items, int threads, Ask ask) {
    std::vector<Result> results(items.size());
    const auto take = [&](std::size_t i, std::string_view error, Solver& solver) {
      if (error.empty()) results[i] = copy(solver);
      results[i].error = error;
    };
    pool.answer(
        items.size(), threads > 0 ? threads : kEveryCpu,
        [&](std::size_t i) { return ask(items[i]); }, take);
    return results;
  }
};

namespace {

Question board_alone(const std::string& board) { return {board}; }

Path path_of(std::span<const Cell> cells) {
  Path path;
  path.reserve(cells.size());
  for (const Cell cell : cells) path.push_back({cell.row, cell.col});
  return path;
}

template <boggle::Detail kDetail>
BoggleResult copy_boggle(boggle::BatchSolver& solver) {
  const boggle::Answer& answer = solver.answer();
  BoggleResult result{{}, answer.score, answer.count, {}, {}};
  if (kDetail == boggle::Detail::kScore) return result;
  result.words.resize(answer.count);
  for (std::size_t i = 0; i < answer.count; ++i) {
    result.words[i] = solver.game().lexicon().spelling(answer.words[i]);
    if (kDetail == boggle::Detail::kPaths) result.paths.push_back(path_of(answer.path(i)));
  }
  return result;
}

SearchResult copy_search(search::BatchSolver& solver) {
  if (solver.verdict() == search::Verdict::kUndecided) return {};
  return {{}, solver.verdict() == search::Verdict::kFound, path_of(solver.path())};
}

RegionsResult copy_regions(regions::BatchSolver& solver) {
  return {{}, board_text(solver.result(), solver.record().size), solver.captured()};
}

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

boggle::SharedGame game_of(const BoggleOptions& options, const RuleOverrides& overrides,
                           std::optional<std::span<const std::string>> words) {
  boggle::Options game;
  if (!options.word_list.empty()) game.dict = ListSource{{options.word_list, {}, options.encoding}};
  if (words) game.dict = {{"in memory"}, words};
  game.min_length = overrides.min_length;
  if (overrides.neighbours) game.neighbours = neighbours_of(*overrides.neighbours);
  if (overrides.q) game.q = static_cast<boggle::QTile>(*overrides.q);
  return loading([&] {
    game.list = {options.proper_names, Folding::of(options.fold_accents, options.distinct)};
    game.rules = boggle::load_rules({options.rules, {}, options.encoding});
    return boggle::load_game(game);
  });
}

}  // namespace

// Without the attribute, g++ warns that the fields are more hidden than the class.
class [[gnu::visibility("default")]] Boggle::Loaded {
 public:
  explicit Loaded(boggle::SharedGame game) : game_(std::move(game)) {}

  auto& solvers(BoggleDetail detail) { return pools_[static_cast<std::size_t>(detail)]; }

 private:
  using Pool = Answerer<boggle::BatchSolver, BoggleResult>;

  template <boggle::Detail kDetail>
  Pool pool() {
    return {{input_for<boggle::Puzzle>({}),
             [this] { return boggle::BatchSolver(*game_, kDetail, best_kernel()); }},
            copy_boggle<kDetail>};
  }

  boggle::SharedGame game_;
  std::array<Pool, 3> pools_{pool<boggle::Detail::kScore>(), pool<boggle::Detail::kWords>(),
                             pool<boggle::Detail::kPaths>()};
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
  return loaded_->solvers(detail).answer({board});
}

std::vector<BoggleResult> Boggle::solve(std::span<const std::string> boards, BoggleDetail detail,
                                        int threads) const {
  return loaded_->solvers(detail).answer_all(boards, threads, board_alone);
}

BoggleResult Boggle::solve_with_bonuses(std::string_view board, std::string_view bonus,
                                        BoggleDetail detail) const {
  return loaded_->solvers(detail).answer({board, {}, bonus});
}

std::vector<BoggleResult> Boggle::solve_with_bonuses(std::span<const BonusBoard> boards,
                                                     BoggleDetail detail, int threads) const {
  return loaded_->solvers(detail).answer_all(boards, threads, [](const BonusBoard& item) {
    return Question{item.board, {}, item.bonus};
  });
}

class [[gnu::visibility("default")]] WordSearch::Loaded {
 public:
  search::Options options;
  Answerer<search::BatchSolver, SearchResult> solvers{
      {input_for<search::Puzzle>({}), [this] { return search::BatchSolver(options); }},
      copy_search};
};

WordSearch::WordSearch(const SearchOptions& options) : loaded_(std::make_shared<Loaded>()) {
  static_assert(SearchOptions().budget == search::kDefaultBudget);
  loaded_->options.searcher = {neighbours_of(options.neighbours), options.budget};
  loaded_->options.ignore_case = options.ignore_case;
}

SearchResult WordSearch::find(std::string_view board, std::string_view word) const {
  return loaded_->solvers.answer({board, word});
}

std::vector<SearchResult> WordSearch::find(std::span<const WordQuery> queries, int threads) const {
  return loaded_->solvers.answer_all(queries, threads, [](const WordQuery& query) {
    return Question{query.board, query.word};
  });
}

SearchResult search_word(std::string_view board, std::string_view word) {
  return usual<WordSearch>().find(board, word);
}

std::vector<SearchResult> search_word(std::span<const WordQuery> queries, int threads) {
  return usual<WordSearch>().find(queries, threads);
}

class [[gnu::visibility("default")]] SurroundedRegions::Loaded {
 public:
  regions::TextSymbols symbols;
  Answerer<regions::BatchSolver, RegionsResult> solvers{
      {input_for<regions::Puzzle>({}),
       [this] { return regions::BatchSolver(symbols, best_kernel()); }},
      copy_regions};
};

SurroundedRegions::SurroundedRegions(const RegionsOptions& options)
    : loaded_(std::make_shared<Loaded>()) {
  if (options.symbols.empty()) return;
  if (!is_valid_utf8(options.symbols)) throw LoadError("symbols: the text is not valid UTF-8");
  loaded_->symbols = loading([&] { return regions::TextSymbols::parse(options.symbols); });
}

RegionsResult SurroundedRegions::capture(std::string_view board) const {
  return loaded_->solvers.answer({board});
}

std::vector<RegionsResult> SurroundedRegions::capture(std::span<const std::string> boards,
                                                      int threads) const {
  return loaded_->solvers.answer_all(boards, threads, board_alone);
}

RegionsResult capture_regions(std::string_view board) {
  return usual<SurroundedRegions>().capture(board);
}

std::vector<RegionsResult> capture_regions(std::span<const std::string> boards, int threads) {
  return usual<SurroundedRegions>().capture(boards, threads);
}

}  // namespace gridwalk
