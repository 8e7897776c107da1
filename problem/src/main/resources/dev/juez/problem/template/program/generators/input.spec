# «spec»
N: 1..1000
a: N of -10^9..10^9

# «spec-more»
#   require distinct(a)
#   s: string(1..100) of [a-z]
#   repeat N-1:
#     u: 1..N, v: 1..N
#   require tree(N, u, v)
