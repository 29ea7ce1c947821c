// The instruction sets that kernels are written for, and which of them this CPU runs.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

// No file is built with a -m flag: an inline function compiled there could become the copy that
// every caller uses. Kernel functions carry one of these attributes instead.
#if defined(__x86_64__)
#define GRIDWALK_AVX2 gnu::target("avx2,bmi,bmi2,popcnt")
#define GRIDWALK_AVX512                                                              \
  gnu::target(                                                                       \
      "avx2,bmi,bmi2,popcnt,avx512f,avx512bw,avx512cd,avx512dq,avx512vl,avx512vbmi," \
      "avx512vbmi2,avx512vpopcntdq")
#endif

namespace gridwalk {

enum class Kernel { kPortable, kNeon, kAvx2, kAvx512 };

std::string_view kernel_name(Kernel kernel);
std::optional<Kernel> kernel_named(std::string_view name);

bool cpu_runs(Kernel kernel);

// The kernels that this CPU runs, slowest first.
std::vector<Kernel> available_kernels();
Kernel best_kernel();

}  // namespace gridwalk
