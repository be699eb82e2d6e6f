# The font, icon, version and licence notices inside ballrig.exe, and the installer.
set(here "${CMAKE_CURRENT_LIST_DIR}")
if(NOT CMAKE_CROSSCOMPILING)
  target_sources(ballrig PRIVATE "${here}/ballrig.manifest")
  return()
endif()

find_file(BALLRIG_REGULAR_FONT Inter-Medium.otf PATHS /usr/share/fonts/opentype/inter REQUIRED)
find_file(BALLRIG_BOLD_FONT Inter-Bold.otf PATHS /usr/share/fonts/opentype/inter REQUIRED)

set(icon "${PROJECT_BINARY_DIR}/ballrig.ico")
set(drawing "${PROJECT_SOURCE_DIR}/packaging/ballrig.svg")
foreach(size 16 24 32 48 256)
  list(APPEND pictures icon_${size}.png)
  list(APPEND render COMMAND rsvg-convert --width ${size} --height ${size} --output icon_${size}.png "${drawing}")
endforeach()
add_custom_command(OUTPUT "${icon}" ${render} COMMAND icotool --create --output "${icon}" ${pictures} DEPENDS "${drawing}" VERBATIM)

set(notices "${PROJECT_BINARY_DIR}/ballrig-licences.txt")
gather_notices("${notices}" PACKAGES ${packages_on_every_desktop} fonts-inter mingw-w64-common gcc-mingw-w64-base)

enable_language(RC)
configure_file("${here}/ballrig.rc.in" ballrig.rc @ONLY)
set_source_files_properties("${PROJECT_BINARY_DIR}/ballrig.rc" PROPERTIES OBJECT_DEPENDS "${icon};${notices};${here}/ballrig.manifest")
add_library(windows_resources OBJECT "${PROJECT_BINARY_DIR}/ballrig.rc")
target_link_libraries(ballrig PRIVATE windows_resources)

add_custom_command(
  OUTPUT ballrig-setup.exe
  COMMAND makensis -V2 -DVERSION=${PROJECT_VERSION} "-DBUILD=${PROJECT_BINARY_DIR}" "${here}/installer.nsi"
  DEPENDS ballrig "${here}/installer.nsi"
  VERBATIM)
add_custom_target(installer DEPENDS ballrig-setup.exe)
