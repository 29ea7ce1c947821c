#include "engine/run/record_source.h"

#include "engine/base/log.h"
#include "engine/records/record/messages.h"

namespace gridwalk {

RecordView& RecordSource::view() {
  if (std::exchange(viewed_, batch_->index()) == batch_->index()) return view_;
  if (batch_->caller == nullptr) {
    view_.read(batch_->raw, batch_->counts.records);
  } else {
    const CallerBoard given = (*batch_->caller)(batch_->index());
    padded_.clear();
    view_.read_json(padded_.keep(given.form == BoardForm::kJson ? given.board : "{}"));
  }
  return view_;
}

Value RecordSource::caption(std::string_view name) {
  const Value& given = view()[name];
  const std::string text = given.is_filled() ? with_plain_blanks(given.text()) : "";
  return text.empty() ? Value() : view_.keep(text);
}

Value RecordSource::kept(std::size_t place) {
  const KeptKey& key = input_.keep[place];
  const auto* const of_caller =
      batch_->caller != nullptr ? (*batch_->caller)(batch_->index()).kept : nullptr;
  const Value found =
      of_caller != nullptr ? (*of_caller)(batch_->index(), place) : view().kept(key.name, place);
  if (found.is_present()) return found;
  if (!batch_->raw.layout) {
    if (!std::exchange(has_warned_, true))
      log_warning("a record has no {} for {}", excerpt(key.name), option_name(key.option));
  } else if (const RawRecord raw = batch_->raw[batch_->counts.records];
             !raw.refused && !Doubt::was_warned(*batch_->raw.layout, kNothingToKeepBit)) {
    const std::string doubt = fmt::format("has no {} for ", excerpt(key.name));
    Doubt{kNothingToKeepBit, doubt, key.option}.warn(*batch_->raw.layout, raw.line);
  }
  return value::Null{};
}

}  // namespace gridwalk
