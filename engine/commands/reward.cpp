// reward: a mark for each prompt that has a model's reply, whatever its puzzle.
#include "engine/base/wording.h"
#include "engine/commands/commands.h"

namespace gridwalk {
namespace {

struct Marked : RecordSolver {
  PromptRecord prompt;
  std::string id;
  Mark mark;
  std::string_view puzzle;
  std::string level;

  // A user may add to a dataset's name, to tell two levels of one puzzle apart.
  Outcome next(RecordSource& records) {
    const RecordView& record = records.view();
    id = id_in(record["id"]);
    mark = {.error = prompt.read(record)};
    if (!mark.error.empty()) return {id, mark.error, prompt.has_bad_reply() ? "reply" : ""};
    const std::string dataset = prompt.dataset();
    puzzle = {};
    for_each_puzzle([&](auto one) {
      if (!dataset.starts_with(dataset_name(one.kName))) return;
      puzzle = one.kName;
      mark = one.mark(prompt);
    });
    if (puzzle.empty())
      mark.error = "the source_dataset " + excerpt(dataset) + " is not gridwalk's";
    return {id, mark.error};
  }
};

// Whole rewards have a point, or a tool that guesses types from the first lines would round the
// rest.
Value reward_of(Marked& marked) {
  const double reward = marked.mark.reward;
  return reward > 0 && reward < 1 ? Value(reward) : value::Json{reward == 0 ? "0.0" : "1.0"};
}

constexpr auto kRewardFields = std::to_array<Field<Marked>>({
    {"reward", field::kReal, reward_of},
    {"answer", field::kText, [](Marked& m) { return or_null(m.mark.answer); }},
    {"reason", field::kText, [](Marked& m) -> Value { return m.mark.reason; }},
    {"puzzle", field::kText, [](Marked& m) -> Value { return m.puzzle; }},
    {"level", field::kText, [](Marked& m) -> Value { return m.level = m.prompt.level(); }},
});

}  // namespace

std::vector<FieldInfo> reward_fields() { return fields_in(kRewardFields); }

Task make_task(RewardSettings /*settings*/, Source source, const Sink& sink, Machine machine) {
  source.input.form = InputForm::kJson;
  source.input.takes_invalid_text = true;  // which in a reply is the model's doing
  StoredSettings stored;
  add_revision(stored, Revision::kMarks);
  return row_task(rows_of(kRewardFields, stored, [](const Schema&, Kernel) { return Marked(); }),
                  std::move(source), sink, {Kernel::kPortable, machine.threads});
}

}  // namespace gridwalk
