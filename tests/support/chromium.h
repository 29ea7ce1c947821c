// The command that opens a page of a sandbox in Chromium, with no window and no network.
#pragma once

#include <unistd.h>

#include <string>

namespace gridwalk::testing_support {

inline std::string chromium_on(const std::string& page) {
  return "chromium --headless --disable-gpu --disable-quic --no-first-run "
         "--disable-background-networking --disable-component-update --disable-sync "
         R"(--user-data-dir="$PWD/profile" "file://$PWD/)" +
         page + (::geteuid() == 0 ? "\" --no-sandbox" : "\"");
}

}  // namespace gridwalk::testing_support
