// The options of generate that make any puzzle into a dataset, and the values that they become.
#pragma once

#include "engine/puzzles/generating/generator.h"
#include "tools/options/option.h"

namespace gridwalk {

Options dataset_options();

std::optional<Difficulty> difficulty_from(const Arguments& arguments);
TaskOptions generating_options_from(const Arguments& arguments);
Sampling sampling_from(const Arguments& arguments);  // less the seed

}  // namespace gridwalk
