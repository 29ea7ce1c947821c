// Where a run's time went.
#pragma once

#include <algorithm>
#include <string_view>
#include <utility>

namespace gridwalk {

// Seconds in each part that only one thread can be in at a time.
struct SerialTimes {
  double stream = 0;  // reading and unpacking the current file, as far as that goes in order
  double cut = 0;     // handing out records, and cutting those that were not cut ahead
  double settle = 0;
  double write = 0;  // with adding to a reduction, and the rest of a batch that paused

  // Its seconds, and what it does.
  std::pair<double, std::string_view> busiest() const {
    return std::max<std::pair<double, std::string_view>>({{stream, "unpacking the input"},
                                                          {cut, "reading the input"},
                                                          {settle, "dropping repeats"},
                                                          {write, "writing the output"}});
  }
};

// Seconds in each stage, added up over the threads.
struct StageTimes {
  double read = 0;
  double work = 0;
  double compress = 0;
  double write = 0;
  SerialTimes serial{};
  int threads = 0;

  void add(const StageTimes& more) {
    read += more.read;
    work += more.work;
    compress += more.compress;
    write += more.write;
    serial.stream += more.serial.stream;
    serial.cut += more.serial.cut;
    serial.settle += more.serial.settle;
    serial.write += more.serial.write;
  }

  // For writing that is no batch's.
  void add_to_write(double seconds) {
    write += seconds;
    serial.write += seconds;
  }
};

}  // namespace gridwalk
