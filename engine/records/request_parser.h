// Reads a record that asks for a puzzle: its id, and the text of its values. Safe on any thread.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "engine/records/record_view.h"

namespace gridwalk {

struct Request {
  struct Item {
    std::string text;
    bool is_listed = false;  // an element of a list, and so one thing
  };

  std::string id;     // JSON text, or empty
  std::string error;  // if there is one, only the id means anything
  // By RequestKeys::own. A null or an empty cell is not there, and an empty list has no items.
  std::map<std::string, std::vector<Item>, std::less<>> values;
};

// Of batch.spans[i]. `options` has its `requests`. Warns, once a file, of each key that it passes
// over.
Request read_request(const RawBatch& batch, std::size_t i, const InputOptions& options);

}  // namespace gridwalk
