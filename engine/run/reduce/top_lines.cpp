#include "engine/run/reduce/top_lines.h"

#include <fmt/format.h>
#include <simdjson.h>

#include <utility>

#include "engine/base/errors.h"
#include "engine/records/json/json_text.h"

namespace gridwalk {

void TopLines::take(const Notes& notes) {
  for (const auto& [line, rank] : notes.texts) offer(rank, line);
}

void TopLines::save(const TakeText& take) const {
  take(fmt::format(R"({{"header":{},"lines":[)", json_string(header_)));
  Buffer pair;
  for (const char* comma = ""; const auto& [rank, line] : lines_) {
    pair.clear();
    pair.append(fmt::format("{}[{},", std::exchange(comma, ","), rank));
    append_json_string(pair, line);
    pair.append(']');
    take(pair.view());
  }
  take("]}");
}

void TopLines::take_saved(const std::string& json) {
  simdjson::dom::parser parser;
  const simdjson::dom::element root = parser.parse(json);
  header_ = std::string_view(root["header"]);
  for (const auto pair : simdjson::dom::array(root["lines"])) offer(pair.at(0), pair.at(1));
}

void TopLines::write(const Counts& /*counts*/, const TakeText& take_line) const {
  take_line(header_);
  for (const auto& [rank, line] : lines_) take_line(line);
}

void TopLines::offer(std::uint64_t rank, std::string_view line) {
  if (rank < bar()) return;
  lines_.emplace(rank, line);
  bytes_ += line.size();
  if (lines_.size() > how_many_) {
    bytes_ -= lines_.rbegin()->second.size();
    lines_.erase(std::prev(lines_.end()));
  }
  if (lines_.size() == how_many_) bar_ = lines_.rbegin()->first + 1;
  check_room_for_lines(bytes_, option_);
}

void check_room_for_lines(std::size_t bytes, std::string_view option) {
  if (bytes <= std::size_t{1} << 30) return;
  throw UsageError(option, "the lines are past the limit of 1 GiB; ask for fewer, or fewer fields");
}

}  // namespace gridwalk
