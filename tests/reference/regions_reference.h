// Surrounded Regions the slow, obvious way, to test against. Shares no code with core; no state.
#pragma once

#include <string>
#include <vector>

namespace gridwalk::reference {

// Turns to 'X' every 'O' that no path of side-by-side 'O's joins to the border.
std::vector<std::string> capture_regions(const std::vector<std::string>& rows);

}  // namespace gridwalk::reference
