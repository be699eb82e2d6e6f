# How the program is linked for a browser, and made into the one file ballrig.html.
set(here "${CMAKE_CURRENT_LIST_DIR}")
file(GLOB js_libraries "${PROJECT_SOURCE_DIR}/src/base/system/*_web.js")
list(TRANSFORM js_libraries PREPEND --js-library= OUTPUT_VARIABLE js_options)

# The fonts keep only the glyphs that the program puts in its atlas.
set(glyphs_source "${PROJECT_SOURCE_DIR}/src/overlay/imgui_versions.cpp")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${glyphs_source}")
file(READ "${glyphs_source}" glyphs)
string(REGEX MATCH "kGlyphRanges{[^}]*" glyphs "${glyphs}")
string(REGEX MATCHALL "0x[0-9A-F]+,[^0]*0x[0-9A-F]+" glyphs "${glyphs}")
list(TRANSFORM glyphs REPLACE "0x([0-9A-F]+),[^0]*0x" "\\1-")
list(JOIN glyphs , glyphs)
foreach(weight Medium Bold)
  execute_process(COMMAND /usr/bin/python3 -m fontTools.subset /usr/share/fonts/opentype/inter/Inter-${weight}.otf
                          --unicodes=${glyphs} --layout-features= --no-hinting --desubroutinize
                          "--output-file=${PROJECT_BINARY_DIR}/${weight}.otf" COMMAND_ERROR_IS_FATAL ANY)
endforeach()

set_source_files_properties(src/base/system/system_web.cpp TARGET_DIRECTORY ballrig_base PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -Wno-c23-extensions COMPILE_DEFINITIONS
  "BALLRIG_REGULAR_FONT=\"${PROJECT_BINARY_DIR}/Medium.otf\";BALLRIG_BOLD_FONT=\"${PROJECT_BINARY_DIR}/Bold.otf\";BALLRIG_NOTICES=\"${PROJECT_BINARY_DIR}/ballrig-licences.txt\"")

# Little time is spent in these, so they are compiled for the page's size alone.
foreach(target dep_tinygltf dep_tinyobjloader dep_exif zip)
  target_compile_options(${target} PRIVATE -Oz)
endforeach()

# A browser compiles a function when it is first called, so inlining every function that has one caller would make it
# compile most of the program before the first frame.
set(small_functions --one-caller-inline-max-function-size=40)
# At -O3 the linker would rename the imports and the functions, which Asyncify is told of by name.
set(page_link_options -O2 --profiling-funcs -sMODULARIZE -sENVIRONMENT=web -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sALLOW_MEMORY_GROWTH -sABORTING_MALLOC=0 -sSTACK_SIZE=2MB
    -sEXPORT_NAME=loadProgram -sBINARYEN_EXTRA_PASSES=${small_functions} -Wno-version-check)
target_link_options(ballrig PRIVATE ${page_link_options} --no-entry -lembind -sEXPORTED_RUNTIME_METHODS=GL ${js_options})
set_target_properties(ballrig PROPERTIES LINK_DEPENDS "${js_libraries}")

set(zstd "${BALLRIG_SOURCES}/libzstd/lib")
file(GLOB zstd_sources "${zstd}/common/*.c" "${zstd}/decompress/*.c")
add_executable(unpack "${here}/unpack.cpp" ${zstd_sources})
target_include_directories(unpack SYSTEM PRIVATE "${zstd}")
target_compile_definitions(unpack PRIVATE HUF_FORCE_DECOMPRESS_X1 ZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT ZSTD_STRIP_ERROR_STRINGS)
target_compile_options(unpack PRIVATE -O2 -fno-exceptions)
target_link_options(unpack PRIVATE -O2 -fno-exceptions --no-entry -sSTANDALONE_WASM -sMALLOC=emmalloc -sINITIAL_MEMORY=32MB -Wno-version-check)
set_target_properties(unpack PROPERTIES SUFFIX .wasm)

set(mediabunny "${PROJECT_SOURCE_DIR}/build/mediabunny")
gather_notices("${PROJECT_BINARY_DIR}/ballrig-licences.txt" PACKAGES ${packages_in_every_build} fonts-inter
               FILES "${zstd}/../LICENSE" "${EMSCRIPTEN_ROOT_PATH}/LICENSE" "${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT"
                     "${EMSCRIPTEN_ROOT_PATH}/system/lib/libcxx/LICENSE.TXT" "${mediabunny}/notice")

# Makes `name`.html from `template`, the program `name`.js and the libraries in SCRIPTS, with the PASSES of Binaryen run
# over its WebAssembly.
function(add_page name template)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "PASSES;SCRIPTS;DEPENDS")
  set(features bulk-memory bulk-memory-opt nontrapping-float-to-int reference-types multivalue simd)
  list(TRANSFORM features PREPEND --enable-)
  add_custom_command(
    OUTPUT ${name}.html
    COMMAND "$ENV{EM_BINARYEN_ROOT}/bin/wasm-opt" ${name}.wasm -o ${name}-optimised.wasm ${features} ${small_functions} ${arg_PASSES} -Oz
    COMMAND python3 "${here}/assemble.py" "${template}" ${name}-optimised.wasm unpack.wasm ${name}.html ${name}.js ${arg_SCRIPTS}
    DEPENDS ${name} unpack "${template}" "${here}/assemble.py" ${arg_SCRIPTS} ${arg_DEPENDS}
    VERBATIM)
  add_custom_target(${name}_page DEPENDS ${name}.html)
endfunction()

file(GLOB scripts CONFIGURE_DEPENDS src/web/page/*)
# These libraries never call back into code that pauses, so Asyncify need not make them larger and slower.
set(never_paused ImGui* ImFont* ImDraw* stbtt* stbrp* stbi__* mu::* exif_* mnote_* tinyobj::* tinygltf::* fmt::*
                 nlohmann::json_abi_*::detail::lexer*)
list(JOIN never_paused , never_paused)
add_page(ballrig "${PROJECT_SOURCE_DIR}/src/web/page/page.html" SCRIPTS "${mediabunny}/load_muxer.js" DEPENDS ${scripts}
         PASSES --asyncify "--pass-arg=asyncify-imports@env.yieldFiber,env.invoke_*"
                "--pass-arg=asyncify-removelist@${never_paused}")

# The benchmark's baseline.
add_executable(bare EXCLUDE_FROM_ALL tests/bench/bare_page.cpp "${BALLRIG_SOURCES}/imgui/backends/imgui_impl_glfw.cpp")
target_include_directories(bare PRIVATE src tests)
target_link_libraries(bare PRIVATE dep_imgui)
target_link_options(bare PRIVATE ${page_link_options} -sUSE_GLFW=3)
add_page(bare "${PROJECT_SOURCE_DIR}/tests/bench/bare_page.html" DEPENDS src/web/page/unpack.js)
