// Runs the engine from Python: other Python threads go on meanwhile, and Ctrl-C stops it.
#pragma once

#include <atomic>
#include <functional>

namespace gridwalk::python {

// Calls `work` without the GIL, so it must touch no Python object. If a signal's handler raises,
// `stop` is set, the work's stop checks throw, and the handler's exception comes out of this call.
void run_long_call(const std::function<void(const std::atomic<bool>& stop)>& work);

// Or a daemon thread would work on while the process destroys the libraries' static objects.
void stop_long_calls_at_exit();

// For a long loop that holds the GIL. Throws what a signal's handler raises.
void handle_signals();

}  // namespace gridwalk::python
