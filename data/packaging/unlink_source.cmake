# Usage: cmake -DPAGE=FILE -DOUTPUT=FILE -P unlink_source.cmake
# Copies a page of the manual for installing. The source is not installed beside it, so each link
# to the source becomes its plain text.
file(READ ${PAGE} text)
string(REGEX REPLACE "\\[([^][]*)\\]\\((\\.\\./)?(include|src|tests)/[^)]*\\)" "\\1" text "${text}")
file(WRITE ${OUTPUT} "${text}")
