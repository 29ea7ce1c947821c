// What the workers of one proof share: its claim, and a prover for each thread. Safe on any thread.
#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "core/boggle/prove/prover.h"
#include "engine/puzzles/boggle/generate/face_set.h"
#include "engine/puzzles/boggle/prove/proving.h"

namespace gridwalk::boggle {

class Proof {
 public:
  Proof(const ProveOptions& options, std::uint64_t min_score);

  const ProveOptions& options() const { return options_; }
  const FaceSet& faces() const { return faces_; }
  const prove::Claim& claim() const { return claim_; }

  // All but the format's.
  Settings settings() const;

  // Of the class that the batch has got to. Throws UsageError if they are not all there, and
  // Interrupted if the batch is abandoned.
  prove::FoundBoards findings_for(const Batch& batch);

 private:
  std::unique_ptr<prove::Prover> idle_prover();

  ProveOptions options_;
  FaceSet faces_;
  prove::Claim claim_;

  // A prover is large, and there are many more workers than threads.
  std::mutex mutex_;
  std::vector<std::unique_ptr<prove::Prover>> idle_;
};

std::unique_ptr<Task> listing_task(std::unique_ptr<Proof> proof);
std::unique_ptr<Task> estimating_task(std::unique_ptr<Proof> proof);

}  // namespace gridwalk::boggle
