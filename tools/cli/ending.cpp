#include "tools/cli/ending.h"

#include <semaphore.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <system_error>
#include <thread>

#include "core/stop_token.h"
#include "engine/base/errors.h"
#include "engine/base/log.h"
#include "engine/base/sudden_exit.h"

namespace gridwalk {
namespace {

constexpr std::chrono::milliseconds kTimeToUnwind{500};
constexpr std::chrono::milliseconds kTimeForASlowStop{4000};
constexpr useconds_t kMicrosecondsForLastWrites = 100'000;
constexpr unsigned kSecondsForTheDisk = 5;

constinit StopToken signal_token;
std::atomic<int> first_signal = 0;
std::atomic<bool> slow_stop_allowed = false;
sem_t signalled;

void on_stop_signal(int number) {
  int earlier = 0;
  if (!first_signal.compare_exchange_strong(earlier, number)) {
    // A repeat is no reason to hurry: timeout(1) signals the process and then its group.
    if (number == SIGALRM) ::_exit(kExitSignal + earlier);
    return;
  }
  signal_token.request_stop();
  ::alarm(kSecondsForTheDisk);
  ::sem_post(&signalled);
}

void exit_soon_after_a_signal() {
  while (::sem_wait(&signalled) != 0) continue;
  std::this_thread::sleep_for(slow_stop_allowed ? kTimeForASlowStop : kTimeToUnwind);
  begin_sudden_exit();
  limit_last_writes();
  write_log(LogLevel::kError, stop_message());
  ::_exit(kExitSignal + first_signal);
}

bool install_handlers() {
  ::sem_init(&signalled, 0, 0);
  try {
    std::thread(exit_soon_after_a_signal).detach();
  } catch (const std::system_error&) {
    // With no thread to spare, a run that cannot unwind is ended by the alarm.
  }
  for (const int number : {SIGINT, SIGTERM, SIGALRM}) std::signal(number, on_stop_signal);
  if (std::signal(SIGHUP, on_stop_signal) == SIG_IGN) std::signal(SIGHUP, SIG_IGN);  // nohup
  return true;
}

}  // namespace

void ignore_write_signals() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

void catch_stop_signals() {
  [[maybe_unused]] static const bool installed = install_handlers();
  static const StopScope for_good(&signal_token);
}

void allow_a_slow_stop() { slow_stop_allowed = true; }

void limit_last_writes() { ::ualarm(kMicrosecondsForLastWrites, 0); }

int caught_signal() { return first_signal; }

std::string stop_message() { return "stopped by signal " + std::to_string(first_signal); }

Ending ending_of_current_exception() {
  try {
    throw;
  } catch (const UsageError& error) {
    return {kExitUsage, error.what()};
  } catch (const OutputClosed&) {
    return {kExitSignal + SIGPIPE, ""};
  } catch (const Interrupted&) {
    return {kExitSignal + caught_signal(), stop_message()};
  } catch (const std::bad_alloc&) {
    return {kExitMidway, "out of memory"};
  } catch (const std::exception& error) {
    return {kExitMidway, error.what()};
  }
}

}  // namespace gridwalk
