package dev.juez.formats;

import static dev.juez.testing.Needs.realPackage;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The real packages that may lie beside the checkout. Those that lack their checker or their answers are refused. */
class RealPackagesTest extends PackageTestBase {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            omegaup/ofmi-2022-papa         | 7    | print('MAEVA')
            omegaup/triangulos_extended    | 100  | n, *a = map(int, open(0).read().split()); a.sort(); print(max([sum(a[i:i+3]) for i in range(n-2) if a[i]+a[i+1] > a[i+2]] or [-1]))
            dmoj/aplusb                    | 100  | for line in open(0).read().splitlines()[1:]: print(sum(map(int, line.split())))
            dmoj/batch_dependencies        | 50   | print(1)
            dmoj/batch_dependencies        | 25   | print(2)
            dmoj/floats                    | 42.9 | print(open(0).read(), end='')
            polygon/lecturer               | 100  | import math; [print(2 if a*b == 0 else 3 if a+b == n else n // math.gcd(n, a, b)) for n, a, b in (map(int, l.split()) for l in open(0).read().splitlines()[1:])]
            polygon/little-h-reboot        | 0    | print(1)
            cms-italy-yaml/batch           | 100  | print(sum(map(int, open(0).read().split())))
            cms-italy-yaml/batch_file      | 100  | print(sum(map(int, open('input.txt').read().split())), file=open('output.txt', 'w'))
            cms-italy-yaml/batchwithoutgen | 100  | print(sum(map(int, open(0).read().split())))
            usaco/combo                    | 100  | import itertools as t; n, *k = map(int, open(0).read().split()); print(len({p for c in (k[:3], k[3:]) for p in t.product(*[[(x+d) % n for d in range(-2, 3)] for x in c])}))
            """)
    void aProgramGetsItsScoreBeforeAndAfterImporting(String name, String expected, String source) throws IOException {
        var copy = top.resolve("imported");
        ProblemPackage.load(realPackage(name)).importTo(copy, scorer.judges, folder);

        assertThat(earns(realPackage(name), "p.py", source)).isEqualTo(expected);
        assertThat(earns(copy, "p.py", source)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"omegaup/ofmi-2023-basquet, validator.cpp", "polygon/3-moving-points, files/checker.cpp"})
    void oneWithoutItsCheckerIsRefused(String name, String words) {
        folder = new PackageFixture(realPackage(name));

        assertRefused(words);
    }
}
