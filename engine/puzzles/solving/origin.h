// Where a task's records come from: parsed from the input, or generated. That is all the
// difference between solving and generating.
#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "engine/puzzles/generating/difficulty.h"
#include "engine/records/provenance.h"
#include "engine/records/record_parser.h"
#include "engine/run/pipeline/task.h"

namespace gridwalk {

// Belongs to one worker.
class Supply {
 public:
  virtual ~Supply() = default;

  // A record is valid until the next call. A batch's first is asked for only once.
  // Throws UsageError, every time, for one that cannot be generated.
  virtual const Record& record(Batch& batch, std::size_t i) = 0;

  // Fills in the label's provenance, for a record that has been given.
  virtual void describe(const Batch& /*batch*/, std::size_t /*i*/, LineLabel& /*label*/) {}

  // Of the last record given, if it has its own.
  virtual std::optional<Difficulty> difficulty() const { return std::nullopt; }

  // As for a Worker.
  virtual void draft(Batch& /*batch*/) {}
  virtual void settle(Batch& /*batch*/) {}
};

// Shared by a task's workers.
class Origin {
 public:
  virtual ~Origin() = default;

  virtual std::unique_ptr<Supply> make_supply() = 0;

  virtual bool reads_files() const { return false; }

  // As for a Task.
  virtual Settings settings() const { return {}; }
  virtual bool keeps_memory() const { return false; }
  virtual void recall(std::string_view /*journal*/) {}
};

class InputOrigin final : public Origin {
 public:
  explicit InputOrigin(InputOptions options) : options_(std::move(options)) {}

  std::unique_ptr<Supply> make_supply() override { return std::make_unique<Parsed>(options_); }
  bool reads_files() const override { return true; }

 private:
  class Parsed final : public Supply {
   public:
    explicit Parsed(const InputOptions& options) : parser_(options), provenance_(options.keep) {}

    const Record& record(Batch& batch, std::size_t i) override {
      provenance_.before_parsing(batch.raw, i);
      return parser_.parse(batch.raw, i);
    }

    void describe(const Batch& batch, std::size_t i, LineLabel& label) override {
      provenance_.describe(batch.raw, i, label);
    }

   private:
    RecordParser parser_;
    Provenance provenance_;
  };

  InputOptions options_;
};

}  // namespace gridwalk
