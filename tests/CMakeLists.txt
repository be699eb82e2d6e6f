include_directories("${CMAKE_CURRENT_SOURCE_DIR}")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/tests/roll/[^/]*$|/bench/[^/]*$|/fuzz/target\\.cpp$")
if(WIN32)
  # These need bash, X11, named pipes, symbolic links or the POSIX locale.
  list(FILTER sources EXCLUDE REGEX "/(child|program|(window|check|manual|assignment|packages|against_blender|hostile_machine|limits|slow_files|links|locale)_test)\\.cpp$")
endif()
add_executable(ballrig_tests ${sources})
target_link_libraries(ballrig_tests PRIVATE ballrig_web GTest::gmock GTest::gtest_main $<TARGET_NAME_IF_EXISTS:windows_resources>)
# Each folder of tests is one unit, for the same reason as a layer is.
foreach(source IN LISTS sources)
  get_filename_component(folder "${source}" DIRECTORY)
  file(RELATIVE_PATH folder "${CMAKE_CURRENT_SOURCE_DIR}" "${folder}/.")
  string(MAKE_C_IDENTIFIER "${folder}" group)
  set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${group}")
endforeach()
set_target_properties(ballrig_tests PROPERTIES UNITY_BUILD ${BALLRIG_UNITY} UNITY_BUILD_MODE GROUP)
# The work is in the libraries, so optimising the tests themselves would mostly slow their build.
target_compile_options(ballrig_tests PRIVATE -O1)
# GCC takes a test file inside a unit for a header, where a fixture in an anonymous namespace would be a mistake.
target_compile_options(ballrig_tests PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
target_precompile_headers(ballrig_tests PRIVATE <gmock/gmock.h> <glm/glm.hpp> <glm/gtc/quaternion.hpp> <filesystem> <random>)
target_compile_definitions(ballrig_tests PRIVATE
  BALLRIG_EXECUTABLE="$<TARGET_FILE:ballrig>" BALLRIG_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_dependencies(ballrig_tests ballrig)

include(GoogleTest)
if(NOT CMAKE_CROSSCOMPILING)
  gtest_discover_tests(ballrig_tests DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES PROPERTIES TIMEOUT 900)
endif()

add_subdirectory(roll)
add_dependencies(ballrig_tests roll_tests)

# The tests that start threads, with no OpenGL, whose own threads ThreadSanitizer cannot see into.
add_executable(ballrig_thread_tests EXCLUDE_FROM_ALL base/tasks/task_runner_test.cpp
               editor/work/autosave_test.cpp editor/jobs/take_cache_test.cpp lessons/crowd_test.cpp
               ui/shell/monkey_test.cpp ui/dialogs/progress_dialog_test.cpp ui/dialogs/slow_files_test.cpp
               support/shell_driver.cpp support/checks.cpp support/scratch.cpp support/takes.cpp)
target_link_libraries(ballrig_thread_tests PRIVATE ballrig_ui GTest::gmock GTest::gtest_main)
target_compile_definitions(ballrig_thread_tests PRIVATE BALLRIG_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_executable(ballrig_bench EXCLUDE_FROM_ALL bench/jobs.cpp)
target_link_libraries(ballrig_bench PRIVATE ballrig_app)
if(NOT CMAKE_CROSSCOMPILING)
  add_executable(bare_window EXCLUDE_FROM_ALL bench/bare_window.cpp)
  target_link_libraries(bare_window PRIVATE dep_imgui glad)
  target_include_directories(bare_window PRIVATE ../src)
  add_dependencies(ballrig_bench bare_window ballrig)
endif()

# Each is named for the ending of its samples. They build only with clang, and BALLRIG_FUZZ.
add_library(fuzzed_parsers OBJECT EXCLUDE_FROM_ALL fuzz/parsers.cpp)
target_link_libraries(fuzzed_parsers PUBLIC ballrig_marking ballrig_course)
target_compile_definitions(fuzzed_parsers PRIVATE BALLRIG_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_custom_target(fuzzers)
foreach(parser json expression ms py csv poses bvh asf amc bva obj gltf fbx class marking zip sheet)
  add_executable(fuzz_${parser} EXCLUDE_FROM_ALL fuzz/target.cpp)
  target_compile_definitions(fuzz_${parser} PRIVATE BALLRIG_PARSER="${parser}")
  target_link_libraries(fuzz_${parser} PRIVATE fuzzed_parsers -fsanitize=fuzzer)
  add_dependencies(fuzzers fuzz_${parser})
endforeach()
if(BALLRIG_FUZZ)
  # Only the readers are watched, since that slows the numerical code many times over.
  foreach(layer base formats document script)
    target_compile_options(ballrig_${layer} PRIVATE -fsanitize=fuzzer-no-link)
    set_target_properties(ballrig_${layer} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)  # Clang wants the same flags in both.
  endforeach()
  set_source_files_properties(../src/math/expression.cpp TARGET_DIRECTORY ballrig_math
                              PROPERTIES COMPILE_OPTIONS -fsanitize=fuzzer-no-link SKIP_PRECOMPILE_HEADERS ON)
endif()
