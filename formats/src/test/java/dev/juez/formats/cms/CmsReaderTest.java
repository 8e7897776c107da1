package dev.juez.formats.cms;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.formats.PackageTestBase;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CmsReaderTest extends PackageTestBase {
    private static final String STANDARD = "name: twice\ntime_limit: 1\ninfile: ''\noutfile:\n";

    private void task(String text) throws IOException {
        doubles(0, 3, "input/input#.txt", "output/output#.txt");
        folder.with("task.yaml", text);
    }

    @Test
    void genCountsTheCasesOfEachSubtask() throws IOException {
        task(STANDARD);
        folder.with("gen/GEN", "# a note\n#ST: 0\n#COPY: testo/1.txt\n\n# ST: 30\n1 2 # a case\n#ST:70\n3\n4\n");

        assertThat(earns("2 * n * (n != 3)")).isEqualTo("30");
        assertThat(earns("2 * n + (n == 0)")).isEqualTo("100");
        assertThat(earns("'', 2 * n, sep='\\n'")).isEqualTo("0");
    }

    @Test
    void withNoWordOfItsStreamsATaskUsesFiles() throws IOException {
        task("nome_breve: twice\ntimeout: 1\nn_input: 4\ntotal_value: 200\n");

        assertThat(folder.testSet().maxScore()).isEqualByComparingTo("200");
        assertThat(earns("p.py", "open('output.txt', 'w').write(open('input.txt').read())"))
                .isEqualTo("25");
        assertThat(earns("p.py", "print(0)")).isEqualTo("0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GroupMin | [[40, 1], [60, 3]]             | 70
            GroupMul | [[40, 1], [60, 3]]             | 55
            GroupMin | [[40, "00[01]"], [60, "003"]]  | 70
            Sum      | 5                              | 75
            """)
    void aCheckersOutcomesAreScoredByTheType(String type, String parameters, String expected) throws IOException {
        task(STANDARD + "n_input: 4\nscore_type: " + type + "\nscore_type_parameters: " + parameters);
        folder.with(
                "check/checker",
                "#!/bin/sh\nread a <$2\nread b <$3\nif [ $a = $b ]; then echo 1.0; else echo 0.5; fi\n");

        assertThat(earns("2 * n * (n < 2)")).isEqualTo(expected);
    }

    @Test
    void eachLanguageHasItsGraderAndOthersAreNotAllowed() throws IOException {
        task(STANDARD + "n_input: 4");
        folder.with("sol/twice.h", "int twice(int);")
                .with(
                        "sol/grader.c",
                        "#include <stdio.h>\n#include \"twice.h\"\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", twice(n)); }")
                .with("sol/grader.py", "from twice import twice\nprint(twice(int(input())))");

        assertThat(earns("ana.c", "#include \"twice.h\"\nint twice(int n) { return n * n; }"))
                .isEqualTo("50");
        assertThat(earns("ana.py", "def twice(n): return n + n")).isEqualTo("100");
        assertThat(folder.testSet().setup().languages()).containsExactly("c", "python");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            n_input: 4, output_only_testcases: 1                                   | x                 | output_only
            n_input: 4                                                             | check/manager.cpp | Communication
            n_input: 5                                                             | x                 | input/input4.txt
            n_input: 4, score_type: GroupThreshold, score_type_parameters: [[1, 4, 1]] | x             | GroupThreshold
            """)
    void whatCannotBeHonouredIsRefusedByName(String keys, String file, String words) throws IOException {
        task("{" + keys + "}");
        folder.with(file, "");

        assertRefused(words);
    }

    @Test
    void subtasksNeedNoCountWhereGenGivesIt() throws IOException {
        task(STANDARD + "score_type: GroupMin\nscore_type_parameters: [[30, 2], [70, 2]]");
        folder.with("gen/GEN", "1\n2\n3\n4\n");

        assertThat(earns("2 * n * (n != 3)")).isEqualTo("30");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            score_type: GroupMin, score_type_parameters: [[30, 2], [70, 2]] | n_input: 4
            score_type: GroupMul                                            | score_type_parameters
            score_type_parameters: [[30, 2], [70, 2]]                       | score_type
            n_input: 5                                                      | gen/GEN has 4 cases
            """)
    void scoringThatGenWouldOverrideIsRefused(String keys, String words) throws IOException {
        task("{" + keys + "}");
        folder.with("gen/GEN", "#ST: 50\n1\n2\n#ST: 50\n3\n4\n");

        assertRefused(words);
    }
}
