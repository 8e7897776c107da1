# «right-note»
input()
print(sum(map(int, input().split())))
