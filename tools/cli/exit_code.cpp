#include "tools/cli/exit_code.h"

#include <csignal>

#include "engine/base/errors.h"
#include "tools/cli/signals.h"

namespace gridwalk {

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
