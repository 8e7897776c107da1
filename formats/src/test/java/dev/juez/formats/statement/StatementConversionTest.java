package dev.juez.formats.statement;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatementConversionTest {
    private static String lines(String text) {
        return text.replace('¶', '\n');
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '¬', textBlock = """
        50% of a_b & $a_i * b_i \\lt 5$ ¦ 50\\% of a\\_b \\& $a_i * b_i < 5$
        **Sí** or *no*, for \\$3        ¦ \\textbf{Sí} or \\emph{no}, for \\$3
        `a_b --$x$`                     ¦ \\texttt{a\\_b -{}-\\$x\\$}
        ¬## In¶### Deep¬                ¦ \\section*{In}¶¶\\subsection*{Deep}
        $$¶a_1¶$$                       ¦ \\[¶a_1¶\\]
        ```py¶# a_b¶¶```                ¦ \\begin{verbatim}¶# a_b¶¶\\end{verbatim}
        - a¶  1. b¶- c                  ¦ \\begin{itemize}¶\\item a¶¶\\begin{enumerate}¶\\item b¶\\end{enumerate}¶\\item c¶\\end{itemize}
        | a | b |¶|--|--:|¶| $|s|$ | 2 | ¦ \\begin{center}¶\\begin{tabular}{|l|r|}¶\\hline¶a & b \\\\ \\hline¶$|s|$ & 2 \\\\ \\hline¶\\end{tabular}¶\\end{center}
        $$¶a¶=¶- b¶$$                   ¦ \\[¶a¶=¶- b¶\\]
        *a $b*c$ **d***, 5$             ¦ \\emph{a $b*c$ \\textbf{d}}, 5\\$
        > a<br>`x|y` <b>                ¦ \\begin{quote}¶a\\newline¶\\texttt{x\\textbar{}y} \\textless{}b\\textgreater{}¶\\end{quote}
        ![a map](map.png)               ¦ \\begin{center}\\includegraphics[width=0.6\\textwidth]{map.png}\\end{center}
        """)
    void markdownBecomesLatex(String markdown, String latex) {
        assertThat(MarkdownToLatex.of(new MarkdownStatement(lines(markdown)))).isEqualTo(lines(latex) + "\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '¬', textBlock = """
        \\problemname{A}¶\\textbf{B}~$a~\\textbf{b}$ % note      ¦ **B** $a~\\textbf{b}$
        \\begin{problem}{A}{in}{out}¶B¶\\InputFile¶\\t{C}¶\\end{problem} ¦ B¶## INPUT¶¶`C`
        \\begin{itemize}\\item a \\item b\\end{itemize}          ¦ - a¶- b
        \\begin{tabular}{ll} a & b \\\\ \\hline 1 & 2\\end{tabular} ¦ | a | b |¶|---|---|¶| 1 | 2 |
        """)
    void latexBecomesMarkdown(String latex, String markdown) {
        assertThat(LatexToMarkdown.of(lines(latex), word -> word.toUpperCase(Locale.ROOT))
                        .text())
                .isEqualTo(lines(markdown) + "\n");
    }

    @Test
    void samplesGoWhereTheyAreAskedForAndTheRestLast() {
        var samples = List.of(new MarkdownStatement.Sample("1\n", "2"), new MarkdownStatement.Sample("$3\n", ""));

        assertThat(new MarkdownStatement("A\n{{nextsample}}\nB\n")
                        .withSamples(samples, "More", MarkdownStatement::asTable)
                        .text())
                .isEqualTo(lines("A¶||input¶1¶||output¶2¶||end¶B¶¶## More¶¶||input¶$3¶||output¶||end¶"));
    }

    @Test
    void omegaUpsTableBecomesAPlaceForSamplesAndKeepsItsNotes() {
        assertThat(MarkdownStatement.of(lines("# Ejemplo¶||input¶1¶||output¶2¶||description¶Uno más.¶||end¶"))
                        .text())
                .isEqualTo(lines("## Ejemplo¶{{remainingsamples}}¶¶Uno más.¶"));
    }

    @Test
    void dmojGetsTildesAroundMathsButNotInCode() {
        assertThat(new MarkdownStatement("$a$, `$b$`, $$c$$ and \\$4")
                        .withTildes()
                        .text())
                .isEqualTo("~a~, `$b$`, $$c$$ and \\$4");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '¬', textBlock = """
        *                   ¦ ¬a $b$ 😀 ¬ ¦ end*
        $                   ¦ ¬\\a b ¬    ¦ end$
        | a |¶|--|¶|        ¦ ¬a\\| ¬     ¦ end |
        ¬¬                  ¦ ¬- ¬        ¦ end
        ¬¬                  ¦ ¬> ¬        ¦ end
        ¬¬                  ¦ ¬*a **b ¬   ¦ end
        \\begin{itemize}\\item ¦ ¬ a 😀¬  ¦ end\\end{itemize}
        \\textbf{           ¦ ¬a {b} ¬    ¦ end}
        \\begin{problem}    ¦ {a}         ¦ end
        """)
    void noLengthOrDepthOverflowsTheStack(String start, String repeated, String end) {
        var text = lines(start + repeated.repeat(10_000) + end);

        assertThat(MarkdownToLatex.of(new MarkdownStatement(text))).contains("end");
        assertThat(new MarkdownStatement(text)
                        .withTildes()
                        .withoutSamples()
                        .withPictures(path -> path)
                        .text())
                .contains("end");
        assertThat(LatexToMarkdown.of(text, word -> word).text()).contains("end");
    }
}
