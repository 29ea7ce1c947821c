find_package(Boost CONFIG REQUIRED COMPONENTS program_options)

add_library(gridwalk_tools STATIC)
gridwalk_sources(gridwalk_tools *.cpp cli/main.cpp cli/manual/)
target_compile_options(gridwalk_tools PRIVATE $<$<CONFIG:Release>:-O1>)  # nothing here is hot
target_link_libraries(gridwalk_tools PUBLIC gridwalk_engine PRIVATE Boost::program_options)

add_executable(gridwalk cli/main.cpp)
target_link_libraries(gridwalk PRIVATE gridwalk_tools)
set_target_properties(gridwalk PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
install(TARGETS gridwalk)

add_subdirectory(cli/manual)
