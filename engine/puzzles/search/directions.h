// The directions of straight lines, as users write and read them. Pure functions.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/line.h"
#include "engine/records/value.h"
#include "engine/run/record_source.h"

namespace gridwalk::search {

// Whether words must run in straight lines, and then in which directions.
struct LineRule {
  bool is_straight = false;
  std::optional<Directions> directions{};  // or all

  // Nothing if paths may turn.
  std::optional<Directions> allowed() const {
    return is_straight ? std::optional(directions.value_or(kAllDirections)) : std::nullopt;
  }
  // The same for a result, which may say itself what it was made with.
  std::optional<Directions> for_line(const Row& line) const;
};

// In the order of kLineSteps.
inline constexpr std::array<std::string_view, 8> kCompassPoints{"e", "s", "se", "sw",
                                                                "w", "n", "nw", "ne"};

// Across and down; then the diagonals that also run rightwards; then all.
inline constexpr ByLevel<Directions> kDirectionsOfLevel{{0b11, 0b1000'0111, kAllDirections}};
constexpr Directions kWithoutDiagonals{0b11'0011};

// Of compass points or levels, between commas or blanks and in any case. Nothing for other text.
std::optional<Directions> directions_named(std::string_view text);

// Such as "e,s,se".
std::string names_of(Directions directions);

// Such as "across or down", to follow "in a straight line,".
std::string in_words(Directions directions);

// Nothing if the path is empty, jumps or turns.
std::optional<Line> line_along(std::span<const Cell> path);

// As path_fault(), for a path that must run straight.
std::string line_fault(std::span<const Cell> path, Size size, Directions allowed);

}  // namespace gridwalk::search
