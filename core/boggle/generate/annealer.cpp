#include "core/boggle/generate/annealer.h"

#include "core/stop_token.h"
#include "core/symmetry.h"

namespace gridwalk::generate {
namespace {

// Changing any of these changes what a seed finds.
constexpr std::size_t kChains = 16;
constexpr std::uint64_t kStepsPerCellSquared = 24;
constexpr std::uint64_t kStepsPerDuel = 40;

// A change may lose up to this share of a board's value, times the share that one cell has.
constexpr std::uint64_t kHotPercent = 180;
constexpr std::uint64_t kColdPercent = 65;

// In whole numbers, where the usual exponential would round differently by machine.
std::uint64_t bearable_loss(std::uint64_t value, std::uint64_t cells, std::uint64_t step,
                            std::uint64_t steps, Random& random) {
  const std::uint64_t percent = kHotPercent - (kHotPercent - kColdPercent) * step / steps;
  return random.below(random.below(2 * value * percent / (100 * cells) + 2) + 1);
}

}  // namespace

Leaderboard::Leaderboard(const Tray& tray, std::size_t places) : size_(tray.size), places_(places) {
  Arrangement<char> outline{size_, std::vector<char>(size_.cells())};
  for (const std::uint32_t cell : tray.cells) outline.cells[cell] = 1;
  for (int symmetry = 1; symmetry < kSymmetries; ++symmetry) {
    const Arrangement<char> image = transformed(outline, symmetry);
    if (image.size == size_ && image.cells == outline.cells) symmetries_.push_back(symmetry);
  }
}

void Leaderboard::offer(std::uint64_t value, const std::vector<Face>& faces) {
  if (entries_.size() == places_ && value < entries_.rbegin()->value) return;
  const Arrangement<Face> board{size_, faces};
  Entry entry{value, faces};
  for (const int symmetry : symmetries_) {
    entry.faces = std::min(entry.faces, transformed(board, symmetry).cells);
  }
  entries_.insert(std::move(entry));
  if (entries_.size() > places_) entries_.erase(std::prev(entries_.end()));
}

Annealer::Annealer(const AnnealRequest& request, Kernel kernel)
    : request_(request),
      placement_(Placement::of_nothing(request.tray)),
      solver_(*request.palette.lexicon, kernel),
      chains_(kChains),
      boards_(kChains),
      answers_(kChains) {}

std::uint64_t Annealer::full_run(const Tray& tray) {
  return kChains * kStepsPerCellSquared * tray.cells.size() * tray.cells.size();
}

Leaderboard Annealer::run(Random& random, std::uint64_t evaluations) {
  const Tray& tray = request_.tray;
  Leaderboard best(tray, request_.top);
  const std::size_t chains = std::min<std::uint64_t>(kChains, evaluations);
  const std::uint64_t steps = evaluations / chains;
  for (std::uint64_t step = 0; step < steps && !best.reached(request_.stop_at); ++step) {
    for (std::size_t i = 0; i < chains; ++i) {
      Chain& chain = chains_[i];
      chain.proposal = chain.roll;
      if (step == 0) chain.proposal.throw_dice(tray, placement_, random);
      chain.proposal.nudge(tray, placement_, random);
      request_.palette.paint(tray.size, chain.proposal.faces, boards_[i]);
    }
    try {
      if (step > 0) check_for_stop();
      solver_.solve(std::span(boards_).first(chains), boggle::Detail::kScore, answers_);
    } catch (const Interrupted&) {
      break;
    }
    for (std::size_t i = 0; i < chains; ++i) {
      Chain& chain = chains_[i];
      const bool solved = answers_[i].failure == boggle::Failure::kNone;
      const std::uint64_t value = !solved                ? 0
                                  : request_.count_words ? answers_[i].count
                                                         : answers_[i].score;
      if (solved) best.offer(value, chain.proposal.faces);
      if (step > 0 && value + bearable_loss(chain.value, tray.cells.size(), step, steps, random) <
                          chain.value) {
        continue;
      }
      std::swap(chain.roll, chain.proposal);
      chain.value = value;
    }
    if ((step + 1) % kStepsPerDuel == 0) duel(chains, random);
  }
  return best;
}

// The better of two chains takes the other's place too, so that effort goes where it pays.
void Annealer::duel(std::size_t chains, Random& random) {
  Chain& one = chains_[random.below(chains)];
  Chain& other = chains_[random.below(chains)];
  if (one.value < other.value) {
    one = other;
  } else {
    other = one;
  }
}

}  // namespace gridwalk::generate
