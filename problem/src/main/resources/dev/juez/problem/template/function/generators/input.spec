# «function-spec»
N: 0..100
«values»: N of -1000..1000
«limit»: -1000..1000
