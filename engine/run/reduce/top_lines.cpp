#include "engine/run/reduce/top_lines.h"

#include <fmt/format.h>
#include <simdjson.h>

#include <utility>

#include <algorithm>
#include "engine/base/errors.h"
#include "engine/records/json/json_text.h"

namespace gridwalk {

void TopLines::Candidates::take(const Row& row, std::uint64_t rank, Batch& batch) {
  line_.release();
  writer_->write(row, line_);
  add(rank, line_.view(), batch);
}

void TopLines::Candidates::add(WideInteger rank, std::string_view line, Batch& batch) {
  lines_.emplace_back(rank, line);
  batch.gathered_bytes += sizeof lines_[0] + line.size();
}

void TopLines::Candidates::commit() {
  for (auto& [rank, line] : lines_) top_.offer(rank, std::move(line));
  lines_.clear();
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
  for (const auto pair : simdjson::dom::array(root["lines"])) {
    offer(std::uint64_t(pair.at(0)), std::string(std::string_view(pair.at(1))));
  }
}

void TopLines::write(const Counts& /*counts*/, const TakeText& take_line) const {
  take_line(header_);
  for (const auto& [rank, line] : lines_) take_line(line);
}

void TopLines::offer(WideInteger rank, std::string line) {
  if (lines_.size() == how_many_ && (lines_.empty() || rank <= lines_.rbegin()->first)) return;
  bytes_ += line.size();
  lines_.emplace(rank, std::move(line));
  if (lines_.size() > how_many_) {
    bytes_ -= lines_.rbegin()->second.size();
    lines_.erase(std::prev(lines_.end()));
  }
  if (lines_.size() == how_many_) {
    bar_ = std::clamp<WideInteger>(lines_.rbegin()->first + 1, 0, UINT64_MAX);
  }
  check_room(lines_.size(), bytes_);
}

void TopLines::check_room(std::size_t /*lines*/, std::size_t bytes) const {
  if (bytes <= std::size_t{1} << 30) return;
  throw UsageError(option_,
                   "the lines are past the limit of 1 GiB; ask for fewer, or fewer fields");
}

}  // namespace gridwalk
