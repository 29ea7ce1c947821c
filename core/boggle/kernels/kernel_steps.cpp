#include "core/boggle/kernels/kernel_steps.h"

namespace gridwalk::boggle {

KernelSteps steps_of([[maybe_unused]] Kernel kernel) {
#if defined(__x86_64__)
  if (kernel == Kernel::kAvx512) return {make_avx512_lanes, advance_avx512, sort_avx512};
  if (kernel == Kernel::kAvx2) return {make_avx2_lanes, advance_avx2, sort_avx2};
#elif defined(__aarch64__)
  // With four lanes, a sorting network saves no instructions.
  if (kernel == Kernel::kNeon) return {make_neon_lanes, advance_neon, nullptr};
#endif
  return {nullptr, advance_portable, nullptr};
}

}  // namespace gridwalk::boggle
