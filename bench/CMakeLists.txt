find_package(benchmark REQUIRED)

add_executable(gridwalk_bench EXCLUDE_FROM_ALL)
gridwalk_sources(gridwalk_bench *.cpp)
target_link_libraries(gridwalk_bench PRIVATE gridwalk_engine benchmark::benchmark_main)

# OpenCV's floodFill is a peer for Surrounded Regions. Debian's libopencv-imgproc-dev has no CMake
# files of its own.
find_path(GRIDWALK_OPENCV_HEADERS opencv2/imgproc.hpp PATH_SUFFIXES opencv4)
if(GRIDWALK_OPENCV_HEADERS)
  target_include_directories(gridwalk_bench SYSTEM PRIVATE ${GRIDWALK_OPENCV_HEADERS})
  target_link_libraries(gridwalk_bench PRIVATE opencv_imgproc opencv_core)
  target_compile_definitions(gridwalk_bench PRIVATE GRIDWALK_HAS_OPENCV)
endif()
