// Builds the tree of bounds of a class from its terms.
#pragma once

#include "core/boggle/prove/terms.h"
#include "core/boggle/prove/tree_node.h"

namespace gridwalk::prove {

// Takes every bucket of `terms`, and returns the edge to the root. Throws TooLarge.
Edge build_tree(Terms& terms, const KeyLayout& layout, Store& store, Store::Pile& pile);

}  // namespace gridwalk::prove
