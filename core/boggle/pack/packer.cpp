#include "core/boggle/pack/packer.h"

#include <algorithm>
#include <array>

#include "core/boggle/pack/annealing.h"
#include "core/boggle/pack/deduction.h"
#include "core/boggle/pack/laying.h"
#include "core/boggle/pack/tiling.h"

namespace gridwalk::pack {
namespace {

// Changing any of these, or how a search counts its steps, changes what a seed packs.
constexpr std::uint64_t kFirstSteps = 20'000;
constexpr std::uint64_t kStepsOfFirstBoard = 5'000'000;
constexpr std::size_t kMostSlackOfProof = 6;

std::size_t faces_in(const std::vector<Word>& words) {
  std::size_t faces = 0;
  for (const Word& word : words) faces += word.size();
  return faces;
}

class Packer {
 public:
  Packer(const Request& request, StepLimit& budget, Random& random)
      : request_(request), budget_(budget), random_(random) {}

  // Starts again and again, with twice the steps each time: a bad first guess costs little, and a
  // proof at most twice as much.
  Packed into(const Shape& shape) {
    for (std::uint64_t steps = kFirstSteps; budget_.left() > 0; steps = doubled(steps)) {
      if (Packed packed = try_once(shape, steps); packed.status != Status::kUndecided)
        return packed;
    }
    return {};
  }

  // Only the widest rectangle of each height that would be a gain is tried, since it holds any
  // board that a narrower one does.
  Packed shrink(Packed best) {
    std::array<std::size_t, kMostSide + 1> ruled_out{};  // by rows: up to so many columns
    for (std::uint64_t steps = kFirstSteps; !best.minimal && budget_.left() > 0;) {
      const std::size_t most = best.layout.size.cells() - 1;
      std::size_t rows = 0;
      while ((rows + 1) * (rows + 1) <= most) ++rows;
      best.minimal = true;
      Packed better;
      // The thinner a rectangle is, the less it is likely to do.
      for (auto share = steps; rows > 0 && better.status != Status::kFound; --rows) {
        const std::size_t cols = most / rows;
        if (cols <= ruled_out[rows]) continue;
        better = try_once(rectangle(rows, cols), share);
        if (better.status == Status::kNone) ruled_out[rows] = cols;
        if (better.status == Status::kUndecided) share = std::max(share / 2, kFirstSteps);
        best.minimal = best.minimal && better.status == Status::kNone;
      }
      if (better.status == Status::kFound) {
        best = std::move(better);
      } else {
        steps = doubled(steps);
      }
    }
    return best;
  }

  static Shape rectangle(std::size_t rows, std::size_t cols) {
    return Shape::of_size({static_cast<int>(rows), static_cast<int>(cols)});
  }

 private:
  std::uint64_t doubled(std::uint64_t steps) const {
    return steps < budget_.left() / 2 ? 2 * steps : std::max(steps, budget_.left() / 2);
  }

  template <typename Search>
  auto within(std::uint64_t steps, Attempt& attempt, const Search& search) {
    const std::uint64_t lent = std::min(steps, budget_.left());
    attempt.budget = StepLimit(lent);
    const auto result = search();
    budget_.spend(lent - attempt.budget.left());
    return result;
  }

  Packed try_once(const Shape& shape, std::uint64_t steps) {
    const std::size_t cells = shape.size.cells();
    Packed packed{Status::kNone};
    for (const std::vector<Word>& words : request_.spellings) {
      Attempt attempt{request_, words, shape, random_, StepLimit()};
      const Status status = cells <= 64    ? search<64>(attempt, steps)
                            : cells <= 256 ? search<256>(attempt, steps)
                                           : search<kMostCells>(attempt, steps);
      if (status == Status::kFound) return {status, std::move(attempt.layout)};
      if (status == Status::kUndecided) packed.status = status;
    }
    return packed;
  }

  template <std::size_t kCells>
  Status search(Attempt& attempt, std::uint64_t steps) {
    const Ground<kCells> ground(attempt.shape, request_.neighbours);
    const Demand demand(attempt.words, ground.most_around());
    const std::size_t cells = attempt.shape.cells.size();
    if (request_.tile ? faces_in(attempt.words) != cells : demand.cells > cells)
      return Status::kNone;
    if (request_.tile) return tile(attempt, ground, demand, steps);
    if (within(steps, attempt, [&] { return lay_words(attempt); })) return Status::kFound;
    if constexpr (kCells == 64) {
      if (within(steps, attempt, [&] { return anneal_words(attempt, ground, demand); }))
        return Status::kFound;
    }
    // Proofs are seldom within reach where there is much to choose.
    const std::uint64_t share = cells - demand.cells > kMostSlackOfProof ? steps / 8 : steps;
    return within(share, attempt, [&] { return Deduction<kCells>(attempt, ground, demand).run(); });
  }

  // A tiling comes quickly or not at all from a given start, so half of the steps go to short runs.
  template <std::size_t kCells>
  Status tile(Attempt& attempt, const Ground<kCells>& ground, const Demand& demand,
              std::uint64_t steps) {
    const std::uint64_t short_run = 2000 * attempt.shape.cells.size() * ground.kPassSteps;
    Status status = Status::kUndecided;
    for (std::uint64_t run = 0; run <= steps / short_run && budget_.left() > 0; ++run) {
      status = within(run == 0 ? steps : short_run, attempt,
                      [&] { return Tiling<kCells>(attempt, ground, demand).run(); });
      if (status != Status::kUndecided) break;
    }
    return status;
  }

  const Request& request_;
  StepLimit& budget_;
  Random& random_;
};

// The squarest first, and upright.
Packed tile_any_rectangle(const Request& request, StepLimit& budget, Random& random) {
  const std::size_t cells = fewest_cells(request);
  Packed packed{Status::kNone};
  for (std::size_t cols = kMostSide; cols > 0 && packed.status == Status::kNone; --cols) {
    if (cols * cols > cells || cells % cols != 0) continue;
    packed = pack_into(request, Packer::rectangle(cells / cols, cols), budget, random);
  }
  packed.minimal = true;
  return packed;
}

}  // namespace

std::size_t fewest_cells(const Request& request) {
  std::size_t fewest = SIZE_MAX;
  for (const std::vector<Word>& words : request.spellings) {
    const auto around = static_cast<std::size_t>(request.neighbours);
    fewest = std::min(fewest, request.tile ? faces_in(words) : Demand(words, around).cells);
  }
  return fewest;
}

Packed pack_into(const Request& request, const Shape& shape, StepLimit& budget, Random& random) {
  return Packer(request, budget, random).into(shape);
}

// The first board is seldom paid for from the budget, so that a small one still gives an answer.
Packed pack_tightly(const Request& request, StepLimit& budget, Random& random) {
  if (fewest_cells(request) > kMostCells) return {Status::kNone};
  if (request.tile) return tile_any_rectangle(request, budget, random);
  Packed packed;
  for (std::size_t side = 1; side <= kMostSide && packed.status != Status::kFound; ++side) {
    StepLimit allowance(kStepsOfFirstBoard);
    packed = pack_into(request, Packer::rectangle(side, side), allowance, random);
  }
  // Steps go furthest on a board that is roomy but not huge.
  for (std::size_t side = 8; side <= kMostSide && packed.status != Status::kFound; side *= 2) {
    StepLimit share(side < kMostSide ? budget.left() / 4 : budget.left());
    const std::uint64_t lent = share.left();
    packed = pack_into(request, Packer::rectangle(side, side), share, random);
    budget.spend(lent - share.left());
  }
  if (packed.status != Status::kFound) return {};
  return Packer(request, budget, random).shrink(std::move(packed));
}

}  // namespace gridwalk::pack
