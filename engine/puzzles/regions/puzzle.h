// Surrounded Regions on the pipeline.
#pragma once

#include "engine/puzzles/regions/batch_solver.h"
#include "engine/solving/puzzle_task.h"

namespace gridwalk {

class RegionsTask final : public PuzzleTask {
 public:
  RegionsTask(TaskOptions options, RegionsSymbols symbols);

  std::unique_ptr<Worker> make_worker() override;

 private:
  Settings own_settings() const override;

  RegionsSymbols symbols_;
};

Settings settings_of(const RegionsSymbols& symbols);

}  // namespace gridwalk
