// Checks every Boggle kernel of this CPU against the reference, and prints the name of the one that
// is chosen. It uses only core, so that it can be built for another architecture.
#include <cstdio>
#include <string>

#include "tests/core/boggle/trial.h"

int main() {
  using namespace gridwalk::boggle::trials;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    const std::string fault = disagreement_on_any_mix(seed);
    if (fault.empty()) continue;
    std::fprintf(stderr, "seed %d: %s\n", static_cast<int>(seed), fault.c_str());
    return 1;
  }
  std::puts(std::string(gridwalk::kernel_name(gridwalk::best_kernel())).c_str());
}
