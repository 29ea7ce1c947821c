// The proof itself: a note for each board that a class holds.
#include "engine/base/errors.h"
#include "engine/puzzles/boggle/generate/optimizer.h"
#include "engine/puzzles/boggle/proof.h"
#include "engine/run/reduce/top_lines.h"

namespace gridwalk::boggle {
namespace {

class ListingTask final : public Task {
 public:
  explicit ListingTask(std::unique_ptr<Proof> proof) : proof_(std::move(proof)) {
    const std::unique_ptr<Task> lines = lines_task(nullptr);
    const Settings of_lines = lines->settings();
    for (const char* const name : {"fields", "format"}) {
      settings_.emplace_back(name, setting(of_lines, name).value_or(""));
    }
    for (auto& own : proof_->settings()) settings_.push_back(std::move(own));
    boards_ = make_proved_boards(settings_, lines->header());
  }

  std::unique_ptr<Worker> make_worker() override { return std::make_unique<Lister>(*this); }
  Settings settings() const override { return settings_; }
  std::string header() const override { return {}; }
  Reduction* reduction() override { return boards_.get(); }
  bool has_slow_records() const override { return true; }

 private:
  class Lister final : public Worker {
   public:
    explicit Lister(ListingTask& task) : task_(task) {}

    void fill(Batch& batch) override {
      for (; batch.wants_more(); ++batch.counts.records) {
        task_.take_notes(task_.proof_->findings_for(batch), batch);
      }
    }

   private:
    ListingTask& task_;
  };

  std::unique_ptr<Task> lines_task(std::function<std::span<const generate::Face>()> board) const {
    const ProveOptions& options = proof_->options();
    return task_of_boards(options.game, proof_->faces(), options.size, std::move(board),
                          {options.format, options.kernel});
  }

  // The reduction's limits are checked here too, since notes wait in memory for their turn.
  void take_notes(const prove::FoundBoards& findings, Batch& batch) {
    if (findings.boards.empty()) return;
    check_room_for_boards(found_ += findings.boards.size());
    std::span<const generate::Face> in_hand;
    const std::unique_ptr<Task> lines = lines_task([&] { return in_hand; });
    const std::unique_ptr<Worker> writer = lines->make_worker();
    Batch one;
    one.first_index = kIndexToCome;
    one.size = 1;
    std::string text;
    for (const auto& [score, faces] : findings.boards) {
      if (batch.abandoned()) throw Interrupted();
      in_hand = faces;
      one.counts = {};
      one.lines.clear();
      writer->fill(one);
      if (one.counts.errors > 0) throw UsageError("cannot prove: " + one.first_error);
      proof_->faces().write_board(proof_->options().size, faces, text);
      text.append(" ").append(one.lines.view());
      check_room_for_lines(bytes_ += text.size(), "min_score");
      batch.notes.add_text(text, score);
    }
  }

  std::unique_ptr<Proof> proof_;
  Settings settings_;
  std::unique_ptr<Reduction> boards_;
  std::atomic<std::size_t> found_ = 0;
  std::atomic<std::size_t> bytes_ = 0;
};

}  // namespace

std::unique_ptr<Task> listing_task(std::unique_ptr<Proof> proof) {
  return std::make_unique<ListingTask>(std::move(proof));
}

}  // namespace gridwalk::boggle
