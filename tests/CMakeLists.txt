file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/bench/[^/]*$")
add_executable(ballrig_tests ${sources})
target_include_directories(ballrig_tests PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(ballrig_tests PRIVATE ballrig_app GTest::gmock GTest::gtest_main)
# The work is in the libraries, so optimising the tests themselves would mostly slow their build.
target_compile_options(ballrig_tests PRIVATE -O1)
target_compile_definitions(ballrig_tests PRIVATE
  BALLRIG_EXECUTABLE="$<TARGET_FILE:ballrig>" BALLRIG_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_dependencies(ballrig_tests ballrig)

include(GoogleTest)
gtest_discover_tests(ballrig_tests DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 300)

add_executable(ballrig_bench EXCLUDE_FROM_ALL bench/frame_time.cpp)
target_link_libraries(ballrig_bench PRIVATE ballrig_app)
