// What a search can say about a word. Only kUndecided depends on the budget.
#pragma once

namespace gridwalk::search {

enum class Verdict { kFound, kAbsent, kUndecided };

}  // namespace gridwalk::search
