// Packs words by laying each along its cheapest path, and lifting those that are in its way. It
// proves nothing, but it is the quickest where there is room to spare, or the board is large.
#pragma once

#include "core/boggle/pack/attempt.h"

namespace gridwalk::pack {

// False once the attempt's budget is spent.
bool lay_words(Attempt& attempt);

}  // namespace gridwalk::pack
