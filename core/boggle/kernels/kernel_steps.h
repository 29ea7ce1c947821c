// What differs in the Boggle solver from one instruction set to another. Plain function pointers.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "core/kernel.h"

namespace gridwalk::boggle {

class LaneKernel;
class Lexicon;
struct Slice;

using MakeLanes = std::unique_ptr<LaneKernel>(const Lexicon& lexicon);
using AdvanceSlice = void(Slice& slice);

// Sorts, drops repeats, and returns how many are left. May overwrite kSortPadding places past the
// last.
using SortKeys = std::size_t(std::uint32_t* keys, std::size_t count);

constexpr std::size_t kSortPadding = 64;

struct KernelSteps {
  MakeLanes* make_lanes;  // or none
  AdvanceSlice* advance;
  SortKeys* sort;  // or none
};

KernelSteps steps_of(Kernel kernel);

// Each is defined only for the CPUs that have it.
MakeLanes make_neon_lanes, make_avx2_lanes, make_avx512_lanes;
AdvanceSlice advance_portable, advance_neon, advance_avx2, advance_avx512;
SortKeys sort_avx2, sort_avx512;

}  // namespace gridwalk::boggle
