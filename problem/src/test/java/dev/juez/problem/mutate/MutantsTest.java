package dev.juez.problem.mutate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.files.text.TextFiles;
import dev.juez.testing.Checkout;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MutantsTest {
    private static List<String> lines(String language, String source) {
        return Mutants.of(language, source).stream().map(Mutant::after).toList();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " ~ ", quoteCharacter = '`', textBlock = """
            c      ~ if (a < b) n++;                    ~ if (a <= b) n++;
            c      ~ for (i = 0; i < n; i++) f(i);      ~ for (i = 1; i < n; i++) f(i);
            c      ~ for (i = n - 1; i >= 0; i--) f(i); ~ for (i = n - 1; i > 0; i--) f(i);
            c      ~ x = (a - b + M) % M;               ~ x = (a - b) % M;
            c      ~ if (x) a[i] %= M; else f();        ~ if (x) {} else f();
            c      ~ int a[200005];                     ~ int a[198000];
            c      ~ if (n == 1) return 0;              ~ if (0) return 0;
            c      ~ ok = a || b && c;                  ~ ok = a;
            c      ~ double x; scanf("%lf", &x);        ~ float x; scanf("%f", &x);
            c      ~ long a; long b; scanf("%ld%ld", &a, &b); ~ long a; int b; scanf("%ld%d", &a, &b);
            cpp    ~ const int N = 1e5 + 5; int a[N];   ~ const int N = 10000; int a[N];
            cpp    ~ typedef long long ll; ll x = 1e18; ~ typedef int ll; ll x = 1000000000;
            cpp    ~ map<int, vector<long long>> m;     ~ map<int, vector<int>> m;
            cpp    ~ const long I = 1e18; long d = I;   ~ const long I = 1000000000; int d = I;
            cpp    ~ x = 1LL * a * b;                   ~ x = 1 * a * b;
            cpp    ~ best = LLONG_MAX;                  ~ best = 1000000000LL;
            cpp    ~ while (t--) { g[u].clear(); }      ~ while (t--) { {} }
            java   ~ long s = 0; s = s + f();           ~ int s = 0; s = (int) (s + f());
            java   ~ long[] a = new long[n];            ~ int[] a = new int[n];
            java   ~ x = Math.max(a, b);                ~ x = Math.min(a, b);
            java   ~ int[] a = new int[100_005];        ~ int[] a = new int[99999];
            python ~ for i in range(n): f(i)            ~ for i in range(1, n): f(i)
            python ~ for i in range(1, n + 1): f(i)     ~ for i in range(1, n): f(i)
            python ~ x = 1 + a * b // c                 ~ x = 1 + int(a * b / c)
            python ~ if a and not b: f()                ~ if not b: f()
            python ~ sys.setrecursionlimit(10 ** 6)     ~ sys.setrecursionlimit(1000)
            """)
    void aMistakeIsMade(String language, String source, String expected) {
        assertThat(lines(language, source)).contains(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " ~ ", quoteCharacter = '`', textBlock = """
            cpp    ~ #include <vector>
            cpp    ~ vector<pair<int, int>> v(n + 1); cout << p->x << (y >> 2); // a < b
            cpp    ~ puts("a < b && c % m"); /* n - 1 */ c = '<'; v.reserve(n + 1);
            cpp    ~ template <class T> bool operator<(T a, T b);
            c      ~ if (scanf("%d", &n) != 1 || n < 0) return 1;
            c      ~ if (a[i] > best) best = a[i];
            c      ~ int main() { memset(a, 0, sizeof a); assert(n > 0); }
            java   ~ @Size(n - 1) Map<String, List<? extends T>> m = new HashMap<>();
            java   ~ List<long[]> rows;
            java   ~ f(new long[n]);
            python ~ print("%d < 3" % n, '''a < b''') # n - 1
            python ~ if __name__ == "__main__": main()
            kotlin ~ if (a < b) n++
            """)
    void whatCannotMatterIsLeftAlone(String language, String source) {
        assertThat(lines(language, source)).isEmpty();
    }

    @Test
    void unitTestsAlsoGetGrossMistakes() {
        assertThat(Mutants.forUnitTests("python", "def twice(x):\n    return 2 * x\n"))
                .extracting(Mutant::after)
                .containsExactlyInAnyOrder("return 2 + x", "return 3 * x");
    }

    @Test
    void subtleKindsComeFirstAndLinesTakeTurns() {
        var mutants = Mutants.of("c", "p = x == y;\r\n  q = f(a < 1) + f(b < 2);\r\nr = c < 3;\r\n");

        assertThat(mutants).extracting(Mutant::line).containsExactly(2, 3, 2, 1);
        assertThat(mutants.get(0).before()).isEqualTo("q = f(a < 1) + f(b < 2);");
    }

    @ParameterizedTest
    @CsvSource({
        "c, bolita/submissions/accepted/table.c",
        "java, getlucky/submissions/accepted/Main.java",
        "python, cruise/submissions/accepted/tail_and_cycle.py",
        "cpp, cruise/submissions/accepted/doubling.cpp"
    })
    void aProgramThatIsCutShortIsNoTrouble(String language, String file) {
        var source = TextFiles.read(Checkout.path("cases/" + file));
        for (int cut = 0; cut < source.length(); cut += 23) {
            for (var part : List.of(source.substring(0, cut), source.substring(cut))) {
                assertThat(Mutants.of(language, part))
                        .extracting(Mutant::text)
                        .doesNotHaveDuplicates()
                        .doesNotContain(part);
            }
        }
    }
}
