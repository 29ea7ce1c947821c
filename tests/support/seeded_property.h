// Runs a property under RapidCheck from a fixed seed. RC_PARAMS="seed=N" tries other cases.
#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <cstdlib>

namespace gridwalk::testing_support {

template <typename Property>
void expect_property(const Property& property) {
  ::setenv("RC_PARAMS", "seed=1", /*overwrite=*/0);
  EXPECT_TRUE(rc::check(property));
}

// Uniform in [low, high] from the first case on, where RapidCheck would start small.
inline int any_between(int low, int high) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

}  // namespace gridwalk::testing_support
