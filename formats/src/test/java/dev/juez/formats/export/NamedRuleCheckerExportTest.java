package dev.juez.formats.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.checker.Comparison;
import dev.juez.checker.Submission;
import dev.juez.checker.Verdict;
import dev.juez.formats.PackageFixture;
import dev.juez.formats.PackageFormats.ExportTarget;
import dev.juez.formats.PackageTestBase;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The checker that export writes for another judge's rule agrees with juez's own, on outputs that are nearly right. */
class NamedRuleCheckerExportTest extends PackageTestBase {
    private static final List<String> BITS =
            List.of("\n", "\n", " ", " ", "1", "1.004", "100", "100.5", "a", "A", "-", "nan");

    @Test
    void anExportedCheckerRulesAsJuezDoes() throws IOException {
        var random = new Random(7);
        var judging = new StringBuilder("cases:\n");
        int number = 100;
        for (var rule : Comparison.Rule.values()) {
            for (int i = 0; i < 25 && !rule.givesPart(); i++) {
                var bits = new ArrayList<>(
                        random.ints(5, 0, BITS.size()).mapToObj(BITS::get).toList());
                var answer = String.join("", bits) + "\n";
                switch (i % 4) {
                    case 0 -> Collections.swap(bits, random.nextInt(5), random.nextInt(5));
                    case 1 -> bits.add(random.nextInt(6), BITS.get(random.nextInt(4)));
                    case 2 -> bits.replaceAll(bit -> bit.equals("1") ? "1.004" : bit.equals("100") ? "100.5" : bit);
                    default -> bits.set(random.nextInt(5), BITS.get(random.nextInt(BITS.size())));
                }
                var output = String.join("", bits) + (random.nextInt(4) > 0 ? "\n" : "");
                folder.with(++number + ".in", number + "\n" + output).with(number + ".ans", answer);
                judging.append("  '%d': {compare: {rule: %s, numbers: [%s]}}\n"
                        .formatted(number, rule.name().replace('_', '-'), rule.isTolerant() ? "0.01" : ""));
            }
        }
        folder.with("judging.yaml", judging.toString());
        var source =
                "#include <stdio.h>\nint main() { int c; while (getchar() != 10); while ((c = getchar()) != EOF) putchar(c); }";
        var echo = Submission.of(Files.writeString(top.resolve("echo.c"), source));

        var verdicts = scorer.verdicts(folder.root, echo);

        assertThat(Collections.frequency(verdicts, Verdict.AC)).isBetween(number / 5, number * 3 / 5);
        assertThat(scorer.verdicts(scorer.export(folder.root, ExportTarget.CMS, new PackageFixture(top)), echo))
                .isEqualTo(verdicts);
    }
}
