// Moves a vector from and to memory of any alignment.
//
// A kernel's file defines GRIDWALK_LANES as its target attribute before it includes this one.
#pragma once

#include <cstring>

namespace gridwalk::boggle {
namespace {

template <typename Vector>
[[GRIDWALK_LANES]] Vector load_lanes(const void* from) {
  Vector vector;
  std::memcpy(&vector, from, sizeof vector);
  return vector;
}

template <typename Vector>
[[GRIDWALK_LANES]] void store_lanes(void* to, Vector vector) {
  std::memcpy(to, &vector, sizeof vector);
}

}  // namespace
}  // namespace gridwalk::boggle
