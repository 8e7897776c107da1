package dev.juez.checker;

import static dev.juez.checker.GradingFixture.verdictAndMessage;
import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.files.Progress;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Functions as students write them. All the programs are model-written. */
class FunctionExercisesTest {
    static final String COUNT = "count_above(values: int[], limit: int) -> int";

    static GradingFixture fixture;
    static LocalJudge judge;
    static int programs;

    @BeforeAll
    static void open(@TempDir Path folder) {
        fixture = new GradingFixture(folder);
        judge = LocalJudge.open(fixture.options());
    }

    @AfterAll
    static void close() {
        judge.close();
    }

    static Report.Entry grade(FunctionSignature function, String input, String result, String files) {
        var place = "student" + ++programs;
        fixture.writeAll(place, files);
        var only = fixture.testCase("secret/" + programs, input, result).with(Comparison.Values.USUAL);
        var set = GradingFixture.setOf(only).withSetup(Setup.PLAIN.with(Exercise.PROGRAM.with(function)));
        return judge.judge(Submission.of(fixture.folder().resolve(place)), set, Progress.NONE);
    }

    static String grade(String declaration, String call, String result, String files) {
        return verdictAndMessage(grade(new FunctionSignature(declaration, Optional.empty()), call, result, files));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '~', textBlock = """
        mi tarea.py: def countAbove(v, k):¶  print(9)¶  return sum(x > k for x in v)¶countAbove = countAbove([1], 0)¶while True: input()
        random.py: import random¶random.seed(1)¶class Solution:¶  def count_above(self, v, k): return float(sum(x > k for x in v))
        main.py: import lib¶print(lib.count_above([], int(input()))) | lib.py: def count_above(v, k, c=0): return c + sum(x > k for x in v) | other.py: x = 1
        a.js: const countAbove = (v, k) => v.filter((x) => x > k).length;¶while (!prompt("n")); process.exit(1);
        a.js: export class Tools { static async count_above(v, k) { console.log(7); return v.filter((x) => x > k).length; } }
        a.js: const n = require("fs").readFileSync(0, "utf8").split(" ")[1].trim();¶const ONE = one();¶const countAbove = (v, k) => v¶  .filter((x) => x > k).length * ONE;¶function one() { return 1; }
        A.java: class A { static java.util.Scanner in = new java.util.Scanner(System.in); static int n = in.nextInt(); A() { in.next(); } int countAbove(int[] v, int k) { return v[0] - k; } }
        a.c: int count_above(int v[], int n, int t) { return t == 0 ? 0 : (v[t - 1] > n) + count_above(v, n, t - 1); }
        a.cpp: int count_above(int *v, int n, int k, int i = 0);¶int count_above(int *v, int n, int k, int i) { return i == n ? 0 : (v[i] > k) + count_above(v, n, k, i + 1); }
        a.cpp: #include <vector>¶int count_above(std::vector<int> v, int k, int i) { return v[i] > k; }¶int count_above(std::vector<int> v, int k) { return count_above(v, k, 0); }
        Uno.java: package a.b; import java.util.*; public class Dos { private long countAbove(List<Integer> v, int k) { System.out.close(); return v.stream().filter(x -> x > k).count(); } }
        a.java: int count_above(int[] v, int k) { return (int) Arrays.stream(v).filter(x -> x > k).count(); }
        a.c: #include <conio.h>¶static int count_above(int v[], int k, int n) { int c = 0; while (n--) c += v[n] > k; return c; }¶void main() { getch(); }
        a.c: int count_above(int *v, int a, int b) { int c = 0; for (int i = 0; i < b; i++) c += v[i] > a; return c; }
        main.c: #include "lib.h"¶int main() {} | lib.h: typedef long Vector[100];¶int countAbove(int n, Vector v, int k) { return (v[0] > k) + (v[n - 1] > k) + v[99]; }
        a.cpp: #include <vector>¶#define int long long¶using V = std::vector<int>;¶namespace n { struct S { int countAbove(const V& v, int k) { int c = 0; for (int x : v) c += x > k; return c; } }; }¶signed main() {}
        a.cpp: #include <vector>¶template <typename T> auto count_above(std::vector<T> v, T k) { int c = 0; for (T x : v) c += x > k; return c; }
        """)
    void aFunctionIsFoundHoweverItIsWritten(String files) {
        assertThat(grade(COUNT, "count_above([6, 1, 2], 5)", "1", files)).isEqualTo("AC");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '~', textBlock = """
        f(s: string) -> string § f("añ b") § "añ b!" § a.c: #include <string.h>¶void f(const char *s, char out[]) { strcat(strcpy(out, s), "!"); }
        f(s: string) -> s § f("ab") § "Ab" § a.c: void f(char s[]) { s[0] -= 32; }
        f(s: string) -> s § f("ab") § "Ab" § a.py: def f(s): return s.capitalize()
        f(v: int[]) -> int[] § f([1, 2, 4]) § [2, 4] § a.c: int *f(int *v, int n, int *size) { *size = n - 1; return v + 1; }
        f(v: int[]) -> int[] § f([1, 2, 4]) § [1, 2] § a.c: int f(int v[], int n) { return n - 1; }
        f(v: int[]) -> int[] § f([1, 2, 4]) § [1, 2] § a.c: void f(int v[], int *n) { int c = 0; for (int i = 0; i < *n; i++) c += v[i] < 3; *n = c; }
        f(s: string) -> string § f("ab") § "a" § a.c: void f(char to[], char from[]) { to[0] = from[0]; to[1] = 0; }
        f(m: int[][], f: int) -> int § f([[1, 2, 3], [4, 5, 6]], 1) § 6 § a.c: int f(int m[][9], int ancho, int alto, int k) { return m[k][ancho - 1]; }
        f(n: int) -> int[] § f(2) § [1, 1] § a.c: int *f(int n) { static int r[9] = {1, 1, 2}; return r; }
        f(m: float[][]) -> m § f([[1, 2, 3], [4, 5, 6]]) § [[1.0, 2.0, 3.0], [4.0, 5.0, 0.1]] § a.c: void f(int r, int c, float m[r][c]) { m[r - 1][c - 1] = 0.1f; }
        f(g: string[], c: string) -> bool § f(["ab", "cd"], "d") § true § a.c: int f(char g[][10], int rows, char c) { return 7 * (g[rows - 1][1] == c); }
        f(w: string[], b: bool[]) -> string[][] § f(["a", ""], [true]) § [["a", ""], []] § a.cpp: #include <string>¶#include <vector>¶using namespace std;¶vector<vector<string>> f(vector<string> w, vector<bool>& b) { return {w, vector<string>(!b[0])}; }
        f(g: string[], x: float) -> g § f(["ab"], 2) § ["2b"] § A.java: class A { static void f(char[][] g, double x) { g[0][0] = (char) ('0' + x); } }
        f(n: int) -> int § f(9007199254740993) § 9007199254740994 § a.js: function f(n) { return BigInt(n) + 1n; }
        """)
    void everyTypeGoesInAndComesBack(String declaration, String call, String result, String files) {
        assertThat(grade(declaration, call, result, files)).isEqualTo("AC");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '~', textBlock = """
        a.py: def count_above(v, k): return len(v) § WA `count_above([3, 1], 2)` returned `2`, expected `1`
        a.py: def count_above(v, k): return "1" § WA `count_above([3, 1], 2)` returned `"1"`, expected `1`
        a.py: def count_above(v, k): return True § WA `count_above([3, 1], 2)` returned `True`, expected `1`
        a.py: def count_above(v, k): print(1) § WA `count_above([3, 1], 2)` printed `1`, but it must return
        a.py: def count_above(v, k): print(1); exit() § WA `count_above([3, 1], 2)` ended the program
        a.py: def count_above(v, k): return v[5] § RTE `count_above([3, 1], 2)`: it stopped with an error (IndexError
        a.py: def contar(v, k): return 1 § CE it has no function `count_above(values: int[], limit: int)`. It defines `contar`
        a.py: def main():¶  def count_above(v, k): return 1 § CE its function `def count_above(v, k)` cannot be called from outside
        a.py: def count_above(limit, values): return 1 § CE its function is `def count_above(limit, values)`, which has other
        a.js: function countAbove(v) { return 1; } § CE its function is `countAbove(v)`, which has other
        a.js: function countAbove(v, k) { v.length; } § WA `countAbove([3, 1], 2)` returned nothing
        A.java: class A { int countAbove(int[] v, int k) { return 2; } } § WA `countAbove(new int[]{3, 1}, 2)` returned `2`
        a.c: #include <stdio.h>¶int count_above(int *v, int n, int k) { printf("1"); } § WA `count_above({3, 1}, 2, 2)` printed `1`
        a.c: int count_above(int *v, int n, int k) { return (v[0] > k) + (v[n] != 0); } § WA `count_above({3, 1}, 2, 2)` returned `2`
        a.c: int count_above(int v, int k) { return 1; } § CE its function is `count_above(int v, int k)`
        a.c: int count_above(int *v, int n, int k) { return 1; § CE it does not compile (a.c:1
        a.c: struct List { int n; };¶int count_above(struct List v, int k) { return 1; } § NOT_GRADED juez cannot tell how to call
        a.rs: fn count_above() {} § NOT_GRADED the exercise is a function
        """)
    void eachMistakeHasItsOwnMessage(String files, String message) {
        assertThat(grade(COUNT, "count_above([3, 1], 2)", "1", files)).startsWith(message);
    }

    @Test
    void aCopyDoesNotCountAsChangingTheArgument() {
        assertThat(grade("order(v: int[]) -> v", "order([2, 1])", "[1, 2]", "a.py: def order(v): return sorted(v)"))
                .isEqualTo(
                        "WA `order([2, 1])` returned `[1, 2]`, but it must change `v` itself, which it left as `[2, 1]`");
    }

    @Test
    void anArgumentIsNeverCutToFitItsParameter() {
        assertThat(grade("f(n: int) -> int", "f(4294967297)", "1", "a.c: int f(int n) { return n; }"))
                .startsWith("WA an argument of `f(4294967297)` does not fit");
    }

    @Test
    void theArgumentsComeFromTheSpecWithoutItsOtherNames() {
        var spec = "R: 1..3\nrepeat R:\n  k: 0..2, row: k of 0..9\n  word: {yes, no}\nx: 0..1 decimals 1\n";
        var function = new FunctionSignature("f(x: float, row: int[][], word: string[]) -> string", Optional.of(spec));
        var program = "a.py: def f(*all): return repr(all)";

        assertThat(grade(function, "2\n2 7 8\nno\n0\nyes\n0.5\n", "\"(0.5, [[7, 8], []], ['no', 'yes'])\"", program)
                        .verdict())
                .isEqualTo(Verdict.AC);
        assertThat(grade(function, "9\n", "\"\"", program).verdict()).isEqualTo(Verdict.JE);
    }
}
