// Where a text comes from, and how it is encoded. It borrows bytes that are in memory.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gridwalk {

struct TextInput {
  std::string name;  // a path, unless there are `bytes`; "-" is standard input
  std::optional<std::string_view> bytes{};
  std::string encoding = "UTF-8";  // unless a byte order mark names another
};

}  // namespace gridwalk
