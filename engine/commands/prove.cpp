#include "engine/puzzles/boggle/prove/proving.h"

#include <fmt/format.h>

#include "engine/base/errors.h"
#include "engine/base/log.h"
#include "engine/base/unicode.h"
#include "engine/puzzles/boggle/generate/optimizer.h"
#include "engine/puzzles/boggle/proof.h"

namespace gridwalk::boggle {
namespace {

// A mark shares a cell with a letter, so boards of one letter a cell would not be all there are.
void refuse_marks(const Lexicon& lexicon) {
  for (const WordId word : lexicon.playable()) {
    for (const Letter letter : lexicon.letters(word)) {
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
std::uint64_t score_within_reach(const ProveOptions& options) {
  Optimizer optimizer(options.game,
                      {.shape = Shape::of_size(options.size), .evaluations = 500'000});
  const std::uint64_t best = optimizer.run(1, options.threads, options.kernel).best_value();
  check_for_stop();
  return std::max<std::uint64_t>(best, 1);
}

}  // namespace

Proving proving(const ProveOptions& options) {
  if (options.size.cells() > prove::kMostCells) {
    throw UsageError(
        "size", fmt::format("a proof is limited to {} cells, and {}x{} has {}", prove::kMostCells,
                            options.size.rows, options.size.cols, options.size.cells()));
  }
  refuse_marks(options.game->lexicon());
  auto proof = std::make_unique<Proof>(
      options, options.min_score ? *options.min_score : score_within_reach(options));
  const std::uint64_t classes = proof->claim().classes.size();
  log_info("{} of boards, to be searched for a score of {} or more", counted(classes, "class"),
           proof->claim().min_score);
  if (!options.sample) return {listing_task(std::move(proof)), classes};
  return {estimating_task(std::move(proof)), std::min(classes, *options.sample)};
}

}  // namespace gridwalk::boggle
