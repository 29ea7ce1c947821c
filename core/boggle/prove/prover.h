// Finds every board of a class that reaches a score, by branch and bound. One Prover a thread; it
// borrows the claim. What it finds depends on nothing else, such as its memory or its kernel.
#pragma once

#include <span>

#include "core/boggle/prove/bounds.h"
#include "core/boggle/prove/candidates.h"
#include "core/boggle/prove/classes/cell_order.h"
#include "core/boggle/prove/terms/terms.h"

namespace gridwalk::prove {

class Prover {
 public:
  // A class that has more than `most_terms` is split.
  Prover(const Claim& claim, Kernel kernel, std::size_t most_terms = TermList::kMostTerms);

  FoundBoards prove(const BoardClass& boards);

 private:
  struct Part;

  void prove_part(const OrderedClass& ordered);
  void branch(const Part& part, std::span<const Prefix> parents, const Lanes& lanes);

  const Claim& claim_;
  TermList list_;
  Terms terms_;
  Bounds bounds_;
  Candidates candidates_;
  std::size_t bytes_used_ = 0;
};

}  // namespace gridwalk::prove
