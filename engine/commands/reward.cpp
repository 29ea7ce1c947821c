#include "engine/commands/reward.h"

#include "engine/base/wording.h"
#include "engine/puzzles/generating/prompts.h"
#include "engine/records/provenance.h"
#include "engine/run/pipeline/revisions.h"

namespace gridwalk {
namespace {

class RewardWorker final : public Worker {
 public:
  RewardWorker(const std::vector<Marker>& markers, const LineFormat& format,
               const std::vector<std::string>& keep)
      : markers_(markers), format_(format), provenance_(keep) {}

  void fill(Batch& batch) override {
    for (; batch.wants_more(); ++batch.counts.records) {
      const RecordSpan& span = batch.raw.spans[batch.counts.records];
      const std::string_view text = batch.raw.bytes.view().substr(span.offset, span.length);
      const Mark mark = span.refused ? Mark{.error = std::string(text)} : mark_of(text);
      LineLabel label{batch.first_index + batch.counts.records, span.refused ? "" : prompt_.id()};
      if (format_.has_provenance()) provenance_.describe(batch.raw, batch.counts.records, label);
      if (mark.error.empty()) {
        write(LineWriter(format_, batch.lines), label, mark);
      } else {
        LineWriter(format_, batch.place_of_errors())
            .error_line(label, batch.note_error(mark.error));
      }
    }
  }

 private:
  // A user may add to a dataset's name, to tell two levels of one puzzle apart.
  Mark mark_of(std::string_view json) {
    if (std::string error = prompt_.read(json); !error.empty()) return {.error = std::move(error)};
    for (const Marker& marker : markers_) {
      puzzle_ = marker.puzzle;
      if (prompt_.dataset().starts_with(dataset_name(puzzle_))) return marker.mark(prompt_);
    }
    return {.error = "the source_dataset " + excerpt(prompt_.dataset()) + " is not gridwalk's"};
  }

  // Whole rewards have a point, or a tool that guesses types from the first lines would round the
  // rest.
  void write(LineWriter writer, const LineLabel& label, const Mark& mark) const {
    writer.line(label, [&](Field field) {
      if (field == Field::kReward) {
        mark.reward > 0 && mark.reward < 1 ? writer.fraction(mark.reward)
                                           : writer.verbatim(mark.reward == 0 ? "0.0" : "1.0");
      }
      if (field == Field::kAnswer) mark.answer ? writer.text(*mark.answer) : writer.null();
      if (field == Field::kReason) writer.text(mark.reason);
      if (field == Field::kPuzzle) writer.text(puzzle_);
      if (field == Field::kLevel) writer.text(prompt_.level());
    });
  }

  const std::vector<Marker>& markers_;
  const LineFormat& format_;
  Provenance provenance_;
  PromptRecord prompt_;
  std::string_view puzzle_;  // of that prompt
};

class RewardTask final : public Task {
 public:
  RewardTask(std::vector<Marker> markers, const FormatOptions& format)
      : markers_(std::move(markers)),
        keep_(format.keep),
        format_(format_after_label(format, {Field::kReward, Field::kAnswer, Field::kReason,
                                            Field::kPuzzle, Field::kLevel})) {}

  std::unique_ptr<Worker> make_worker() override {
    return std::make_unique<RewardWorker>(markers_, format_, keep_);
  }
  Settings settings() const override {
    Settings all = format_settings(format_, format_.syntax_name());
    add_revision(all, Revision::kMarks);
    return all;
  }
  std::string header() const override { return format_.header(); }

 private:
  std::vector<Marker> markers_;
  std::vector<std::string> keep_;
  LineFormat format_;
};

}  // namespace

std::unique_ptr<Task> reward_task(std::vector<Marker> markers, const FormatOptions& format) {
  return std::make_unique<RewardTask>(std::move(markers), format);
}

}  // namespace gridwalk
