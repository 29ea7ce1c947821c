// All the boards that a proof finds: the highest score first, and equals in the order of their
// text.
#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "core/limits.h"
#include "engine/base/errors.h"
#include "engine/run/reduce/reductions.h"
#include "engine/run/reduce/top_lines.h"

namespace gridwalk {
namespace {

class ProvedBoards final : public TopLines {
 public:
  ProvedBoards(const Settings& settings, std::string header)
      : TopLines(UINT64_MAX, std::move(header), "min_score"),
        size_(setting(settings, "size").value_or("")),
        min_score_(setting(settings, "min score").value_or("")) {}

  void take(const Notes& notes) override {
    TopLines::take(notes);
    check_room_for_boards(lines().size());
  }

  void take_saved(const std::string& json) override {
    TopLines::take_saved(json);
    check_room_for_boards(lines().size());
  }

  void write(const Counts& /*counts*/, const TakeText& take_line) const override {
    std::vector<std::pair<std::uint64_t, std::string_view>> ranked;
    for (const auto& [score, text] : lines()) ranked.emplace_back(~score, text);
    std::ranges::sort(ranked);

    const std::string placeholder = std::to_string(kIndexToCome);
    take_line(header());
    for (std::uint64_t index = 0; const auto& [rank, text] : ranked) {
      std::string line(text.substr(text.find(' ') + 1));
      const std::size_t place = line.find(placeholder);
      if (place != std::string::npos)
        line.replace(place, placeholder.size(), std::to_string(index++));
      take_line(line);
    }
  }

  std::string conclusion() const override {
    if (lines().empty())
      return fmt::format("proved: no {} board scores {} or more", size_, min_score_);
    return fmt::format(
        "proved: the best {} board scores {}; up to rotation and reflection, just {} {} or more",
        size_, lines().begin()->first,
        counted(lines().size(), "board") + (lines().size() == 1 ? " scores" : " score"),
        min_score_);
  }

 private:
  std::string size_;
  std::string min_score_;
};

}  // namespace

std::unique_ptr<Reduction> make_proved_boards(const Settings& settings, std::string header) {
  return std::make_unique<ProvedBoards>(settings, std::move(header));
}

void check_room_for_boards(std::size_t boards) {
  if (boards <= kMaxProvedBoards) return;
  throw UsageError("min_score", fmt::format("more than {} boards reach it; ask for a higher score",
                                            kMaxProvedBoards));
}

}  // namespace gridwalk
