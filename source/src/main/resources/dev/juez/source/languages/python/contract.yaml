# The program with which LanguageContractTest tries this language.
needs: python3
crash: ZeroDivisionError
program: |
  import decimal, math
  def depth(n):
      return depth(n - 1) + 1 if n else 0
  task, a, b = map(int, input().split())
  if task == 1: a = int(decimal.Decimal(a) + math.floor(b))
  if task == 2: a = depth(a)
  if task == 3:
      with open("suma.out", "w") as out:
          print(sum(map(int, open("suma.in").read().split()[1:])), file=out)
  if task == 4: filled = b"x" * (a << 20)
  if task == 5: a //= b
  print(a)
