package dev.juez.problem;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GeneratedSetUpgradeTest {
    @TempDir
    Path root;

    @Test
    void aSetFromEarlierRulesIsToldApartFromAChangedProblem() throws IOException {
        var problem = SumProblem.problem(root)
                .with("generators/input.spec", "N: 1..3\na: N of 1..9\n")
                .with("generators/tests.yaml", "count: 1\n");
        problem.generate();
        var manifest = root.resolve("generators/generated.yaml");
        var earlier = Files.readString(manifest).replaceFirst("rules_version: .*\n", "");
        Files.writeString(manifest, earlier);
        assertThat(problem.previewGenerate().wasUpToDate()).isTrue();

        Files.writeString(manifest, earlier.replace("en: \"", "en: \"earlier "));
        assertThat(problem.previewGenerate().generatorChanged()).isTrue();

        problem.with("generators/tests.yaml", "count: 2\n");
        assertThat(problem.previewGenerate().generatorChanged()).isFalse();
    }
}
