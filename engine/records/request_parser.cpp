// Reads a record that asks for a puzzle: its id, and the text of its values. Safe on any thread.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <mutex>

#include "engine/base/log.h"
#include "engine/base/pattern.h"
#include "engine/base/wording.h"
#include "engine/records/json/json_text.h"
#include "engine/records/record/messages.h"
#include "engine/records/record/record.h"
#include "engine/records/record_view.h"

namespace gridwalk {
namespace {

class RequestReader {
 public:
  RequestReader(const FileLayout& layout, std::uint64_t line, const InputOptions& options)
      : layout_(layout), line_(line), options_(options), keys_(*options.requests) {}

  Request read(const RecordView& record) && {
    layout_.form == InputForm::kCsv ? read_row(record) : read_object(record);
    return std::move(request_);
  }

 private:
  void read_object(const RecordView& record) {
    for (const auto& [name, given] : record.members()) {
      const bool is_date = equals_in_any_case(name, "date");
      if (given.is_null() || (is_date && !request_.id.empty())) continue;
      if (is_date || equals_in_any_case(name, "id")) {
        request_.id = id_in(given);
        if (request_.id.empty()) fail("the id is neither text nor a number");
      } else if (is_own(name)) {
        given.opener() == '[' ? add_list(name, RecordView(given)) : add_item(name, given, false);
      }
    }
    fail(record.fault());
    if (record.is_whole()) return;
    fail(fmt::format(R"(not a JSON object, such as {{"{}": ["cat", "dog"]}})", keys_.own.front()));
  }

  void read_row(const RecordView& record) {
    static const Pattern remark(
        "( [^ ]+){4}|[!?:]\r?$|[a-z]{4}\\.\r?$|^[-=~_]{3}|^\\([0-9]+ rows?\\)");
    const std::span<const Member> cells = record.members();
    fail(record.fault());
    if (record.cells() == 1 && cells.size() > 1 && layout_.columns.id == 0 &&
        remark.is_in(record.text())) {
      return fail(excerpt(cells[0].value.text()) +
                  " looks like a remark; if it is an id, end its line with a comma");
    }
    bool has_passed_name = false;  // before which a data frame has its index
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const std::string_view name = cells[i].name;
      const std::string text = with_plain_blanks(cells[i].value.text());
      has_passed_name = has_passed_name || !name.empty();
      if (text.empty() || is_missing_value(text)) continue;
      if (i == layout_.columns.id) {
        request_.id = json_string(text);
      } else if (name.empty() && has_passed_name) {
        fail(fmt::format("{} is in column {}, which has no name", excerpt(text), i + 1));
      } else if (!name.empty() && is_own(name)) {
        add_cell(name, text);
      }
    }
  }

  // A data frame saves a list as Python writes it.
  void add_cell(std::string_view name, std::string_view text) {
    if (!text.starts_with('[')) return add_item(name, text, false);
    Row padded;
    RecordView list;
    const bool is_whole = list.read_json(padded.keep(text), '[');
    add_list(name, list);
    if (!is_whole) fail(request_key(name) + ": " + list.fault());
  }

  void add_list(std::string_view name, const RecordView& list) {
    request_.values[request_key(name)];
    for (const Member& item : list.members()) add_item(name, item.value, true);
  }

  // Only a cell that is named for several words is split at blanks, and only if it has no commas.
  void add_item(std::string_view name, const Value& given, bool is_listed) {
    if (given.is_null() || given.opener() != 0 || given.as<value::Broken>() != nullptr)
      return fail(request_key(name) + " holds something that is neither text nor a number");
    std::string text = with_plain_blanks(given.text());
    const bool has_several = equals_in_any_case(name, "plant") || equals_in_any_case(name, "words");
    if (has_several && !is_listed && text.find_first_of(",;\n") == std::string::npos) {
      if (text.find(' ') != std::string::npos) kWordsSplitAtBlanks.warn(layout_, line_);
      std::ranges::replace(text, ' ', ',');
    }
    if (!text.empty()) request_.values[request_key(name)].push_back({std::move(text), is_listed});
  }

  // A sheet may have notes beside its requests, but a constraint that is passed over does harm.
  bool is_own(std::string_view name) {
    const std::string key = request_key(name);
    if (std::ranges::count(keys_.own, key) > 0) return true;
    if (std::ranges::count(kCaptions, to_lower(name)) > 0) return false;
    const auto is_kept = [key = to_lower(name) + '.'](const KeptKey& kept) {
      return (to_lower(kept.name) + '.').starts_with(key);
    };
    if (std::ranges::any_of(options_.keep, is_kept)) return false;
    const auto meant = std::ranges::find_if(
        keys_.own, [&](const std::string& own) { return is_one_slip_from(key, own); });
    const bool is_bound =
        std::ranges::any_of(std::array{"min_", "max_", "minimum", "maximum"},
                            [&](const char* start) { return key.starts_with(start); });
    if (std::ranges::count(keys_.fixed, key) > 0) {
      fail(fmt::format("{} is the same for every record, so give it as {}", excerpt(name),
                       option_name(key)));
    } else if (meant != keys_.own.end() || is_bound ||
               std::ranges::count(keys_.mistaken, key) > 0) {
      fail(fmt::format("a record cannot set {}; choose from {}, or copy it to the results with {}",
                       excerpt(name), fmt::join(keys_.own, ", "), option_name("keep")));
    } else {
      warn_of(excerpt(name));
    }
    return false;
  }

  void warn_of(const std::string& name) const {
    constexpr std::size_t kMostWarnings = 20;
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    if (layout_.keys_warned.size() == kMostWarnings || !layout_.keys_warned.insert(name).second)
      return;
    log_warning(
        "{}: line {} has {}, which sets nothing; a record can set {}. {} copies it to the results",
        layout_.name, line_, name, fmt::join(keys_.own, ", "), option_name("keep"));
  }

  void fail(std::string error) {
    if (request_.error.empty()) request_.error = std::move(error);
  }

  const FileLayout& layout_;
  std::uint64_t line_;
  const InputOptions& options_;
  const RequestKeys& keys_;
  Request request_;
};

}  // namespace

Request read_request(const RawBatch& batch, std::size_t i, const InputOptions& options) {
  RecordView record;
  record.read(batch, i);
  return RequestReader(*batch.layout, batch[i].line, options).read(record);
}

}  // namespace gridwalk
