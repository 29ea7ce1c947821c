// Runs the engine from Python: other Python threads go on meanwhile, and Ctrl-C stops it.
#include <pthread.h>
#include <unistd.h>

#include <thread>

#include "core/stop_token.h"
#include "engine/base/clock.h"
#include "engine/base/errors.h"
#include "tools/python/native/module.h"

namespace gridwalk::python {
namespace {

// A busy thread makes each look wait 5 ms for the GIL.
constexpr std::chrono::milliseconds kBetweenLooks{100};

std::atomic<int> calls_at_work = 0;
std::atomic<bool> is_exiting = false;

// Only that one runs signal handlers.
bool is_main_thread() { return ::gettid() == ::getpid(); }

// `step` makes no C++ object, and throws only as an exiting interpreter ends the thread.
auto or_wait_for_exit(const auto& step) {
  try {
    return step();
  } catch (...) {
    for (;;) ::pause();
  }
}

void take_gil(PyThreadState* thread) {
  or_wait_for_exit([=] { PyEval_RestoreThread(thread); });
}

}  // namespace

void run_long_call(const std::function<void()>& work) {
  ++calls_at_work;
  struct Watch {
    PyThreadState* thread = PyEval_SaveThread();
    Deadline next_look{kBetweenLooks};
    StopToken stop{};
  } watch;
  const StopScope::Poll look_for_signals = [&watch] {
    if (watch.stop.stop_requested() || !watch.next_look.has_passed()) return;
    if (is_main_thread()) {
      take_gil(watch.thread);
      if (PyErr_CheckSignals() != 0) watch.stop.request_stop();
      PyEval_SaveThread();
    } else if (is_exiting) {
      watch.stop.request_stop();
    }
    watch.next_look = Deadline(kBetweenLooks);
  };
  std::exception_ptr failure;
  try {
    const StopScope scope(&watch.stop, &look_for_signals);
    work();
  } catch (...) {
    failure = std::current_exception();
  }
  --calls_at_work;
  take_gil(watch.thread);
  if (watch.stop.stop_requested()) throw pybind11::error_already_set();
  if (failure) std::rethrow_exception(failure);
}

void stop_long_calls_at_exit() {
  ::pthread_atfork(nullptr, nullptr, [] { calls_at_work = 0; });
  Py_AtExit([] {
    is_exiting = true;
    while (calls_at_work > 0) std::this_thread::sleep_for(std::chrono::milliseconds(1));
  });
}

pybind11::object call_python(pybind11::handle function, const pybind11::tuple& arguments) {
  PyObject* const result =
      or_wait_for_exit([&] { return PyObject_Call(function.ptr(), arguments.ptr(), nullptr); });
  if (result == nullptr) throw pybind11::error_already_set();
  return pybind11::reinterpret_steal<pybind11::object>(result);
}

void handle_signals() {
  if (PyErr_CheckSignals() != 0) throw pybind11::error_already_set();
}

}  // namespace gridwalk::python
