// The best lines of a job: the highest rank first, and of equals the earlier.
#pragma once

#include <fmt/format.h>
#include <simdjson.h>

#include <algorithm>
#include <atomic>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "engine/base/errors.h"
#include "engine/records/json/json_text.h"
#include "engine/run/pipeline/task.h"

namespace gridwalk {

class TopLines : public Reduction {
 public:
  using Lines = std::multimap<WideInteger, std::string, std::greater<>>;

  // One worker's lines, until they are committed.
  class Candidates : public RowSink {
   public:
    Candidates(TopLines& top, const RowWriter* writer) : RowSink(writer), top_(top) {}

    void take(const Row& row, std::uint64_t rank, Batch& batch) override {
      line_.release();
      writer_->write(row, line_);
      add(rank, line_.view(), batch);
    }

    void add(WideInteger rank, std::string_view line, Batch& batch) {
      lines_.emplace_back(rank, line);
      batch.gathered_bytes += sizeof lines_[0] + line.size();
    }

    std::uint64_t bar() const override { return top_.bar_.load(std::memory_order_relaxed); }

    void commit() override {
      for (auto& [rank, line] : lines_) top_.offer(rank, std::move(line));
      lines_.clear();
    }

   private:
    TopLines& top_;
    std::vector<std::pair<WideInteger, std::string>> lines_;
    Buffer line_;
  };

  // `header` goes before the best of them. `option` is the one that decides how many there are.
  TopLines(std::uint64_t how_many, std::string header, std::string_view option = "top")
      : how_many_(how_many), header_(std::move(header)), option_(option) {}

  std::unique_ptr<RowSink> make_sink(const RowWriter* writer) override {
    return std::make_unique<Candidates>(*this, writer);
  }

  void save(const TakeText& take) const override {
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

  std::size_t saved_bytes() const override { return bytes_; }

  void take_saved(const std::string& json) override {
    simdjson::dom::parser parser;
    const simdjson::dom::element root = parser.parse(json);
    header_ = std::string_view(root["header"]);
    for (const auto pair : simdjson::dom::array(root["lines"])) {
      offer(std::uint64_t(pair.at(0)), std::string(std::string_view(pair.at(1))));
    }
  }

  void write(const Counts& /*counts*/, const TakeText& take_line) const override {
    take_line(header_);
    for (const auto& [rank, line] : lines_) take_line(line);
  }

  const Lines& lines() const { return lines_; }

 protected:
  // Throws UsageError if so many cannot be kept.
  virtual void check_room(std::size_t /*lines*/, std::size_t bytes) const {
    if (bytes <= std::size_t{1} << 30) return;
    throw UsageError(option_,
                     "the lines are past the limit of 1 GiB; ask for fewer, or fewer fields");
  }

 private:
  void offer(WideInteger rank, std::string line) {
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

  std::uint64_t how_many_;
  std::string header_;
  std::string_view option_;
  Lines lines_;
  std::size_t bytes_ = 0;
  std::atomic<std::uint64_t> bar_ = 0;
};

}  // namespace gridwalk
