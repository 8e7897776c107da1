N: 1..5
a: N of -10^9..10^9
require distinct(a)
