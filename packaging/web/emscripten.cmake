# The toolchain for `./run web`: Emscripten's own, from where tools/web installs it.
file(GLOB emscripten "${CMAKE_CURRENT_LIST_DIR}/../../build/emscripten/lib/emscripten-*")
include("${emscripten}/cmake/Modules/Platform/Emscripten.cmake")
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE BOTH)

# Asyncify, which the fibers need, cannot rewrite WebAssembly's own exceptions, so -fexceptions asks for JavaScript's.
# WebGL cannot offset a draw's indices, so ImGui needs 32 bits for them.
set(CMAKE_CXX_FLAGS_INIT "-fexceptions -msimd128 -DIMGUI_IMPL_OPENGL_ES3 -DImDrawIdx=unsigned")
