add_library(tictactoe_rules STATIC tictactoe.c)
target_link_libraries(tictactoe_rules PUBLIC snake_search)

add_executable(tictactoe tictactoe_main.c)
target_link_libraries(tictactoe PRIVATE tictactoe_rules)
add_test(NAME tictactoe_example COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/tictactoe_test.sh
                                        $<TARGET_FILE:tictactoe>)
