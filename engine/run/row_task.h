// A solver on the pipeline: records from a source, through the solver, to rows for a sink.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "engine/run/pipeline/task.h"
#include "engine/run/record_source.h"
#include "engine/run/reduce/reductions.h"

namespace gridwalk {

// What a command's rows can hold, and how they are made. row_worker.h makes one of a solver.
struct RowSpec {
  std::vector<FieldInfo> fields;
  std::function<std::unique_ptr<Worker>(const Schema&, Kernel, std::unique_ptr<RecordSource>)>
      make_worker;
  StoredSettings settings{};
  // Adds the fields that the rows must have, whichever were chosen.
  std::function<void(Schema&, const Sink&)> complete{};
  CountedWords counted_words{};
  // If the records are generated.
  std::function<std::unique_ptr<RecordSource>()> make_source{};

  // Offers the fields that need this option.
  void allow(std::string_view option, std::optional<Use> use = std::nullopt);
};

// Throws UsageError for a field, or a sink, that these rows cannot have.
Task row_task(RowSpec rows, Source source, const Sink& sink, Machine machine);

}  // namespace gridwalk
