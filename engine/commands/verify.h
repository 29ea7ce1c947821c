// Verify on the pipeline: a verdict for each result line, or for a sample of them.
#pragma once

#include "engine/puzzles/checking/checker.h"
#include "engine/rows/schema.h"
#include "engine/run/pipeline/task.h"

namespace gridwalk {

class VerifyTask final : public Task {
 public:
  // `sample` is the share of the records to check. Which they are depends only on their indices.
  VerifyTask(Checks checks, InputOptions input, const FormatOptions& format, double sample);

  std::unique_ptr<Worker> make_worker() override;
  Settings settings() const override;
  std::string header() const override { return format_.header(); }

 private:
  Checks checks_;
  InputOptions input_;
  LineFormat format_;
  double sample_;
};

}  // namespace gridwalk
