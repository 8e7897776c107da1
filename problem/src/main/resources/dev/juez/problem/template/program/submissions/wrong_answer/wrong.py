# «wrong-note»
input()
print(abs(sum(map(int, input().split()))))
