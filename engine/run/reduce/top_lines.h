// The best lines of a job: the highest rank first, and of equals the earlier.
#pragma once

#include <atomic>
#include <map>
#include <string>
#include <vector>

#include "engine/run/pipeline/reduction.h"

namespace gridwalk {

class TopLines : public Reduction {
 public:
  using Lines = std::multimap<WideInteger, std::string, std::greater<>>;

  // One worker's lines, until they are committed.
  class Candidates : public RowSink {
   public:
    Candidates(TopLines& top, const RowWriter* writer) : RowSink(writer), top_(top) {}

    void take(const Row& row, std::uint64_t rank, Batch& batch) override;
    void add(WideInteger rank, std::string_view line, Batch& batch);
    std::uint64_t bar() const override { return top_.bar_.load(std::memory_order_relaxed); }
    void commit() override;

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
  void save(const TakeText& take) const override;
  std::size_t saved_bytes() const override { return bytes_; }
  void take_saved(const std::string& json) override;
  void write(const Counts& counts, const TakeText& take_line) const override;

  const Lines& lines() const { return lines_; }

 protected:
  // Throws UsageError if so many cannot be kept.
  virtual void check_room(std::size_t lines, std::size_t bytes) const;

 private:
  void offer(WideInteger rank, std::string line);

  std::uint64_t how_many_;
  std::string header_;
  std::string_view option_;
  Lines lines_;
  std::size_t bytes_ = 0;
  std::atomic<std::uint64_t> bar_ = 0;
};

}  // namespace gridwalk
