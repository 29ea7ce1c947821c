// The best lines of a job: the highest rank first, and of equals the earlier.
#include <fmt/format.h>
#include <simdjson.h>

#include <atomic>
#include <map>

#include "engine/base/errors.h"
#include "engine/output/json_text.h"
#include "engine/reduce/reductions.h"

namespace gridwalk {
namespace {

class TopLines final : public Reduction {
 public:
  TopLines(std::uint64_t how_many, std::string header)
      : how_many_(how_many), header_(std::move(header)) {}

  void take(const Notes& notes) override {
    for (const auto& [line, rank] : notes.texts) offer(rank, line);
  }

  std::uint64_t bar() const override { return bar_.load(std::memory_order_relaxed); }

  std::string saved() const override {
    Buffer json;
    json.append(fmt::format(R"({{"header":{},"lines":[)", json_string(header_)));
    for (const char* comma = ""; const auto& [rank, line] : lines_) {
      json.append(fmt::format("{}[{},", std::exchange(comma, ","), rank));
      append_json_string(json, line);
      json.append(']');
    }
    json.append("]}");
    return std::string(json.view());
  }

  void take_saved(const std::string& json) override {
    simdjson::dom::parser parser;
    const simdjson::dom::element root = parser.parse(json);
    header_ = std::string_view(root["header"]);
    for (const auto pair : simdjson::dom::array(root["lines"])) offer(pair.at(0), pair.at(1));
  }

  void write(const Counts& /*counts*/, const TakeLine& take_line) const override {
    take_line(header_);
    for (const auto& [rank, line] : lines_) take_line(line);
  }

 private:
  // A checkpoint holds them all, and must stay within what can be parsed.
  static constexpr std::size_t kMostBytes = std::size_t{1} << 30;

  void offer(std::uint64_t rank, std::string_view line) {
    if (rank < bar()) return;
    lines_.emplace(rank, line);
    bytes_ += line.size();
    if (lines_.size() > how_many_) {
      bytes_ -= lines_.rbegin()->second.size();
      lines_.erase(std::prev(lines_.end()));
    }
    if (lines_.size() == how_many_) bar_ = lines_.rbegin()->first + 1;
    if (bytes_ <= kMostBytes) return;
    throw UsageError("top",
                     "the lines are past the limit of 1 GiB; ask for fewer, or fewer fields");
  }

  std::uint64_t how_many_;
  std::string header_;
  std::multimap<std::uint64_t, std::string, std::greater<>> lines_;
  std::size_t bytes_ = 0;
  std::atomic<std::uint64_t> bar_ = 0;
};

}  // namespace

std::unique_ptr<Reduction> make_top_lines(std::uint64_t how_many, std::string header) {
  return std::make_unique<TopLines>(how_many, std::move(header));
}

}  // namespace gridwalk
