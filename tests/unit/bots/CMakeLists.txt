snake_test(autopilot snake_store)
snake_test(one_way snake_autopilot)
snake_test(search tictactoe_rules)
snake_test(rival_model duel_match)
snake_test(evaluate snake_rival)
snake_test(simple duel_match duel_quiz)
snake_test(rival duel_match duel_quiz)
snake_test(tournament duel_match)
set_tests_properties(tournament PROPERTIES LABELS once COST 10) # the slowest, so it starts first
