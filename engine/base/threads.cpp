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

#include "engine/base/cpu_count.h"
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

}  // namespace

// Every place in the arena is kept for a thread of ours, which takes work while it waits.
void run_on_threads(int wanted, const std::function<void(int threads)>& work) {
  tbb::task_arena arena;
  tbb::task_group group;
  const std::function<void()> help = [&] { arena.execute([&] { group.wait(); }); };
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

void for_each_range(std::size_t count, std::size_t most, int threads,
                    const std::function<void(std::size_t first, std::size_t end)>& body) {
  const std::size_t length = std::clamp<std::size_t>(count / threads / 4, 1, most);
  tbb::task_arena(std::min(threads, tbb::info::default_concurrency())).execute([&] {
    tbb::parallel_for(std::size_t{0}, count, length,
                      [&](std::size_t first) { body(first, std::min(first + length, count)); });
  });
}

// Isolated, or the waiting thread could take up the read stage and block on an idle pipe.
void share_out(std::size_t count, const std::function<void(std::size_t)>& body) {
  tbb::this_task_arena::isolate([&] { tbb::parallel_for(std::size_t{0}, count, body); });
}

}  // namespace gridwalk
