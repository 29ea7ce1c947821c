// Finds the words of a list that is saved as JSON. Safe on any thread.
#pragma once

#include <optional>
#include <string>

#include "core/word_list.h"
#include "engine/io/text_stream.h"

namespace gridwalk {

// Nothing if the pending text is not JSON. `key` holds the words.
std::optional<PackedStrings> read_json_words(const TextStream& list, const std::string& key);

}  // namespace gridwalk
