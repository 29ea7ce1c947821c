#include "engine/puzzles/boggle/pack/pack_task.h"

#include "engine/base/errors.h"
#include "engine/puzzles/boggle/puzzle.h"
#include "engine/puzzles/generating/canonical.h"
#include "engine/records/json/json_text.h"
#include "engine/records/provenance.h"

namespace gridwalk::boggle {
namespace {

LineFormat format_of_packed(const PackTaskOptions& options, const PackOrder& usual) {
  std::vector<Field> fields{Field::kBoard, Field::kWords, Field::kPaths};
  std::vector<Field> on_request{Field::kCanonical};
  if (options.packing.tile) fields.push_back(Field::kSpan);
  (usual.size || usual.shape ? on_request : fields).push_back(Field::kMinimal);
  (options.format.syntax == Syntax::kJsonl ? fields : on_request).push_back(Field::kSpellings);
  return format_after_label(options.format, fields, on_request);
}

void write_packed(LineWriter& writer, Field field, const PackedBoard& packed) {
  switch (field) {
    case Field::kBoard:
      return writer.board(packed.board, packed.size);
    case Field::kCanonical:
      return writer.text(canonical_board(packed.board, packed.size, Puzzle::kCells));
    case Field::kWords:
      return writer.texts(packed.words, " ");
    case Field::kSpellings:
      if (!packed.spellings.empty()) writer.texts(packed.spellings, ", ");
      return;
    case Field::kPaths:
      return writer.paths(packed.paths);
    case Field::kSpan:
      return packed.span ? writer.text(*packed.span) : writer.null();
    case Field::kMinimal:
      return packed.minimal ? writer.boolean(*packed.minimal) : writer.null();
    default:
      return;
  }
}

class PackTask final : public Task {
 public:
  explicit PackTask(const PackTaskOptions& options)
      : packing_(options.packing, options.kernel),
        order_of_(options.order_of),
        usual_(order_of_({})),
        seed_(options.seed),
        input_(options.input),
        format_(format_of_packed(options, usual_)) {
    packing_.check(usual_);
  }

  std::unique_ptr<Worker> make_worker() override { return std::make_unique<Packer>(*this); }
  std::string header() const override { return format_.header(); }

  // The size is among those of any job that reads.
  Settings settings() const override {
    Settings all = format_settings(format_, format_.syntax_name());
    for (auto& setting : packing_.settings()) all.push_back(std::move(setting));
    all.insert(all.end(), {{"seed", std::to_string(seed_)},
                           {"shape", json_string(usual_.shape.value_or(""))},
                           {"span", json_string(usual_.span.value_or(""))}});
    return all;
  }

 private:
  class Packer final : public Worker {
   public:
    explicit Packer(const PackTask& task)
        : task_(task), parser_(task.input_), provenance_(task.input_.keep) {}

    void fill(Batch& batch) override {
      for (; batch.wants_more(); ++batch.counts.records) {
        const std::size_t i = batch.counts.records;
        const Request request = parser_.parse(batch.raw, i);
        LineLabel label{batch.first_index + i, request.id};
        if (task_.format_.has_provenance()) provenance_.describe(batch.raw, i, label);
        try {
          write(pack(request), label, batch.lines);
        } catch (const UsageError& error) {
          LineWriter(task_.format_, batch.place_of_errors())
              .error_line(label, batch.note_error(error.what()));
        }
      }
    }

   private:
    PackedBoard pack(const Request& request) const {
      if (!request.error.empty()) throw UsageError(request.error);
      return task_.packing_.pack(task_.order_of_(request), task_.seed_,
                                 to_nfc(json_scalar_text(request.id)));
    }

    void write(const PackedBoard& packed, const LineLabel& label, Buffer& lines) const {
      LineWriter writer(task_.format_, lines);
      writer.line(label, [&](Field field) { write_packed(writer, field, packed); });
    }

    const PackTask& task_;
    RequestParser parser_;
    Provenance provenance_;
  };

  Packing packing_;
  std::function<PackOrder(const Request&)> order_of_;
  PackOrder usual_;
  std::uint64_t seed_;
  InputOptions input_;
  LineFormat format_;
};

}  // namespace

std::unique_ptr<Task> pack_task(const PackTaskOptions& options) {
  return std::make_unique<PackTask>(options);
}

}  // namespace gridwalk::boggle
