package dev.juez.formats.inference;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.checker.Comparison.Spacing;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In these tables, {@code ;} parts cases, {@code >} an input from its answer, and {@code /} lines. */
class AnswerEvidenceTest {
    private static List<CaseExcerpt> cases(String text) {
        return Stream.of(text.replace('/', '\n').split(";", -1))
                .map(each -> each.split(">", -1))
                .map(parts -> new CaseExcerpt(parts[0] + "\n", parts[1] + "\n"))
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hola>HOLA | true
            a>A;b>B;Z>Z | true
            ÁRBOL>árbol;Sol>sol | true
            ana ruiz>Ana Ruiz;eva paz>Eva Paz | true
            foo_bar>fooBar;x>x | true
            abc>CBA;de>ED | true
            Hola>aloH;Ana>anA | true
            Hola Mundo>Krod Pxqgr | true
            hola>En capitales: HOLA;sol>En capitales: SOL | true
            ab>AB 2;cde>CDE 3;f>F 1;gh>GH 2;ijk>IJK 3 | true
            hola>HOLA 4;sol>SOL 3 | true
            ana ruiz>AR;eva paz sol>EPS | true
            Ana Ruiz>aruiz;Eva Paz>epaz | true
            97>a;65>A;98>b | true
            piedra papel>Gana Papel;tijera papel>Gana Tijera | false
            1 2>YES;3 4>NO | false
            no>NO;abc>NO;aba>YES;aa>YES | false
            Ana>Si;Luis>No;oso>SI | false
            Ana>Hola Ana;Luis>Hola Luis | false
            suma 3 4>Suma: 7;resta 3 4>Resta: -1 | false
            Marzo 21>Aries;Abril 25>Tauro;Enero 30>Acuario | false
            255>FF;10>A | false
            abc>cba | false
            """)
    void letterCaseCountsOnlyWhereItIsThePoint(String text, boolean counts) {
        assertThat(LetterCaseEvidence.isShownBy(cases(text))).isEqualTo(counts);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '2> */**;3>  */ **/***' | COLUMNS
            '1>*;3>*/* */* * *' | COLUMNS
            '3>###/# #/###' | COLUMNS
            '3>x/xx/xxx' | COLUMNS
            '3>A/BB/CCC' | COLUMNS
            '3>  1/ 121/12321' | COLUMNS
            'a   b  c>a b c' | COLUMNS
            '3>1/2 3/4 5 6' | LINES
            'uno dos>uno/dos' | LINES
            '1 2>3;3 4>7' | IGNORED
            '4>    1/    2/    4/    8/   16' | IGNORED
            '3>  1  2  3/  2  4  6/  3  6  9' | IGNORED
            '2>2 x 1 =  2/2 x 5 = 10' | IGNORED
            '2>YES/NO/YES' | IGNORED
            '2>A/B/C' | IGNORED
            '2>#.#/..#' | LINES
            '2 3/1 2 3/4 5 6>1 4/2 5/3 6' | LINES
            'hola>   hola;ab>    ab' | COLUMNS
            'ab>******/* ab */******' | COLUMNS
            '1 2>3/max 2/el menor 1' | IGNORED
            '3 1 2>1 2 3;1 2>1 2' | IGNORED
            '3>Total/-----/12 euros' | IGNORED
            '5>3/1 2/2 3/3 1' | IGNORED
            """)
    void spacingCountsOnlyWhereItIsThePoint(String text, Spacing spacing) {
        assertThat(SpacingEvidence.shownBy(cases(text))).isEqualTo(spacing);
    }
}
