#include "tools/signals.h"

#include <unistd.h>

#include <csignal>

#include "tools/exit_code.h"

namespace gridwalk {
namespace {

constexpr unsigned kSecondsOfGrace = 5;

std::atomic<bool> stop_requested = false;
std::atomic<int> first_signal = 0;

void on_stop_signal(int number) {
  int earlier = 0;
  if (!first_signal.compare_exchange_strong(earlier, number)) {
    // A repeat is no reason to hurry: timeout(1) signals the process and then its group.
    if (number == SIGALRM) ::_exit(kExitSignal + earlier);
    return;
  }
  stop_requested = true;
  ::alarm(kSecondsOfGrace);
}

}  // namespace

void ignore_write_signals() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

const std::atomic<bool>* catch_stop_signals() {
  for (const int number : {SIGINT, SIGTERM, SIGALRM}) std::signal(number, on_stop_signal);
  if (std::signal(SIGHUP, on_stop_signal) == SIG_IGN) std::signal(SIGHUP, SIG_IGN);  // nohup
  return &stop_requested;
}

int caught_signal() { return first_signal; }

}  // namespace gridwalk
