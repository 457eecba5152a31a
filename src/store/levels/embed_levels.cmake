# Writes the level files of FOLDER, in the order of their names, as the C source OUTPUT.
# NN-name.nsnake becomes the built-in level `name`.
function(embed_levels folder output)
  file(GLOB levels CONFIGURE_DEPENDS ${folder}/*.nsnake)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${levels})
  list(LENGTH levels count)
  set(entries "")
  foreach(level IN LISTS levels)
    get_filename_component(name ${level} NAME_WE)
    string(REGEX REPLACE "^[0-9]+-" "" name ${name})
    file(READ ${level} bytes HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes ${bytes})
    string(APPEND entries "    {\"${name}\", \"${bytes}\"},\n")
  endforeach()
  file(GENERATE OUTPUT ${output} CONTENT
    "#include \"store/levels/level_catalog.h\"

const BuiltInLevel built_in_levels[] = {
${entries}};
const int built_in_level_count = ${count};
")
endfunction()
