#include "engine/base/threads.h"

#include <gmock/gmock.h>

#include <atomic>
#include <thread>
#include <vector>

#include "core/stop_token.h"

namespace gridwalk {
namespace {

TEST(Threads, EachNumberIsInOneRange) {
  for (const std::size_t count : {0, 1, 17, 1000, 300'000}) {
    for (const int threads : {kEveryCpu, 1, 3}) {
      std::vector<std::atomic<int>> visits(count);
      for_each_range(count, threads, [&](std::size_t first, std::size_t end) {
        share_out(end - first, [&](std::size_t i) { ++visits.at(first + i); });
      });
      EXPECT_TRUE(std::ranges::all_of(visits, [](const auto& times) { return times == 1; }));
    }
  }
}

TEST(Threads, OneThreadSharesNothingOut) {
  const std::thread::id caller = std::this_thread::get_id();
  std::atomic<int> elsewhere = 0;
  for_each_range(3, 1, [&](std::size_t, std::size_t) {
    share_out(20, [&](std::size_t) {
      std::this_thread::sleep_for(std::chrono::microseconds(200));
      elsewhere += std::this_thread::get_id() != caller ? 1 : 0;
    });
  });
  EXPECT_EQ(elsewhere, 0);
}

TEST(Threads, TheCallersPollEndsWorkOnEveryThread) {
  std::atomic<int> working = 0;
  StopToken token;
  const StopScope::Poll stop_once_all_work = [&] {
    if (working == 3) token.request_stop();
  };
  const StopScope scope(&token, &stop_once_all_work);
  const auto work_for_ever = [&](std::size_t /*i*/) {
    for (++working;; std::this_thread::yield()) check_for_stop();
  };
  EXPECT_THROW(run_on_threads(3, [&](int threads) { share_out(threads, work_for_ever); }),
               Interrupted);
}

}  // namespace
}  // namespace gridwalk
