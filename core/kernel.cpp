#include "core/kernel.h"

#if defined(__aarch64__)
#include <sys/auxv.h>
#endif

#include <array>

namespace gridwalk {
namespace {

constexpr std::array kAllKernels{Kernel::kPortable, Kernel::kNeon, Kernel::kAvx2, Kernel::kAvx512};

}  // namespace

std::string_view kernel_name(Kernel kernel) {
  constexpr std::array<std::string_view, 4> kNames{"portable", "neon", "avx2", "avx512"};
  return kNames[static_cast<std::size_t>(kernel)];
}

std::optional<Kernel> kernel_named(std::string_view name) {
  for (const Kernel kernel : kAllKernels) {
    if (kernel_name(kernel) == name) return kernel;
  }
  return std::nullopt;
}

bool cpu_runs(Kernel kernel) {
#if defined(__x86_64__)
  const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                    __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
  if (kernel == Kernel::kAvx2) return avx2;
  if (kernel == Kernel::kAvx512) {
    return avx2 && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
           __builtin_cpu_supports("avx512cd") && __builtin_cpu_supports("avx512dq") &&
           __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512vbmi") &&
           __builtin_cpu_supports("avx512vbmi2") && __builtin_cpu_supports("avx512vpopcntdq");
  }
#elif defined(__aarch64__)
  if (kernel == Kernel::kNeon) return (getauxval(AT_HWCAP) & HWCAP_ASIMD) != 0;
#endif
  return kernel == Kernel::kPortable;
}

std::vector<Kernel> available_kernels() {
  std::vector<Kernel> kernels;
  for (const Kernel kernel : kAllKernels) {
    if (cpu_runs(kernel)) kernels.push_back(kernel);
  }
  return kernels;
}

Kernel best_kernel() { return available_kernels().back(); }

}  // namespace gridwalk
