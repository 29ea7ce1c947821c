// The totals of a run's rows, or of a file of results: of them all, or of each group that has the
// same values. Those values end each row that it is given.
#pragma once

#include <memory>
#include <optional>
#include <unordered_map>

#include "engine/run/pipeline/task.h"
#include "engine/run/reduce/totals.h"

namespace gridwalk {

// A job with groups has this setting, which is all that a merge knows of them.
constexpr const char* kGroupNamesSetting = "names of groups";
std::string group_names_json(const std::vector<KeptKey>& by);

class Summary : public Reduction {
 public:
  static constexpr std::size_t kMostGroups = 100'000;
  static constexpr std::size_t kMostBytesOfValues = 4096;

  // `rows` is the schema of those that it will be given, if that is known. Throws UsageError for a
  // group with the name of a total.
  Summary(const Sink& sink, std::optional<Schema> rows);

  // A summary is that of the lines that would have been written.
  static std::vector<Column> columns_for(const Schema& lines);

  std::unique_ptr<RowSink> make_sink(const RowWriter* writer) override;
  bool saves_one_list() const override { return !names_.empty(); }
  std::size_t saved_bytes() const override;
  void save(const TakeText& take) const override;
  void take_saved(const std::string& json) override;
  void write(const Counts& counts, const TakeText& take_line) const override;

 protected:
  // Of a group's values, as a JSON list. Throws UsageError past the limit of groups.
  Totals& totals_of(const std::string& values);

  // In the order of their values, which the row has under their names.
  void for_each_group(const std::function<void(Row values, const Totals&)>& take) const;

  std::vector<std::string> names_;
  Totals whole_;  // if there are no groups

 private:
  class Part;

  std::optional<Schema> rows_;
  std::unique_ptr<RowWriter> writer_;
  std::unordered_map<std::string, Totals> groups_;
};

}  // namespace gridwalk
