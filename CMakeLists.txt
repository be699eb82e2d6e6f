cmake_minimum_required(VERSION 3.20)
project(ballrig VERSION 0.1.0 LANGUAGES C CXX)

option(BALLRIG_STRICT "Treat compiler warnings in src as errors" OFF)
option(BALLRIG_TESTS "Build the tests, if GoogleTest is installed" ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(third_party/dependencies.cmake)
add_subdirectory(src)

if(BALLRIG_TESTS)
  find_package(GTest)
  if(GTest_FOUND)
    enable_testing()
    add_subdirectory(tests)
  endif()
endif()
