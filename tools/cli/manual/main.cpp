// A step of the build: gridwalk_manual MANUAL_PAGE COMPLETION KEYWORD_TYPES writes those three
// files.
#include <fstream>

#include "tools/cli/manual/manual.h"
#include "tools/options/invocation.h"

int main(int argc, char** argv) {
  const bool written = argc == 4 && (std::ofstream(argv[1]) << gridwalk::manual_page()).flush() &&
                       (std::ofstream(argv[2]) << gridwalk::bash_completion()).flush() &&
                       (std::ofstream(argv[3]) << gridwalk::keyword_types()).flush();
  return written ? 0 : 1;
}
