# Una solución correcta. La primera de esta carpeta da las respuestas.
input()
print(sum(map(int, input().split())))
