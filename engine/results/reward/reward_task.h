// Reward on the pipeline: a mark for each prompt that has a model's reply, whatever its puzzle.
#pragma once

#include <memory>
#include <vector>

#include "engine/input/record/record.h"
#include "engine/output/line_format.h"
#include "engine/pipeline/task.h"
#include "engine/results/reward/marker.h"

namespace gridwalk {

// The records must be read as InputForm::kJson.
std::unique_ptr<Task> reward_task(std::vector<Marker> markers, const FormatOptions& format);

}  // namespace gridwalk
