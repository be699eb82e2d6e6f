set(warnings -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Wold-style-cast
             -Wnon-virtual-dtor -Woverloaded-virtual -Wformat=2 -Wimplicit-fallthrough)
if(MSVC)
  set(warnings /W3)
elseif(BALLRIG_STRICT)
  list(APPEND warnings -Werror)
endif()

if(EMSCRIPTEN)
  set(other_systems "posix|windows")
elseif(WIN32)
  set(other_systems "posix|web")
else()
  set(other_systems "windows|web")
endif()

# Little time is spent in these layers, so they are compiled for a quick build, or for the page's size.
set(light_layers homework importers exports course marking editor ui app web)
if(EMSCRIPTEN)
  set(light_options -Oz)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  set(light_options $<$<CONFIG:Release>:-O1>)
endif()

# GCC would spend up to a tenth of a large unit's time collecting its own garbage, to save little memory.
set(gcc_options $<$<AND:$<CXX_COMPILER_ID:GNU>,$<BOOL:${BALLRIG_UNITY}>>:--param=ggc-min-heapsize=786432>)

# One static library for each folder. The arguments after its name are what it may use.
function(add_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${name}/*.cpp")
  list(FILTER sources EXCLUDE REGEX "/(main|bindings_web|[a-z0-9_]+_(${other_systems}))\\.cpp$")
  if(EMSCRIPTEN AND name STREQUAL base)
    list(FILTER sources EXCLUDE REGEX "/disk_files\\.cpp$")
  elseif(EMSCRIPTEN AND name STREQUAL app)
    list(FILTER sources INCLUDE REGEX "_renderer\\.cpp$")
  endif()
  add_library(ballrig_${name} STATIC ${sources})
  target_include_directories(ballrig_${name} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
  target_compile_options(ballrig_${name} PRIVATE ${warnings} ${gcc_options})
  target_link_libraries(ballrig_${name} PUBLIC ${ARGN})
  # Most of the compiler's time goes on templates that every file instantiates again. As one unit, a layer pays once.
  # Its files then share one anonymous namespace, so their local names must differ.
  set_target_properties(ballrig_${name} PROPERTIES UNITY_BUILD ${BALLRIG_UNITY} UNITY_BUILD_BATCH_SIZE 0)
  # A precompiled header serves only the level of optimisation that it was made with.
  set(first math)
  if(name IN_LIST light_layers)
    target_compile_options(ballrig_${name} PRIVATE ${light_options})
    list(GET light_layers 0 first)
  endif()
  if(name STREQUAL first)
    target_precompile_headers(ballrig_${name} PRIVATE <algorithm> <chrono> <functional> <map> <memory> <mutex> <optional> <set>
                              <span> <variant> <vector> <fmt/format.h> <glm/glm.hpp> <glm/gtc/quaternion.hpp>)
  elseif(NOT name STREQUAL base)
    target_precompile_headers(ballrig_${name} REUSE_FROM ballrig_${first})
  endif()
endfunction()

add_layer(base fmt::fmt dep_fast_float nlohmann_json::nlohmann_json $<TARGET_NAME_IF_EXISTS:Iconv::Iconv> Threads::Threads)
target_compile_definitions(ballrig_base PRIVATE $<$<BOOL:${WIN32}>:NOMINMAX>)
if(MINGW)
  # See base/system/math_windows.cpp.
  target_link_options(ballrig_base INTERFACE LINKER:--wrap=sin,--wrap=cos,--wrap=sincos,--wrap=exp,--wrap=atan2)
endif()
add_subdirectory(roll)
target_compile_options(ballrig_roll PRIVATE ${warnings})
set_target_properties(ballrig_roll PROPERTIES UNITY_BUILD ${BALLRIG_UNITY})
add_layer(math ballrig_base ballrig_roll dep_muparser)
add_layer(motion ballrig_math)
add_layer(script ballrig_math dep_pegtl)
add_layer(document ballrig_math)
add_layer(scene ballrig_math)
add_layer(render ballrig_scene $<TARGET_NAME_IF_EXISTS:glad>)
add_layer(overlay ballrig_scene dep_imgui dep_stb)
add_layer(formats ballrig_document ballrig_scene ballrig_motion dep_stb dep_tinygltf
          dep_tinyobjloader dep_zlib dep_zip dep_exif)
add_layer(lessons ballrig_formats ballrig_script)
add_layer(homework ballrig_lessons)
add_layer(importers ballrig_homework)
add_layer(exports ballrig_lessons)
add_layer(course ballrig_exports ballrig_importers)
add_layer(marking ballrig_course)
# Ninja starts the layers in this order, and the build would wait for ui, the longest, if it came after editor.
add_layer(ui ballrig_editor ballrig_overlay)
add_layer(editor ballrig_course ballrig_exports ballrig_marking)
add_layer(app ballrig_ui ballrig_render $<TARGET_NAME_IF_EXISTS:glfw> $<TARGET_NAME_IF_EXISTS:dep_egl> CLI11::CLI11)
target_compile_definitions(ballrig_app PUBLIC GLFW_INCLUDE_NONE BALLRIG_VERSION="${PROJECT_VERSION}"
                           BALLRIG_PAGE_ADDRESS="${BALLRIG_PAGE_ADDRESS}")
set(commit_source "${CMAKE_CURRENT_BINARY_DIR}/commit.cpp")
add_custom_target(commit BYPRODUCTS "${commit_source}" VERBATIM
                  COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" "-DOUTPUT=${commit_source}"
                          -P "${CMAKE_CURRENT_SOURCE_DIR}/app/commit.cmake")
target_sources(ballrig_app PRIVATE "${commit_source}")
add_dependencies(ballrig_app commit)
# Built for the desktop only when the tests ask for it.
add_layer(web ballrig_app)
set_target_properties(ballrig_web PROPERTIES EXCLUDE_FROM_ALL ON)

file(GLOB_RECURSE embedded CONFIGURE_DEPENDS
     "${PROJECT_SOURCE_DIR}/shaders/*" "${PROJECT_SOURCE_DIR}/assets/*.json" "${PROJECT_SOURCE_DIR}/assets/*.png"
     "${PROJECT_SOURCE_DIR}/assets/scripts/*")
set(embedded_source "${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp")
add_custom_command(
  OUTPUT "${embedded_source}"
  COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" "-DFILES=${embedded}" "-DOUTPUT=${embedded_source}"
          -P "${CMAKE_CURRENT_SOURCE_DIR}/base/embed.cmake"
  DEPENDS ${embedded} base/embed.cmake
  COMMENT "Embedding shaders and assets"
  VERBATIM)
target_sources(ballrig_base PRIVATE "${embedded_source}")
# They change more often than their layers, and do not exist in a tree that is only linted.
set_source_files_properties("${commit_source}" "${embedded_source}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(EMSCRIPTEN)
  add_executable(ballrig web/bindings_web.cpp)
  target_link_libraries(ballrig PRIVATE ballrig_web)
else()
  add_executable(ballrig app/main.cpp)
  target_link_libraries(ballrig PRIVATE ballrig_app)
endif()
target_compile_options(ballrig PRIVATE ${warnings})
set_target_properties(ballrig PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}" INSTALL_RPATH_USE_LINK_PATH ON)
