#include "engine/base/threads.h"

#include <pthread.h>
#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>
#include <tbb/task_group.h>

#include <algorithm>
#include <deque>
#include <exception>
#include <future>
#include <optional>

#include "core/stop_token.h"
#include "engine/base/clock.h"
#include "engine/base/errors.h"
#include "engine/base/log.h"

namespace gridwalk {
namespace {

// A thread that waits to be given one thing to do. It is ours and not oneTBB's, which aborts the
// process when it cannot start one.
class Helper {
 public:
  // Throws std::system_error.
  Helper() {
    constexpr std::size_t kStackBytes = std::size_t{4} << 20;
    pthread_attr_t attributes;
    ::pthread_attr_init(&attributes);
    ::pthread_attr_setstacksize(&attributes, kStackBytes);
    const int failure = ::pthread_create(&thread_, &attributes, obey, this);
    ::pthread_attr_destroy(&attributes);
    if (failure != 0) throw std::system_error(failure, std::generic_category());
  }

  ~Helper() {
    if (!given_) give(nullptr);
    ::pthread_join(thread_, nullptr);
  }

  void give(const std::function<void()>* chore) {
    given_ = true;
    promised_.set_value(chore);
  }

 private:
  static void* obey(void* self) {
    try {
      if (const auto* const chore = static_cast<Helper*>(self)->chore_.get()) (*chore)();
    } catch (const std::bad_alloc&) {
      // It had no memory to join in, and the others do without it.
    }
    return nullptr;
  }

  std::promise<const std::function<void()>*> promised_;
  std::future<const std::function<void()>*> chore_ = promised_.get_future();
  bool given_ = false;
  pthread_t thread_{};
};

// At a limit, some are let go again: their stacks may have taken the memory that the work needs.
void start_helpers(std::deque<Helper>& helpers, int wanted) {
  try {
    while (std::ssize(helpers) + 1 < wanted) helpers.emplace_back();
  } catch (const std::exception& error) {
    const int kept = std::min(static_cast<int>(helpers.size() / 2), usable_cpus() - 1);
    while (std::ssize(helpers) > kept) helpers.pop_back();
    log_warning("cannot start {} threads: {}. Going on with {}", wanted, error.what(), kept + 1);
  }
}

// Those that share_out() may start from this thread. None inside a run, which has its own.
class ThreadsToStart {
 public:
  explicit ThreadsToStart(std::optional<int> threads) : outer_(std::exchange(now(), threads)) {}
  ~ThreadsToStart() { now() = outer_; }

  static std::optional<int>& now() {
    thread_local std::optional<int> threads = kEveryCpu;
    return threads;
  }

 private:
  std::optional<int> outer_;
};

// Every place in the arena is kept for a thread of ours, which takes work while it waits.
void lead_run(int wanted, const std::function<void(int threads)>& work) {
  const ThreadsToStart no_more(std::nullopt);
  tbb::task_arena arena;
  tbb::task_group group;
  const std::function<void()> help = [&, stop = StopScope::token()] {
    const ThreadsToStart none(std::nullopt);
    const StopScope scope(stop);
    arena.execute([&] { group.wait(); });
  };
  std::deque<Helper> helpers;
  start_helpers(helpers, wanted);
  const int threads = static_cast<int>(helpers.size()) + 1;
  arena.initialize(threads, threads);

  // Left to the group, an exception would be thrown on every thread that waits.
  std::exception_ptr failure;
  arena.execute([&] {
    group.run_and_wait([&] {
      try {
        for (Helper& helper : helpers) helper.give(&help);
        work(threads);
      } catch (...) {
        failure = std::current_exception();
      }
    });
  });
  if (failure) std::rethrow_exception(failure);
}

// A thread that has joined in a run can be left waiting for the others, and would not poll.
void watch_run(int wanted, const std::function<void(int threads)>& work) {
  std::packaged_task<void()> run([&, stop = StopScope::token()] {
    const StopScope scope(stop);
    lead_run(wanted, work);
  });
  std::future<void> ended = run.get_future();
  const std::function<void()> lead = std::ref(run);
  std::optional<Helper> leader;
  try {
    leader.emplace().give(&lead);
  } catch (const std::system_error&) {
    return lead_run(1, work);
  }
  while (ended.wait_for(std::chrono::milliseconds(10)) != std::future_status::ready) {
    (*StopScope::poll())();
  }
  ended.get();
}

int threads_within_reach(int wanted) {
  static const int usable = usable_cpus();
  return wanted == kEveryCpu ? usable : std::min(wanted, tbb::info::default_concurrency());
}

}  // namespace

void run_on_threads(int wanted, const std::function<void(int threads)>& work) {
  StopScope::poll() != nullptr ? watch_run(wanted, work) : lead_run(wanted, work);
}

void for_each_range(std::size_t count, int threads,
                    const std::function<void(std::size_t first, std::size_t end)>& body) {
  // A small batch ends sooner than threads start. Short ranges keep slow records from piling up.
  constexpr double kSecondsAlone = 200e-6;
  constexpr std::size_t kMostAlone = 16;
  constexpr std::size_t kMostShared = 512;
  const ThreadsToStart allowed(threads);
  std::size_t done = 0;
  for (const Stopwatch alone; done < count && (done == 0 || alone.seconds() < kSecondsAlone);) {
    const std::size_t end = std::min(count, done + std::clamp<std::size_t>(done, 1, kMostAlone));
    body(std::exchange(done, end), end);
  }
  if (done == count) return;
  run_on_threads(threads_within_reach(threads), [&](int started) {
    const std::size_t length =
        std::clamp<std::size_t>((count - done) / started / 4, 1, kMostShared);
    tbb::parallel_for(done, count, length,
                      [&](std::size_t first) { body(first, std::min(first + length, count)); });
  });
}

// Isolated, or the waiting thread could take up the read stage and block on an idle pipe.
void share_out(std::size_t count, const std::function<void(std::size_t)>& body) {
  const auto share = [&](int /*threads*/) {
    tbb::this_task_arena::isolate([&] { tbb::parallel_for(std::size_t{0}, count, body); });
  };
  const std::optional<int> threads = ThreadsToStart::now();
  if (!threads) return share(0);
  run_on_threads(static_cast<int>(std::min<std::size_t>(threads_within_reach(*threads), count)),
                 share);
}

// Its context is its own, since a job may outlast the algorithm from which it was started.
struct Background::Group {
  tbb::task_group_context context{tbb::task_group_context::isolated};
  tbb::task_group jobs{context};
};

Background::Background() : group_(std::make_unique<Group>()) {}
Background::~Background() { group_->jobs.wait(); }

void Background::start(std::function<void()> job) { group_->jobs.run(std::move(job)); }

}  // namespace gridwalk
