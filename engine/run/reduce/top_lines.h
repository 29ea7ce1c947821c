// The best lines of a job: the highest rank first, and of equals the earlier.
#pragma once

#include <atomic>
#include <map>

#include "engine/run/pipeline/reduction.h"

namespace gridwalk {

// Its notes are lines, as texts with their ranks.
class TopLines : public Reduction {
 public:
  // `header` goes before the best of them. `option` is the one that decides how many there are.
  TopLines(std::uint64_t how_many, std::string header, std::string_view option = "top")
      : how_many_(how_many), header_(std::move(header)), option_(option) {}

  void take(const Notes& notes) override;
  std::uint64_t bar() const override { return bar_.load(std::memory_order_relaxed); }
  void save(const TakeText& take) const override;
  std::size_t saved_bytes() const override { return bytes_; }
  void take_saved(const std::string& json) override;
  void write(const Counts& counts, const TakeText& take_line) const override;

 protected:
  using Lines = std::multimap<std::uint64_t, std::string, std::greater<>>;

  const std::string& header() const { return header_; }
  const Lines& lines() const { return lines_; }

 private:
  void offer(std::uint64_t rank, std::string_view line);

  std::uint64_t how_many_;
  std::string header_;
  std::string_view option_;
  Lines lines_;
  std::size_t bytes_ = 0;
  std::atomic<std::uint64_t> bar_ = 0;
};

// Throws UsageError if so many bytes of lines cannot be kept.
void check_room_for_lines(std::size_t bytes, std::string_view option);

}  // namespace gridwalk
