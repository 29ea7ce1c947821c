#include "core/boggle/prove/prover.h"

#include <algorithm>
#include <bit>

#include "core/stop_token.h"
#include "core/symmetry.h"

namespace gridwalk::prove {

Prover::Prover(const Claim& claim, Kernel kernel, std::size_t words)
    : claim_(claim),
      tree_(claim.levels, claim.vocabulary, kernel, words),
      solver_(*claim.palette.lexicon, kernel),
      boards_(boggle::Solver::kGroup),
      answers_(boggle::Solver::kGroup) {}

FoundBoards Prover::prove(const BoardClass& boards) {
  findings_ = {};
  prove_part(boards);
  score_suspects();
  return std::move(findings_);
}

// What a class had found before it was split is found again, and kept once.
void Prover::prove_part(const BoardClass& boards) {
  check_for_stop();
  const auto widest = std::ranges::max_element(boards.spans, {}, &Span::size);
  if (widest->size() == 1) {
    std::ranges::transform(boards.spans, letters_.begin(), &Span::first);
    return add_suspect();
  }
  std::optional<int> to_split;
  try {
    branch(boards, tree_.build(boards), 0);
  } catch (const TooLarge& failure) {
    to_split = failure.level.value_or(widest - boards.spans.begin());
  }
  findings_.bytes_used = std::max(findings_.bytes_used, tree_.bytes_used());
  if (!to_split) return;

  // The first letters of a span are the commonest, so fewer of them make half of the terms.
  const Span span = boards.spans[*to_split];
  const std::uint8_t middle = span.first + (span.size() + 2) / 3;
  for (const Span half : {Span{span.first, middle}, Span{middle, span.end}}) {
    BoardClass part = boards;
    part.spans[*to_split] = half;
    if (!findings_.is_cut_short()) prove_part(part);
  }
}

void Prover::branch(const BoardClass& boards, Edge tree, int level) {
  const int floor = claim_.vocabulary.target() - 1;
  tree_.tighten(tree, floor);
  if (tree.bound() <= floor || findings_.is_cut_short()) return;
  if (level == claim_.levels.count()) {
    require_one_board(boards);
    return add_suspect();
  }
  check_for_stop();
  const Span span = boards.spans[level];
  int least = span.first;
  for (unsigned earlier = boards.no_less_than[level]; earlier != 0; earlier &= earlier - 1) {
    least = std::max(least, letters_[std::countr_zero(earlier)]);
  }
  if (least >= span.end) return;
  const int places = tree_.places(level);
  for (int place = std::min(least - span.first, places - 1); place < places; ++place) {
    letters_[level] = span.first + place;
    branch(boards, tree_.fix(tree, level, place), level + 1);
  }
}

// Rare letters that share a digit are told apart only once a board with them comes close.
void Prover::require_one_board(const BoardClass& boards) const {
  for (int level = 0; level < claim_.levels.count(); ++level) {
    const Span span = boards.spans[level];
    const int places = tree_.places(level);
    if (places < span.size() && letters_[level] == span.first + places - 1) throw TooLarge(level);
  }
}

void Prover::add_suspect() {
  std::vector<generate::Face>& faces = suspects_.emplace_back(claim_.levels.count());
  for (int level = 0; level < claim_.levels.count(); ++level) {
    faces[claim_.levels.cells[level]] = claim_.vocabulary.faces()[letters_[level]];
  }
  if (suspects_.size() == boards_.size()) score_suspects();
}

// A bound counts a word once for each set of cells that spells it, so only the solver can tell.
void Prover::score_suspects() {
  const Size size = claim_.levels.size;
  const std::size_t count = suspects_.size();
  if (count == 0) return;
  for (std::size_t i = 0; i < count; ++i) claim_.palette.paint(size, suspects_[i], boards_[i]);
  solver_.solve(std::span(boards_).first(count), boggle::Detail::kScore,
                std::span(answers_).first(count));
  for (std::size_t i = 0; i < count; ++i) {
    if (answers_[i].failure != boggle::Failure::kNone) {
      findings_.has_unscored_board = true;
    } else if (answers_[i].score >= claim_.min_score) {
      const Arrangement<generate::Face> board{size, std::move(suspects_[i])};
      findings_.boards.insert({answers_[i].score, least_image(board, size).cells});
    }
  }
  suspects_.clear();
}

}  // namespace gridwalk::prove
