#include "core/boggle/generate/boggle_judge.h"

#include <algorithm>

namespace gridwalk::generate {
namespace {

// Missing a constraint entirely. Amounts are whole numbers, so that no rounding differs by machine.
constexpr std::uint64_t kWholeMiss = 1 << 20;

// The expensive constraints are looked at only once the others hold, so any of those must count for
// more.
constexpr std::uint64_t kCheapMiss = std::uint64_t{1} << 40;

// In proportion, and never zero for a miss.
std::uint64_t gap(std::uint64_t low, std::uint64_t high) {
  if (low >= high) return 0;
  return 1 + static_cast<std::uint64_t>(static_cast<__uint128_t>(high - low) * kWholeMiss / high);
}

Shortfall sum_of(std::initializer_list<Shortfall> parts) {
  Shortfall sum = std::max(parts, [](auto a, auto b) { return a.amount < b.amount; });
  sum.amount = 0;
  for (const Shortfall part : parts) sum.amount += part.amount;
  return sum;
}

}  // namespace

BoggleJudge::BoggleJudge(const BoggleRequest& request, Kernel kernel)
    : request_(request), solver_(*request.words.lexicon, kernel) {
  if (request.blocked) block_solver_.emplace(*request.blocked->lexicon, kernel);
  if (request.theme && request.cover) theme_solver_.emplace(*request.theme->lexicon, kernel);
}

std::span<const Shortfall> BoggleJudge::judge(std::span<const Roll> rolls,
                                              const Placement& placement) {
  if (boards_.size() < rolls.size()) {
    boards_.resize(rolls.size());
    answers_.resize(rolls.size());
  }
  for (std::size_t i = 0; i < rolls.size(); ++i) {
    request_.words.paint(request_.tray.size, rolls[i].faces, boards_[i]);
  }
  solver_.solve(std::span(boards_).first(rolls.size()),
                request_.min_longest > 0 ? boggle::Detail::kWords : boggle::Detail::kScore,
                answers_);
  shortfalls_.clear();
  for (std::size_t i = 0; i < rolls.size(); ++i) {
    const bool solved = answers_[i].failure == boggle::Failure::kNone;
    work_ += 4 * rolls[i].faces.size() + (solved ? answers_[i].count : 100 * kWholeMiss);
    Shortfall shortfall = solved ? judge_words(answers_[i]) : Shortfall{kCheapMiss, "dict"};
    if (shortfall.amount > 0) {
      shortfall.amount += kCheapMiss;
    } else {
      shortfall = judge_dearly(rolls[i], placement, boards_[i]);
    }
    shortfalls_.push_back(shortfall);
    if (shortfall.amount == 0) break;
  }
  return shortfalls_;
}

Shortfall BoggleJudge::judge_words(const boggle::Answer& answer) const {
  // A long word counts for as much as four that are a letter shorter: that leads towards a longer.
  std::size_t longest = 0;
  std::uint64_t nearly = 0;
  if (request_.min_longest > 0) {
    for (const boggle::WordId word : answer.words) {
      const std::size_t length = request_.words.lexicon->letters(word).size();
      longest = std::max(longest, length);
      const std::size_t short_by = request_.min_longest - std::min(length, request_.min_longest);
      nearly += kWholeMiss >> std::min<std::size_t>(2 * short_by, 63);
    }
  }
  const std::uint64_t too_short = longest >= request_.min_longest
                                      ? 0
                                      : gap(longest, request_.min_longest) +
                                            kWholeMiss * kWholeMiss / (kWholeMiss + nearly) / 16;
  return sum_of({{gap(answer.count, request_.count.least), "min_words"},
                 {gap(request_.count.most, answer.count), "max_words"},
                 {gap(answer.score, request_.score.least), "min_score"},
                 {gap(request_.score.most, answer.score), "max_score"},
                 {too_short, "min_longest"}});
}

Shortfall BoggleJudge::judge_dearly(const Roll& roll, const Placement& placement,
                                    const boggle::Board& board) {
  std::uint64_t blocked = 0;
  if (block_solver_) {
    request_.blocked->paint(board.size, roll.faces, block_board_);
    block_solver_->solve({&block_board_, 1},
                         request_.exempt.empty() ? boggle::Detail::kScore : boggle::Detail::kWords,
                         {&single_answer_, 1});
    blocked = single_answer_.failure == boggle::Failure::kNone
                  ? count_unless_exempt(single_answer_, request_.exempt)
                  : kWholeMiss;
    work_ += 16 * roll.faces.size() + blocked;
  }
  const std::size_t shown =
      request_.offensive
          ? request_.offensive->find<Face>(board.size, roll.faces, placement.paths).size()
          : 0;
  return sum_of({{blocked, "block"},
                 {request_.cover ? uncovered_cells(roll, board) : 0, "cover"},
                 {shown, kOffensiveLines}});
}

std::uint64_t BoggleJudge::uncovered_cells(const Roll& roll, const boggle::Board& board) {
  std::vector<Face> left = roll.faces;
  if (!erase_paths(solver_, board, left)) return left.size();
  if (theme_solver_) {
    request_.theme->paint(board.size, roll.faces, theme_board_);
    if (!erase_paths(*theme_solver_, theme_board_, left)) return left.size();
  }
  return left.size() - std::count(left.begin(), left.end(), kBlankFace);
}

bool BoggleJudge::erase_paths(boggle::Solver& solver, const boggle::Board& board,
                              std::vector<Face>& faces) {
  solver.solve({&board, 1}, boggle::Detail::kPaths, {&single_answer_, 1});
  if (single_answer_.failure != boggle::Failure::kNone) return false;
  work_ += 16 * (faces.size() + single_answer_.count);
  for (std::size_t word = 0; word < single_answer_.count; ++word) {
    for (const Cell cell : single_answer_.path(word)) {
      faces[static_cast<std::size_t>(cell.row) * board.size.cols + cell.col] = kBlankFace;
    }
  }
  return true;
}

}  // namespace gridwalk::generate
