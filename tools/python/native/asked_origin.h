// A Python caller's boards as the records of a task, a part at a time.
#pragma once

#include "engine/puzzles/solving/origin.h"
#include "tools/python/native/boards.h"

namespace gridwalk::python {

class AskedOrigin final : public Origin {
 public:
  explicit AskedOrigin(InputOptions options) : options_(std::move(options)) {}

  // Between runs. `asked` must last until the next call.
  void turn_to(const Questions& asked, std::uint64_t first_index) {
    question_ = [&asked, first_index](std::size_t index) {
      return asked.question(index - first_index);
    };
  }

  std::unique_ptr<Supply> make_supply() override { return std::make_unique<Asked>(*this); }

 private:
  class Asked final : public Supply {
   public:
    explicit Asked(const AskedOrigin& origin)
        : records_(origin.options_), provenance_(origin.options_.keep) {
      records_.question = &origin.question_;
    }

    const Record& record(Batch& batch, std::size_t i) override {
      return records_.at(batch.first_index + i);
    }

    void describe(const Batch& batch, std::size_t i, LineLabel& label) override {
      const Question asked = (*records_.question)(batch.first_index + i);
      padded_.clear();
      padded_.append(asked.form == BoardForm::kJson ? asked.board : "{}");
      provenance_.describe(padded_.view(), label);
    }

   private:
    CallerRecords records_;
    Provenance provenance_;
    Buffer padded_;
  };

  InputOptions options_;
  std::function<Question(std::size_t)> question_;
};

}  // namespace gridwalk::python
