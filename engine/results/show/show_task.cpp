#include "engine/results/show/show_task.h"

namespace gridwalk {
namespace {

class ShowWorker final : public Worker {
 public:
  ShowWorker(const ShowOptions& options, const InputOptions& input)
      : options_(options), composer_(options, input) {}

  void fill(Batch& batch) override {
    for (; batch.wants_more(); ++batch.counts.records) {
      const std::size_t i = batch.counts.records;
      const Picture picture = composer_.compose(batch.raw, i, batch.first_index + i);
      if (picture.is_error) {
        batch.note_error(batch.raw.file_name(), batch.raw.spans[i].line, picture.facts.front());
      }
      options_.html ? draw_as_html(picture, batch.lines)
                    : draw_as_text(picture, options_.colour, batch.lines);
    }
  }

 private:
  const ShowOptions& options_;
  Composer composer_;
};

}  // namespace

std::unique_ptr<Worker> ShowTask::make_worker() {
  return std::make_unique<ShowWorker>(options_, input_);
}

}  // namespace gridwalk
