// The generators of Word Search and Surrounded Regions puzzles, as text.
#pragma once

#include <string>
#include <vector>

#include "core/regions/generate/regions_puzzles.h"
#include "core/search/generate/search_puzzles.h"
#include "engine/solving/generator.h"

namespace gridwalk {

// Takes those of `words` that have the request's length, and their letters. With no words, makes
// random ones from `letters`. Throws UsageError.
Generator search_generator(generate::SearchRequest request, const std::vector<std::string>& words,
                           std::string_view letters);

Generator regions_generator(const generate::RegionsRequest& request, Kernel kernel);

}  // namespace gridwalk
