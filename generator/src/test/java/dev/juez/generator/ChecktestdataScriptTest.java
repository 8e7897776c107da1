package dev.juez.generator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.testing.Checkout;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChecktestdataScriptTest {
    private static ChecktestdataScript of(String spec) {
        return ChecktestdataScript.of(SpecFixtures.spec(spec), Condition.ALWAYS);
    }

    @Test
    void aLayoutBecomesTheCommandsThatASetterWouldWrite() {
        var ctd = of(
                "N: 1..1000, x: -1..1 decimals 0..3|repeat N as i:|  p: 1..N, s: string(2) of [a-z]|  require p != i");

        assertThat(ctd.omissions()).isEmpty();
        assertThat(ctd.text().replaceAll("\\s+", " "))
                .isEqualTo("INT(1, 1000, n) SPACE IF(MATCH(\"-\")) FLOATP((-1), 1, 0, 3, x, FIXED) ASSERT(x < 0) "
                        + "ELSE FLOATP((-1), 1, 0, 3, x, FIXED) END NEWLINE REPI(i, n) INT(1, n, p) SPACE "
                        + "REGEX(\"[a-z]*\", s) ASSERT(STRLEN(s) == 2) NEWLINE # p != i ASSERT(p != (i + 1)) END EOF ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
        k: 0..5, a: k of 1..9                      ; IF((k > 0)) SPACE END
        N: 1..5|a: N of 1..9|require distinct(a)   ; INT(1, 9, a[i])
        N: 1..5|a: N of 1..9|require distinct(a)   ; ASSERT(UNIQUE(column))
        a: -9..9, b: 1..9|require a % b == 1       ; (((a % b) + b) % b) == 1
        repeat 1..9 until "0 0":|  p, q: 1..9      ; REGEX("(0 0\\n)?", end)
        s: string(1..9) of [a^-]                   ; REGEX("(-|\\\\^|[a])*", s)
        x: 0.1..0.25 decimals 2                    ; FLOATP(0.1 - 0.005, 0.25 + 0.005, 2, 2, x, FIXED)
        x: 0..1 decimals 1|require x != 0.25       ; ASSERT(x < 0.25 - 0.005 || x > 0.25 + 0.005)
        a: 3 of 0..1 decimals 1|require sorted(a)  ; ASSERT(previous < a[j] + 0.05)
        s: string(1..10^6) of [a^]                 ; REGEX("(\\\\^|[a]){0,255}", piece)
        s: text(1..10^6) of [a-z]                  ; REGEX("( ?[a-z]){0,255}", piece)
        """)
    void differencesBetweenTheLanguagesAreTranslated(String spec, String piece) {
        assertThat(of(spec).text()).contains(piece);
    }

    @Test
    void aSubtasksConditionIsCheckedLast() {
        var spec = SpecFixtures.spec("N: 1..1000, M: 1..500");

        assertThat(ChecktestdataScript.of(spec, SpecFixtures.where(spec, "N * M <= 100"))
                        .text())
                .endsWith("ASSERT((n * m) <= 100)\nEOF\n");
    }

    @Test
    void aConstraintThatCannotBeTranslatedIsLeftOutAndReported() {
        var ctd = of("x, y: 0..1 decimals 1|require x + y <= 0.3|require x <= y");

        assertThat(ctd.text()).contains("ASSERT(x < y + 0.05)").doesNotContain("ASSERT((x + y)");
        assertThat(ctd.omissions()).singleElement().asString().contains("input.spec:2", "x + y <= 0.3");
    }

    @Test
    void aConstraintOnWholeStringsIsLeftOutIfTheyAreReadInPieces() {
        var spec = "repeat 2:|  s: string(1..%d) of [ab]|require distinct(s)";

        assertThat(of(spec.formatted(5000)).omissions()).isEmpty();
        assertThat(of(spec.formatted(5001)).omissions())
                .singleElement()
                .asString()
                .contains("distinct(s)");
    }

    @Test
    void aLayoutThatNeedsBacktrackingLeavesOnlyACheckOfPlainText() {
        var ctd = of("either:|  a: 1..9|  b: 1..9, c: 1..9");

        assertThat(ctd.text()).isEqualTo(ChecktestdataScript.ANY_TEXT.text());
        assertThat(ctd.omissions()).singleElement().asString().contains("cannot follow");
    }

    @Test
    void theBundledProblemsAreTranslatedInFull() {
        for (var problem : List.of("cruise", "bolita", "getlucky")) {
            var spec = Spec.read(Checkout.path("cases/" + problem + "/generators/input.spec"));
            assertThat(ChecktestdataScript.of(spec, Condition.ALWAYS).omissions())
                    .isEmpty();
        }
    }
}
