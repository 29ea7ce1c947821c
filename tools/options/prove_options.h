// The options of prove, and the plain values that they become.
#pragma once

#include "engine/puzzles/boggle/prove/proving.h"
#include "tools/options/option.h"

namespace gridwalk {

Options prove_options();

// Loads the word list.
boggle::ProveOptions prove_options_from(const Arguments& arguments);

}  // namespace gridwalk
