// Runs the engine from Python: other Python threads go on meanwhile, and Ctrl-C stops it.
#pragma once

#include <pybind11/pybind11.h>

#include <functional>

namespace gridwalk::python {

// Calls `work` without the GIL, so it must touch no Python object. If a signal's handler raises,
// the work is stopped, and the handler's exception comes out of this call.
void run_long_call(const std::function<void()>& work);

// Or a daemon thread would work on while the process destroys the libraries' static objects.
void stop_long_calls_at_exit();

// The only way to run Python code from C++. At exit, Python ends a daemon thread by unwinding its
// stack, and our destructors would then run without the GIL; so this waits for the end instead.
pybind11::object call_python(pybind11::handle function, const pybind11::tuple& arguments);

// For a long loop that holds the GIL. Throws what a signal's handler raises.
void handle_signals();

}  // namespace gridwalk::python
