package dev.juez.formats.statement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.juez.formats.folder.ProblemFolder;
import dev.juez.testing.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StatementFactsTest {
    private static final Path FILE = Path.of("problem.en.md");

    private StatementFacts facts;

    @BeforeEach
    void writeSpec(@TempDir Path root) throws IOException {
        var folder = new ProblemFolder(root);
        Files.createDirectories(folder.generators());
        Files.writeString(folder.spec(), """
                N: 1..2*10^5, M: 1..100000, x: 0..1 decimals 2
                a: N of -10^9..10^9
                require distinct(a)
                s: string(1..50) of [a-z]
                repeat M:
                  l: 1..N, r: l..N
                """);
        Files.writeString(
                folder.testsYaml(),
                "subtasks: [{name: a, points: 30, where: N <= 10 and even(M)}, {name: b, points: 70}]");
        facts = new StatementFacts(folder);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "$1 \\le N \\le 10^5$",
                "1 ≤ N ≤ 100 000",
                "1 <= n <= 1000",
                "$1 \\leq N, M \\leq 2 \\cdot 10^{5}$",
                "$0 \\le N \\le 200\\,000$",
                "- $|a_i| \\le 10^6$",
                "$1 \\le a_{i} \\le 10^9$",
                "-10⁹ ≤ aᵢ ≤ 10⁸",
                "$1 \\le l_i \\le r_i \\le 1000$",
                "$1 \\le |s| \\le 100$",
                "## Entrada\nUn entero $M$ ($M < 10^5$).",
                "$1000 \\ge M \\ge 1$",
                "1 ≤ `M` ≤ 1.000.000",
                "$1 \\le M \\le 10$ is the number of points.",
                "## Subtasks\n- $N \\le 10$\n\n## Limits\n- $M \\le 5$",
                "$1 \\le N \\le 10$ and $1 \\le M \\le 10^5$",
                "## Input and output\n1 ≤ N ≤ 5.",
                "$-10^9 \\le a_1, \\dots, a_N \\le 5$",
                "1 ≤ *M* ≤ 10<sup>4</sup>",
                "- $1 \\le M \\le 1000$\n- For 30 points, $N \\le 10$",
            })
    void aLimitThatTheSpecContradictsIsFound(String text) {
        assertThat(facts.mismatches(text, FILE)).isNotEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "$1 \\le N \\le 2 \\cdot 10^5$, $1 \\le M \\le 100{,}000$",
                "1 ≤ N ≤ 200 000, 1 ≤ M ≤ 1e5",
                "0 < N ≤ 2×10⁵",
                "$0 \\le x \\le 1$",
                "$-10^9 \\le a_i \\le 10^9$",
                "- $|a_i| \\le 10^9$",
                "$1 \\le l \\le r \\le N \\le 200000$",
                "For 30 of the 100 points, $1 \\le N \\le 10$.",
                "En el 40% de los casos:\n\n- $1 \\le M \\le 7$",
                "## Subtareas\n### Chica\n$1 \\le M \\le 7$",
                "- $1 \\le N \\cdot M \\le 10^6$",
                "- $1 \\le N + M \\le 10^6$",
                "- $N \\times M \\le 50$",
                "- $\\sum M \\le 10^6$",
                "## Input\nIf $1 \\le N \\le 3$, there is no more.",
                "| Points | Limits |\n|---|---|\n| 30 | $1 \\le M \\le 7$ |",
                "- $1 \\le M \\le 2N$",
                "- $1 \\le M \\le 10^{3N}$",
                "- $1 \\le r \\le 2 \\cdot N$",
                "- $1 \\le M \\le 2^{N}$",
                "- $1 \\le M \\le 5 \\cdot 10^4 + 50000$",
                "## Limits\n- Subtask 1:\n  - $1 \\le M \\le 7$",
                "<!-- 1 ≤ N ≤ 5 -->",
                "- $1 \\le M \\le 100 000$, 1 ≤ N ≤ 2*10**5",
                "- The sum of all $M \\le 10^6$",
                "- $|l - r| \\le 5$",
            })
    void aRightLimitOrOneOfSomeCasesRaisesNoAlarm(String text) {
        assertThat(facts.mismatches(text, FILE)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"bolita", "cruise", "getlucky"})
    void theBundledStatementsAgreeWithTheirSpecsAndLackNothing(String name) throws IOException {
        var root = Checkout.path("cases/" + name);
        var bundled = new StatementFacts(new ProblemFolder(root));
        for (var language : List.of("en", "es")) {
            var text = Files.readString(root.resolve("statement/problem." + language + ".md"));
            assertThat(bundled.mismatches(text, FILE)).isEmpty();
            assertThat(bundled.withSections(new MarkdownStatement(text), Locale.ENGLISH)
                            .text())
                    .isEqualTo(text);
        }
    }

    @Test
    void missingSectionsAreWrittenBeforeTheSamples() {
        var text = facts.withSections(new MarkdownStatement("Suma.\n\n## Ejemplo\n"), Locale.forLanguageTag("es"))
                .text();

        assertThat(text)
                .containsSubsequence(
                        "## Límites",
                        "- $1 \\le N \\le 2 \\cdot 10^{5}$",
                        "- $-10^{9} \\le a_i \\le 10^{9}$",
                        "La longitud de $s$ es de entre $1$ y $50$",
                        "- $l_i \\le r_i \\le N$",
                        "- Los valores $a_i$ son todos distintos.",
                        "## Subtareas",
                        "| 1 | 30 | $N \\le 10$ y $M$ es par |",
                        "## Ejemplo");
        assertThat(facts.mismatches(text, FILE)).isEmpty();
    }

    @Test
    void aPlaceholderIsFilledOrElseRefusedAtItsLine() {
        assertThat(facts.withValues("{{s.max}}, {{M.max}}, $N < {{N.max}}$, `{{M.max}}`", FILE))
                .isEqualTo("50, $10^{5}$, $N < 2 \\cdot 10^{5}$, `100000`");
        assertThatThrownBy(() -> facts.withValues("a\n{{K.max}}", FILE)).hasMessageContaining("problem.en.md:2");
    }
}
