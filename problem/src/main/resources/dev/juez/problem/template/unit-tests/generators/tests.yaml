weights:
  test_counts_the_pass_mark: 2
  countsThePassMark: 2
