# Pierde el signo. `juez verify` comprueba que los casos lo descubren.
input()
print(abs(sum(map(int, input().split()))))
