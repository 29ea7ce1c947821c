// The threads that work runs on, and ways to share work among them.
#pragma once

#include <cstddef>
#include <functional>

namespace gridwalk {

// Calls `work` on this thread, with others at hand for what it shares out, and tells it how many
// there are in all. That is fewer than `wanted`, with a warning, if the system refuses some.
void run_on_threads(int wanted, const std::function<void(int threads)>& work);

// For records that are already in memory: calls `body` with consecutive ranges of the numbers below
// `count`, each at most `most` long, on up to `threads` threads. It may share out work itself.
void for_each_range(std::size_t count, std::size_t most, int threads,
                    const std::function<void(std::size_t first, std::size_t end)>& body);

// From inside either of those: calls `body` with each number below `count`, on any idle threads.
void share_out(std::size_t count, const std::function<void(std::size_t)>& body);

}  // namespace gridwalk
