# The program with which LanguageContractTest tries this language.
needs: kotlinc
slow: true
crash: ArithmeticException
program: |
  package mx.escuela
  import java.io.File
  fun depth(n: Int): Int = if (n == 0) 0 else depth(n - 1) + 1
  fun main() {
      var (task, a, b) = readln().split(" ").map { it.toInt() }
      when (task) {
          1 -> a += b
          2 -> a = depth(a)
          3 -> File("suma.out").writeText("" + File("suma.in").readText().trim().split(" ").drop(1).sumOf { it.toInt() })
          4 -> ByteArray(a shl 20).fill(1)
          5 -> a /= b
      }
      println(a)
  }
