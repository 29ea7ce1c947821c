// Packs words by changing a cell or two of a full board at a time. It proves nothing, but it is the
// likeliest to find a small board on which nearly every cell is shared.
#pragma once

#include "core/boggle/pack/attempt.h"
#include "core/boggle/pack/demand.h"
#include "core/boggle/pack/ground.h"

namespace gridwalk::pack {

// The shape has the cells that `demand` asks for. False once the attempt's budget is spent.
bool anneal_words(Attempt& attempt, const Ground<64>& ground, const Demand& demand);

}  // namespace gridwalk::pack
