# The program with which LanguageContractTest tries this language.
needs: python2
slow: true
crash: ZeroDivisionError
# A call takes about 600 bytes, so a million do not fit in the memory limit.
depth: 200000
program: |
  # Año 1
  def depth(n):
      return depth(n - 1) + 1 if n else 0
  task, a, b = map(int, raw_input().split())
  if task == 1: a += b
  if task == 2: a = depth(a)
  if task == 3:
      with open("suma.out", "w") as out:
          print >>out, sum(map(int, open("suma.in").read().split()[1:]))
  if task == 4: filled = "x" * (a << 20)
  if task == 5: a /= b
  print a
