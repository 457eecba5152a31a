# The installed files and the packages are checked by scripts/check-packages.
add_script_test(mentions mentions_test.sh)
foreach(shell bash zsh fish)
  add_script_test(completion_${shell} completion_test.sh ${shell})
endforeach()
