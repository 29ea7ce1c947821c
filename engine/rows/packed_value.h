// How a value is packed on its way to a column. A null is one zero byte. Any other is a byte of
// one, and then its members if it is an object. Otherwise it has levels, one for each list that its
// items are in and one more for text, and then its items:
//
//   ["cat", "do"]   1 | 2 | 3 5 | catdo
//
// A level has a 32-bit number for each element of the level above: where that element ends in the
// next. So the columns take it with a copy and an addition.
#pragma once

#include <array>
#include <cstdint>

#include "engine/rows/schema.h"

namespace gridwalk {

using PackedEnd = std::uint32_t;

constexpr int levels_of(FieldType type) {
  return type.depth + (type.item == FieldType::Item::kText ? 1 : 0);
}

// The item of a text is a byte.
constexpr std::size_t item_bytes_of(FieldType type) {
  constexpr std::array<std::size_t, 6> kBytes{1, 1, 4, 8, 8, 0};
  return kBytes.at(static_cast<std::size_t>(type.item));
}

}  // namespace gridwalk
