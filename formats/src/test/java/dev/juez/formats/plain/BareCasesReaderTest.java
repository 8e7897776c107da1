package dev.juez.formats.plain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.files.text.TextFiles;
import dev.juez.formats.PackageFixture;
import dev.juez.formats.PackageTestBase;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BareCasesReaderTest extends PackageTestBase {
    @ParameterizedTest
    @CsvSource({
        "I.#, O.#",
        "sum.in.#, sum.out.#",
        "input#.txt, output#.txt",
        "input/input#.txt, output/output#.txt",
        "in/#.txt, out/#.txt",
        "tests/#.in, tests/#.ans",
        "cases/#.in, cases/#.out",
        "#.in, #.sol",
        "#, #.a",
        "casos/Entrada_#.txt, casos/Salida_#.txt"
    })
    void casesArePairedUnderTheirUsualNames(String input, String answer) throws IOException {
        doubles(8, 11, input, answer);

        var set = folder.testSet();

        assertThat(set.id()).isEqualTo("double");
        assertThat(set.cases())
                .extracting(each -> TextFiles.read(each.input()) + TextFiles.read(each.answer()))
                .containsExactly("8\n16\n", "9\n18\n", "10\n20\n", "11\n22\n");

        folder.with(input.replace("#", "12"), "12\n");
        assertRefused("no answer");
    }

    @Test
    void usacosNameForAZipGivesItsFilesAndItsTime() throws IOException {
        folder = new PackageFixture(top.resolve("combo_bronze_nov13"));
        doubles(1, 2, "#.in", "#.out");

        assertThat(earns("p.py", "open('combo.out', 'w').write(str(2 * int(open('combo.in').read())))"))
                .isEqualTo("100");
        assertThat(folder.testSet().limits().time()).hasSeconds(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"check.cpp", "gen/GEN", "cor/correttore"})
    void theRemainsOfAPackageAreNeverIgnoredUnasked(String file) throws IOException {
        doubles(1, 2, "input/input#.txt", "output/output#.txt");
        folder.with(file, "");
        assertRefused(file);

        folder.with("judging.yaml", "compare: tokens");
        assertThat(earns("2")).isEqualTo("50");
    }
}
