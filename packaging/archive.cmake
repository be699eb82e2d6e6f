# ballrig-linux.tar.gz: the program with its libraries linked in, its font, and their notices.
set(folder "${PROJECT_BINARY_DIR}/unpacked/ballrig")
set(notices "${PROJECT_BINARY_DIR}/ballrig-licences.txt")
set(fonts /usr/share/fonts/opentype/inter/Inter-Medium.otf /usr/share/fonts/opentype/inter/Inter-Bold.otf)
gather_notices("${notices}" PACKAGES ${packages_on_every_desktop} fonts-inter)
target_link_options(ballrig PRIVATE -s)

add_custom_command(
  OUTPUT ballrig-linux.tar.gz
  COMMAND "${CMAKE_COMMAND}" -E rm -rf "${folder}"
  COMMAND "${CMAKE_COMMAND}" -E make_directory "${folder}/fonts"
  COMMAND "${CMAKE_COMMAND}" -E copy $<TARGET_FILE:ballrig> "${notices}" "${folder}"
  COMMAND "${CMAKE_COMMAND}" -E copy ${fonts} "${folder}/fonts"
  COMMAND tar --create --gzip --owner=0 --group=0 --file ballrig-linux.tar.gz --directory unpacked ballrig
  DEPENDS ballrig "${notices}" ${fonts}
  VERBATIM)
add_custom_target(archive DEPENDS ballrig-linux.tar.gz)
