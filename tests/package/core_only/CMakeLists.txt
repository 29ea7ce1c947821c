# A project of its own, since the main one needs libraries that a cross compiler does not have.
cmake_minimum_required(VERSION 3.22)
project(core_only CXX)

include(../../../tools/cmake/compiling.cmake)
add_subdirectory(../../../core core)
add_executable(core_signature core_signature.cpp)
target_link_libraries(core_signature PRIVATE gridwalk_core)
add_executable(core_trials core_trials.cpp ../../reference/boggle_reference.cpp)
target_link_libraries(core_trials PRIVATE gridwalk_core)
