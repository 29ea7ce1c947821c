// Turns SIGINT, SIGTERM and SIGHUP into a request to stop, so that a run can save its work.
#pragma once

#include <atomic>

namespace gridwalk {

// A broken pipe or a file size limit then comes back from write() as an error.
void ignore_write_signals();

// The flag is set at the first such signal. Five seconds later the process ends regardless.
const std::atomic<bool>* catch_stop_signals();

// Zero if none came.
int caught_signal();

}  // namespace gridwalk
