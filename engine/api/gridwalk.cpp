// The library as a front: it fills in each puzzle's options, and copies its solver's answers.
#include "engine/api/gridwalk/gridwalk.h"
#include "engine/base/errors.h"
#include "engine/puzzles/boggle/batch_solver.h"
#include "engine/puzzles/regions/batch_solver.h"
#include "engine/puzzles/table.h"
#include "engine/solving/solver_pool.h"

namespace gridwalk {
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
  RegionsResult result{{}, std::string(solver.result()), solver.captured()};
  if (solver.record().size.rows == 1) result.result += '/';
  return result;
}

boggle::SharedGame game_of(const BoggleOptions& given) try {
  // The released library spells this one option as the program does.
  spell_options_with(
      [](std::string_view name) { return (name == "rules" ? "--" : "") + std::string(name); });
  boggle::Options options;
  if (!given.word_list.empty()) options.dict = given.word_list;
  options.list = {given.proper_names, given.fold_accents};
  options.rules = given.rules;
  return boggle::load_game(options);
} catch (const UsageError& error) {
  throw LoadError(error.what());
}

auto& searchers() {
  static const search::Options options;
  static SolverPool<search::BatchSolver, SearchResult> pool(
      search::Puzzle::kCells, [] { return search::BatchSolver(options); }, copy_search);
  return pool;
}

auto& capturers() {
  static SolverPool<regions::BatchSolver, RegionsResult> pool(
      regions::Puzzle::kCells, [] { return regions::BatchSolver({}, best_kernel()); },
      copy_regions);
  return pool;
}

}  // namespace

// Without the attribute, g++ warns that the fields are more hidden than the class.
class [[gnu::visibility("default")]] Boggle::Loaded {
 public:
  explicit Loaded(boggle::SharedGame game) : game_(std::move(game)) {}

  auto& solvers(BoggleDetail detail) { return pools_[static_cast<std::size_t>(detail)]; }

 private:
  using Pool = SolverPool<boggle::BatchSolver, BoggleResult>;

  template <boggle::Detail kDetail>
  Pool pool() {
    return {boggle::Puzzle::kCells,
            [this] { return boggle::BatchSolver(*game_, kDetail, best_kernel()); },
            copy_boggle<kDetail>};
  }

  boggle::SharedGame game_;
  std::array<Pool, 3> pools_{pool<boggle::Detail::kScore>(), pool<boggle::Detail::kWords>(),
                             pool<boggle::Detail::kPaths>()};
};

Boggle::Boggle(const BoggleOptions& options)
    : loaded_(std::make_shared<Loaded>(game_of(options))) {}

BoggleResult Boggle::solve(std::string_view board, BoggleDetail detail) const {
  return loaded_->solvers(detail).answer({board});
}

std::vector<BoggleResult> Boggle::solve(std::span<const std::string> boards, BoggleDetail detail,
                                        int threads) const {
  return loaded_->solvers(detail).answer_all(boards, threads, board_alone);
}

SearchResult search_word(std::string_view board, std::string_view word) {
  return searchers().answer({board, word});
}

std::vector<SearchResult> search_word(std::span<const WordQuery> queries, int threads) {
  return searchers().answer_all(queries, threads, [](const WordQuery& query) {
    return Question{query.board, query.word};
  });
}

RegionsResult capture_regions(std::string_view board) { return capturers().answer({board}); }

std::vector<RegionsResult> capture_regions(std::span<const std::string> boards, int threads) {
  return capturers().answer_all(boards, threads, board_alone);
}

}  // namespace gridwalk
