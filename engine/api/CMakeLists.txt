# Shared, so that its users need none of our dependencies' headers and see none of our symbols.
add_library(gridwalk_library SHARED)
add_library(gridwalk::gridwalk ALIAS gridwalk_library)
gridwalk_sources(gridwalk_library *.cpp)
target_link_libraries(gridwalk_library PRIVATE gridwalk_engine)
target_link_options(gridwalk_library PRIVATE LINKER:--exclude-libs,ALL)
target_compile_features(gridwalk_library PUBLIC cxx_std_20)
target_include_directories(gridwalk_library INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
# A minor release may add members to the header's structs, which an older binary would misread.
set_target_properties(gridwalk_library PROPERTIES OUTPUT_NAME gridwalk EXPORT_NAME gridwalk
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})

include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/gridwalk)
write_basic_package_version_file(gridwalk-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS gridwalk_library EXPORT gridwalk INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT gridwalk FILE gridwalk-config.cmake NAMESPACE gridwalk:: DESTINATION ${package_folder})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/gridwalk-config-version.cmake DESTINATION ${package_folder})
install(DIRECTORY gridwalk TYPE INCLUDE)
