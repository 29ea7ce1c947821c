#include "engine/puzzles/search/directions.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "engine/base/unicode.h"
#include "engine/puzzles/checking/checker.h"

namespace gridwalk::search {
namespace {

// Clockwise from east.
std::vector<std::string_view> those_of(Directions directions,
                                       const std::array<std::string_view, 8>& names) {
  std::vector<std::string_view> chosen;
  for (const int direction : {0, 2, 1, 3, 4, 6, 5, 7}) {
    if (directions[direction]) chosen.push_back(names[direction]);
  }
  return chosen;
}

}  // namespace

std::optional<Directions> directions_named(std::string_view text) {
  Directions directions;
  for (const auto& name : Value(text).words().value_or(Listed<std::string>())) {
    const auto place_among = [&](std::span<const std::string_view> names) {
      return std::ranges::find_if(
                 names, [&](auto one) { return equals_in_any_case(name.value_or(""), one); }) -
             names.begin();
    };
    if (const auto point = place_among(kCompassPoints); point < std::ssize(kCompassPoints)) {
      directions.set(point);
    } else if (const auto level = place_among(kLevelNames.values);
               level < std::ssize(kLevelNames.values)) {
      directions |= kDirectionsOfLevel.values[level];
    } else {
      return std::nullopt;
    }
  }
  return directions.any() ? std::optional(directions) : std::nullopt;
}

std::string names_of(Directions directions) {
  return fmt::to_string(fmt::join(those_of(directions, kCompassPoints), ","));
}

// A column that was kept from the input may have the same name, and other text.
std::optional<Directions> LineRule::for_line(const Row& line) const {
  if (directions) return directions;
  const auto stated =
      directions_named(line.has("options") ? RecordView(line["options"])["directions"].text()
                                           : line["directions"].text());
  return stated ? stated : allowed();
}

std::string in_words(Directions directions) {
  if (directions == kAllDirections) return "across, down or diagonally, forwards or backwards";
  if (directions == kWithoutDiagonals) return "across or down, forwards or backwards";
  if (directions == kDirectionsOfLevel[Difficulty::kEasy]) return "across or down, never backwards";
  if (directions == kDirectionsOfLevel[Difficulty::kMedium])
    return "across, down or diagonally, never from right to left or straight up";
  std::vector<std::string_view> ways =
      those_of(directions, {"to the right", "straight down", "diagonally down to the right",
                            "diagonally down to the left", "to the left", "straight up",
                            "diagonally up to the left", "diagonally up to the right"});
  const std::string_view last = ways.back();
  ways.pop_back();
  return fmt::format("going {}{}{}", fmt::join(ways, ", "), ways.empty() ? "" : " or ", last);
}

std::optional<Line> line_along(std::span<const Cell> path) {
  for (int direction = 0; !path.empty() && direction < 2 * kAxes; ++direction) {
    const Line line{path.front(), direction, static_cast<int>(path.size())};
    int same = 0;
    while (same < line.length && path[same] == line.at(same)) ++same;
    if (same == line.length) return line;
  }
  return std::nullopt;
}

std::string line_fault(std::span<const Cell> path, Size size, Directions allowed) {
  std::string fault = path_fault(path, size, Neighbours::kEight);
  if (!fault.empty() || path.size() < 2) return fault;
  const std::optional<Line> line = line_along(path);
  if (!line) return "is not a straight line";
  if (allowed[line->direction]) return {};
  return fmt::format("runs {}, which is not one of {}", kCompassPoints[line->direction],
                     names_of(allowed));
}

}  // namespace gridwalk::search
