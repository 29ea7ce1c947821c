#include "core/boggle/prove/candidates.h"

#include <utility>

#include "core/stop_token.h"
#include "core/symmetry.h"

namespace gridwalk::prove {

Candidates::Candidates(const Claim& claim, Kernel kernel)
    : claim_(claim),
      solver_(*claim.palette.lexicon, kernel),
      boards_(boggle::Solver::kGroup),
      answers_(boggle::Solver::kGroup) {}

void Candidates::add(const Letters& letters, std::span<const int> cells) {
  if (is_cut_short()) return;
  std::vector<generate::Face>& faces = waiting_.emplace_back(cells.size());
  for (std::size_t level = 0; level < cells.size(); ++level) {
    faces[cells[level]] = claim_.vocabulary.faces()[letters[level]];
  }
  if (waiting_.size() == boards_.size()) score();
}

FoundBoards Candidates::take() {
  if (!waiting_.empty()) score();
  return std::exchange(found_, {});
}

void Candidates::score() {
  check_for_stop();
  const Size size = claim_.levels.size;
  const std::size_t count = waiting_.size();
  for (std::size_t i = 0; i < count; ++i) claim_.palette.paint(size, waiting_[i], boards_[i]);
  solver_.solve(std::span(boards_).first(count), boggle::Detail::kScore,
                std::span(answers_).first(count));
  for (std::size_t i = 0; i < count; ++i) {
    if (answers_[i].failure != boggle::Failure::kNone) {
      found_.has_unscored_board = true;
    } else if (answers_[i].score >= claim_.min_score) {
      const Arrangement<generate::Face> board{size, std::move(waiting_[i])};
      found_.boards.insert({answers_[i].score, least_image(board, size).cells});
    }
  }
  waiting_.clear();
}

}  // namespace gridwalk::prove
