// Reward on the pipeline: a mark for each prompt that has a model's reply, whatever its puzzle.
#pragma once

#include <memory>
#include <vector>

#include "engine/puzzles/marking/marker.h"
#include "engine/records/record/record.h"
#include "engine/rows/schema.h"
#include "engine/run/pipeline/task.h"

namespace gridwalk {

// The records must be read as InputForm::kJson.
std::unique_ptr<Task> reward_task(std::vector<Marker> markers, const FormatOptions& format);

}  // namespace gridwalk
