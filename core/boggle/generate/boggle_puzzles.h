// Makes Boggle boards to order. One BogglePuzzles a thread; it borrows the request.
// A board depends only on the request and the Random, and that is a promise to users.
#pragma once

#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "core/boggle/generate/boggle_judge.h"

namespace gridwalk::generate {

class BogglePuzzles {
 public:
  // Called after an attempt fails, with the constraint that is not being met. It may throw.
  using OnSetback = std::function<void(std::string_view constraint)>;

  BogglePuzzles(const BoggleRequest& request, Kernel kernel, OnSetback on_setback);

  // Rolls for a while, which gives a fair sample of the boards that qualify, and then improves
  // rolls by small changes. False if a bounded amount of work gives no board.
  bool make(Random& random);

  // After make() succeeds, until it is called again.
  std::span<const Face> faces() const { return current_.faces; }

  // After make() fails: the constraint that the best attempt missed by most.
  std::string_view failed_constraint() const { return closest_.constraint; }

 private:
  bool plant_words(Random& random);
  Shortfall throw_group(std::size_t count, Random& random);
  bool climb(Shortfall from, Random& random);
  std::size_t judge_group(std::size_t count, Shortfall& best);
  bool has_work_left() const;

  const BoggleRequest& request_;
  OnSetback on_setback_;
  BoggleJudge judge_;
  Placement placement_;
  std::vector<Roll> group_;
  Roll current_;
  Shortfall closest_;
  std::uint64_t work_at_start_ = 0;
  boggle::StepLimit placing_budget_;
};

}  // namespace gridwalk::generate
