// Picks lanes from two of the compiler's generic vectors, in the way that the compiler has.
#pragma once

// The lanes of `second` are numbered on from those of `first`. A macro, since a function would not
// have the target attribute of the kernel that calls it.
#if defined(__clang__)
#define GRIDWALK_SHUFFLED(Vector, first, second, ...) \
  __builtin_shufflevector(first, second, __VA_ARGS__)
#else
#define GRIDWALK_SHUFFLED(Vector, first, second, ...) \
  __builtin_shuffle(first, second, Vector{__VA_ARGS__})
#endif

namespace gridwalk {

template <int... kPicked, typename Vector>
Vector shuffled(Vector first, Vector second) {
  return GRIDWALK_SHUFFLED(Vector, first, second, kPicked...);
}

}  // namespace gridwalk
