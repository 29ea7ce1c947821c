// A step of the build: gridwalk_manual MANUAL_PAGE COMPLETION writes those two files.
#include <fstream>

#include "tools/cli/manual/manual.h"

int main(int argc, char** argv) {
  const bool written = argc == 3 && (std::ofstream(argv[1]) << gridwalk::manual_page()).flush() &&
                       (std::ofstream(argv[2]) << gridwalk::bash_completion()).flush();
  return written ? 0 : 1;
}
