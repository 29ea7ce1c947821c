// The counts of a job's lines, and the spread of each of their numbers.
#include <fmt/format.h>
#include <simdjson.h>

#include <algorithm>

#include "engine/run/reduce/figures.h"
#include "engine/run/reduce/reductions.h"

namespace gridwalk {
namespace {

class SummaryLine final : public Reduction {
 public:
  void take(const Notes& notes) override {
    for (const auto& [value, times, field] : notes.counts) {
      if (field == Field::kBoards) {
        figures_.answered += times;
      } else if (field == Field::kFound) {
        (value != 0 ? figures_.outcomes.found.yes : figures_.outcomes.found.no) += times;
      } else {
        numbers_of(field).add(value, times);
      }
    }
  }

  bool saves_one_list() const override { return false; }

  void save(const TakeText& take) const override {
    std::string json =
        fmt::format(R"({{"answered":{},"found":{},"not_found":{})", figures_.answered,
                    figures_.outcomes.found.yes, figures_.outcomes.found.no);
    for (std::size_t i = 0; i < kNumberFields.size(); ++i) {
      json += fmt::format(R"(,"{}":{})", field_name(kNumberFields[i]),
                          histogram_json(figures_.numbers[i]));
    }
    take(json + "}");
  }

  void take_saved(const std::string& json) override {
    simdjson::dom::parser parser;
    const simdjson::dom::element root = parser.parse(json);
    figures_.answered += std::uint64_t(root["answered"]);
    figures_.outcomes.found.yes += std::uint64_t(root["found"]);
    figures_.outcomes.found.no += std::uint64_t(root["not_found"]);
    for (const Field field : kNumberFields) {
      for (const auto pair : simdjson::dom::array(root[field_name(field)])) {
        numbers_of(field).add(std::uint64_t(pair.at(0)), pair.at(1));
      }
    }
  }

  void write(const Counts& counts, const TakeText& take_line) const override {
    Figures figures = figures_;
    figures.errors = counts.errors;
    figures.outcomes.found.neither = counts.undecided;
    take_line(to_json(figures));
  }

 private:
  Distribution& numbers_of(Field field) {
    return figures_.numbers.at(std::ranges::find(kNumberFields, field) - kNumberFields.begin());
  }

  Figures figures_;
};

}  // namespace

std::unique_ptr<Reduction> make_summary_line() { return std::make_unique<SummaryLine>(); }

}  // namespace gridwalk
