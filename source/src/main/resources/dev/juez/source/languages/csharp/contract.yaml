# The program with which LanguageContractTest tries this language.
needs: mono
slow: true
crash: DivideByZeroException
program: |
  using System;
  using System.IO;
  using System.Linq;
  namespace Escuela {
      class Tarea {
          static int Depth(int n) { return n == 0 ? 0 : Depth(n - 1) + 1; }
          static void Main() {
              var words = Console.ReadLine().Split().Select(int.Parse).ToArray();
              int task = words[0], a = words[1], b = words[2];
              if (task == 1) a += b;
              if (task == 2) a = Depth(a);
              if (task == 3) File.WriteAllText("suma.out", "" + File.ReadAllText("suma.in").Trim().Split().Skip(1).Sum(int.Parse));
              if (task == 4) {
                  var bytes = new byte[a << 20];
                  for (int i = 0; i < bytes.Length; i += 4096) bytes[i] = 1;
              }
              if (task == 5) a /= b;
              Console.WriteLine(a);
          }
      }
  }
