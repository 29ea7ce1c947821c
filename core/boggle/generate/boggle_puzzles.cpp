#include "core/boggle/generate/boggle_puzzles.h"

#include <algorithm>
#include <utility>

#include "core/boggle/generate/planting.h"

namespace gridwalk::generate {
namespace {

// Changing any of these changes what a seed generates.
constexpr std::uint64_t kMostWork = 200'000'000;
constexpr std::uint64_t kFairWork = 300'000;  // about 2,000 rolls of 4x4
constexpr std::size_t kGroupCells = 512;
constexpr int kPlantings = 1000;
constexpr std::uint64_t kPlacingSteps = 1'000'000'000;
constexpr int kPatience = 60;  // groups without a gain before a climb is given up

constexpr Shortfall kUntried{UINT64_MAX, "plant"};

}  // namespace

BogglePuzzles::BogglePuzzles(const BoggleRequest& request, Kernel kernel, OnSetback on_setback)
    : request_(request),
      on_setback_(std::move(on_setback)),
      judge_(request, kernel),
      placement_(Placement::of_nothing(request.tray)),
      group_(std::max<std::size_t>(
          1, kGroupCells / std::max<std::size_t>(16, request.tray.size.cells()))) {}

bool BogglePuzzles::make(Random& random) {
  closest_ = kUntried;
  work_at_start_ = judge_.work();
  placing_budget_ = boggle::StepLimit(kPlacingSteps);
  if (!plant_words(random)) return false;
  if (!request_.needs_solving()) {
    current_.throw_dice(request_.tray, placement_, random);
    return true;
  }
  for (std::size_t count = 1; has_work_left(); count = std::min(2 * count, group_.size())) {
    const Shortfall best = throw_group(count, random);
    if (best.amount == 0) return true;
    if (judge_.work() - work_at_start_ > kFairWork && climb(best, random)) return true;
    if (!request_.planted.empty() && count == group_.size() && !plant_words(random)) break;
  }
  return false;
}

bool BogglePuzzles::plant_words(Random& random) {
  if (request_.planted.empty()) return true;
  const Palette& palette = request_.theme ? *request_.theme : request_.words;
  for (int attempt = 0; attempt < (request_.place_by_hand ? 1 : kPlantings); ++attempt) {
    auto placement = request_.place_by_hand
                         ? request_.place_by_hand(random, placing_budget_)
                         : plant(request_.planted, request_.tray, palette, random);
    if (!placement) {
      on_setback_(closest_.constraint);
      continue;
    }
    placement_ = std::move(*placement);
    return true;
  }
  return false;
}

// Leaves the best of the group in current_.
Shortfall BogglePuzzles::throw_group(std::size_t count, Random& random) {
  for (std::size_t i = 0; i < count; ++i) group_[i].throw_dice(request_.tray, placement_, random);
  Shortfall best;
  current_ = group_[judge_group(count, best)];
  return best;
}

// Moves to the best of a group of changed rolls whenever it is no worse.
bool BogglePuzzles::climb(Shortfall from, Random& random) {
  const int patience = kPatience * static_cast<int>(kGroupCells / 16 / group_.size());
  for (int idle = 0; from.amount > 0 && idle < patience && has_work_left(); ++idle) {
    // On a large board, chance would seldom turn the right dice.
    const std::vector<Places> lines =
        from.constraint == kOffensiveLines
            ? request_.offensive->find<Face>(request_.tray.size, current_.faces, placement_.paths)
            : std::vector<Places>();
    for (Roll& roll : group_) {
      roll = current_;
      roll.break_lines(lines, request_.tray, placement_, random);
      for (int nudges = lines.empty() ? random.between(1, 2) : 0; nudges > 0; --nudges) {
        roll.nudge(request_.tray, placement_, random);
      }
    }
    Shortfall best;
    const std::size_t chosen = judge_group(group_.size(), best);
    if (best.amount > from.amount) continue;
    if (best.amount < from.amount) idle = 0;
    from = best;
    current_ = group_[chosen];
  }
  return from.amount == 0;
}

std::size_t BogglePuzzles::judge_group(std::size_t count, Shortfall& best) {
  const auto shortfalls = judge_.judge(std::span(group_).first(count), placement_);
  const auto least = std::min_element(shortfalls.begin(), shortfalls.end(),
                                      [](auto a, auto b) { return a.amount < b.amount; });
  best = *least;
  if (best.amount < closest_.amount) closest_ = best;
  if (best.amount > 0) on_setback_(closest_.constraint);
  return least - shortfalls.begin();
}

bool BogglePuzzles::has_work_left() const { return judge_.work() - work_at_start_ < kMostWork; }

}  // namespace gridwalk::generate
