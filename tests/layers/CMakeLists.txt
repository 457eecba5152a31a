# Each layer is held to what it may use, by the symbols that its library leaves undefined.

# layer_test(NAME RULE TARGET...). The rules are those of check_symbols.sh.
function(layer_test name rule)
  list(TRANSFORM ARGN REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE libraries)
  add_test(NAME layer_${name} COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/check_symbols.sh ${CMAKE_NM}
                                      ${rule} ${libraries})
endfunction()

# Each is named with the layers that it builds on, so a call to one above it is caught as well.
set(bots snake_bots snake_autopilot snake_rival snake_search snake_core snake_util)
set(game snake_game ${bots})
layer_test(util pure snake_util)
layer_test(core pure snake_core)
layer_test(bots pure ${bots})
layer_test(game pure ${game})
layer_test(net pure snake_net ${game})
layer_test(ui pure snake_ui snake_util)
layer_test(draw pure snake_draw snake_ui ${game})
layer_test(screens pure snake_screens snake_draw snake_ui snake_net ${game})
layer_test(store files snake_store ${game})

# The check itself is tried on libraries that do what the rules forbid.
function(layer_test_catches name symbol rule)
  layer_test(catches_${name} ${rule} ${ARGN})
  set_tests_properties(layer_catches_${name} PROPERTIES PASS_REGULAR_EXPRESSION
                                                        "may not use:.* ${symbol}")
endfunction()

layer_test_catches(files opendir pure snake_store ${game})
layer_test_catches(clocks clock_gettime pure snake_system snake_util)
layer_test_catches(curses newterm files snake_term snake_screens ${game})
layer_test_catches(a_missing_layer snake_game_tick pure snake_game)

add_test(NAME layer_includes COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/check_includes.sh
                                     ${PROJECT_SOURCE_DIR}/src)
