// prove: every Boggle board that reaches a score. Its records are classes of boards.
#include <algorithm>
#include <set>
#include <vector>

#include "core/boggle/prove/classes/cost_estimate.h"
#include "core/boggle/prove/placer.h"
#include "core/boggle/prove/prover.h"
#include "engine/base/errors.h"
#include "engine/base/log.h"
#include "engine/base/threads.h"
#include "engine/base/unicode.h"
#include "engine/commands/commands.h"
#include "engine/run/worker_pool.h"

namespace gridwalk {
namespace {

void require_scores(const prove::FoundBoards& found) {
  if (!found.has_unscored_board) return;
  throw UsageError("cannot prove: a board has too many paths, or too high a score, to be solved");
}

// What the workers of one proof share. Safe on any thread.
struct Proof {
  boggle::SharedGame game;
  Size size;
  std::uint64_t min_score;
  Kernel kernel;
  boggle::FaceSet faces = boggle::FaceSet::of_letters(game->lexicon().alphabet(), true);
  prove::Claim claim{faces.palette(*game), size, min_score};
  Pool<prove::Prover> provers{};  // one is large, and there are many more workers than threads
  std::optional<prove::BoardsByClass> placed{};  // the whole proof, if the words are few
  double placing_seconds = 0;

  struct Searched {
    prove::FoundBoards found;
    double seconds;
    std::uint64_t mib;
  };

  // Past the limit of boards, it stops early.
  Searched search_class(std::uint64_t index) {
    const double start = thread_seconds();
    prove::FoundBoards found;
    if (!placed) {
      provers.use([&](prove::Prover& prover) { found = prover.prove(claim.classes[index]); }, claim,
                  kernel);
      require_scores(found);
    } else if (const auto boards = placed->find(claim.classes.number(index));
               boards != placed->end()) {
      found = boards->second;
    }
    const double seconds = thread_seconds() - start;
    const std::uint64_t mib = (found.bytes_used >> 20) + 1;
    log_at(LogLevel::kDebug, "class {}: {:.3f} s, {} MiB", index, seconds, mib);
    return {std::move(found), seconds, mib};
  }
};

StoredSettings settings_of(const Proof& proof, bool is_score_given) {
  std::string groups;
  for (const prove::Span group : proof.claim.classes.groups(0)) {
    std::string letters;
    proof.faces.write_board(
        {1, group.size()},
        std::span(proof.claim.vocabulary.faces()).subspan(group.first, group.size()), letters);
    groups += (groups.empty() ? "" : " ") + letters;
  }
  StoredSettings settings = proof.game->settings();
  add_settings(settings, {{"size", fmt::format("{}x{}", proof.size.rows, proof.size.cols)},
                          {"min score", std::to_string(proof.min_score)},
                          {kClassesSetting, groups}});
  if (proof.game->is_built_in()) {
    add_revision(settings, Revision::kBuiltInList, kClassesSetting);
    add_revision(settings, Revision::kBuiltInList, "count");
    if (!is_score_given) add_revision(settings, Revision::kBuiltInList, "min score");
  }
  return settings;
}

// A mark shares a cell with a letter, so boards of one letter a cell would not be all there are.
void refuse_marks(const boggle::Lexicon& lexicon) {
  for (const boggle::WordId word : lexicon.playable()) {
    for (const boggle::Letter letter : lexicon.letters(word)) {
      const char32_t point = lexicon.alphabet().entries()[letter].point;
      if (!is_mark(point)) continue;
      throw UsageError(fmt::format(
          "cannot prove: a cell has one letter, and the word {} has the combining mark U+{:04X}. "
          "Leave out such words, or use {}",
          excerpt(lexicon.spelling(word)), std::uint32_t{point}, option_name("fold_accents")));
    }
  }
}

// The seed and the evaluations decide what is written, so neither may change.
std::uint64_t score_within_reach(const boggle::Options& game, Size size, Machine machine) {
  return std::max<std::uint64_t>(
      best_value({.game = game, .size = size, .evaluations = 500'000, .seed = 1}, machine), 1);
}

// Few words make many ties, so a score that the user did not give rises until the boards fit.
std::shared_ptr<Proof> start_proof(const boggle::SharedGame& game, Size size, std::uint64_t score,
                                   bool is_score_given, Kernel kernel) {
  const double start = thread_seconds();
  for (const std::uint64_t first_score = score;;) {
    std::shared_ptr<Proof> proof(new Proof{game, size, score, kernel});
    const prove::Claim& claim = proof->claim;
    log_info("{} of boards, to be searched for a score of {} or more",
             counted(claim.classes.size(), "class"), score);
    if (auto found = prove::place_words(claim, kernel, prove::placing_budget(claim))) {
      require_scores(*found);
      if (found->is_cut_short() && !is_score_given) {
        score = std::max(score + 1, found->boards.begin()->value);
        continue;
      }
      require_room_for_proof(found->boards.size());
      if (found->boards.empty() && score > first_score) {
        throw UsageError(fmt::format(
            "the best {}x{} score is {}, but more than {} boards reach it; optimize finds some",
            size.rows, size.cols, score - 1, kMaxProvedBoards));
      }
      proof->placed = prove::by_class(claim, std::move(*found));
    }
    proof->placing_seconds = thread_seconds() - start;
    return proof;
  }
}

void list_class(Proof& proof, WorkerPool& solver, Batch& batch) {
  std::string text;
  for (const auto& [score, faces] : proof.search_class(batch.index()).found.boards) {
    proof.faces.write_board(proof.size, faces, text);
    const std::string board = text + '/';
    solver.run_here(
        0, 1, [&](std::uint64_t /*i*/) { return CallerBoard{board}; },
        [&, rank = score](std::size_t /*i*/, const Row& row, auto bad_key) {
          if (bad_key) throw UsageError("cannot prove: " + row["error"].text());
          batch.sink->take({{"board", text}, {"row", &row}}, rank, batch);
        });
  }
}

// Times the first classes of a proof, which are a fair sample. Safe on any thread.
class Estimate {
 public:
  void time_class(Proof& proof, std::uint64_t index) {
    const auto [found, seconds, mib] = proof.search_class(index);
    const std::scoped_lock lock(mutex_);
    seconds_.push_back(seconds);
    mib_.insert(mib);
  }

  std::string line(const Proof& proof, const RowWriter& writer) const {
    const prove::Claim& claim = proof.claim;
    constexpr double kHour = 3600;
    const prove::CostEstimate cost = prove::estimate_cost(seconds_, claim.classes.size());
    Row row{{"min_score", claim.min_score},
            {"classes", claim.classes.size()},
            {"sampled", seconds_.size()}};
    const auto add_rounded = [&](std::string_view name, double figure) {
      row.add_number(name, fmt::format("{:.4g}", figure));
    };
    add_rounded("core_hours", (proof.placing_seconds + cost.likely) / kHour);
    add_rounded("core_hours_low", (proof.placing_seconds + cost.low) / kHour);
    add_rounded("core_hours_high", (proof.placing_seconds + cost.high) / kHour);
    add_rounded("slowest_seconds", std::ranges::max(seconds_));
    row.add("median_mib", *std::next(mib_.begin(), std::ssize(mib_) / 2));
    row.add("most_mib", *mib_.rbegin());
    Buffer line;
    writer.write_other(row, line);
    return std::string(line.view());
  }

 private:
  std::mutex mutex_;
  std::vector<double> seconds_;
  std::multiset<std::uint64_t> mib_;
};

}  // namespace

Task make_task(const ProveSettings& settings, const Source& /*source*/, const Sink& sink,
               Machine machine) {
  if (!settings.size) throw UsageError(option_name("size") + " is required");
  const Size size = *settings.size;
  refuse_without(settings.sample && !settings.estimate, "sample", "estimate");
  if (size.cells() > prove::kMostCells) {
    throw UsageError("size", fmt::format("a proof is limited to {} cells, and {}x{} has {}",
                                         prove::kMostCells, size.rows, size.cols, size.cells()));
  }
  const boggle::Options game = boggle::Puzzle::loaded(settings.game);
  refuse_marks(game.loaded->lexicon());
  const auto solver = std::make_shared<WorkerPool>(
      make_task(SolveSettings<boggle::Puzzle>{game}, {.count = 0}, sink, machine));
  const std::uint64_t min_score =
      settings.min_score ? *settings.min_score : score_within_reach(game, size, machine);
  const std::shared_ptr<Proof> proof =
      start_proof(game.loaded, size, min_score, settings.min_score.has_value(), machine.kernel);
  const std::uint64_t classes = proof->claim.classes.size();

  Task task{{.count = classes}, machine};
  for (const char* const name : {"fields", "format"}) {
    task.settings.emplace_back(name, setting(solver->task().settings, name).value_or(""));
  }
  add_settings(task.settings, settings_of(*proof, settings.min_score.has_value()));
  task.has_slow_records = true;
  if (!settings.estimate) {
    task.reduction = make_proved_boards(task.settings, sink);
    task.make_worker = [=] {
      return worker_of([=](Batch& batch) { list_class(*proof, *solver, batch); });
    };
    return task;
  }
  const auto estimate = std::make_shared<Estimate>();
  task.source.count = std::min(classes, settings.sample.value_or(100));
  task.make_worker = [=] {
    return worker_of([=](Batch& batch) { estimate->time_class(*proof, batch.index()); });
  };
  task.footer = [=](bool /*is_stopped*/) { return estimate->line(*proof, *solver->task().writer); };
  return task;
}

}  // namespace gridwalk
