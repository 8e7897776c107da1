# The program with which LanguageContractTest tries this language.
needs: javac
crash: ArithmeticException
program: |
  import java.nio.file.*;
  import java.util.*;
  public class Tarea {
      static int depth(int n) { return n == 0 ? 0 : depth(n - 1) + 1; }
      public static void main(String[] args) throws Exception {
          Scanner in = new Scanner(System.in);
          int task = in.nextInt(), a = in.nextInt(), b = in.nextInt();
          if (task == 1) a += b;
          if (task == 2) a = depth(a);
          if (task == 3) {
              in = new Scanner(Paths.get("suma.in"));
              in.next();
              Files.write(Paths.get("suma.out"), List.of("" + (in.nextInt() + in.nextInt())));
          }
          if (task == 4) Arrays.fill(new byte[a << 20], (byte) 1);
          if (task == 5) a /= b;
          System.out.println(a);
      }
  }
