package dev.juez.problem.solution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.juez.checker.JudgeOptions;
import dev.juez.files.Content;
import dev.juez.files.Progress;
import dev.juez.files.disk.TemporaryFolder;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.icpc.IcpcReader;
import dev.juez.generator.ReferenceTracer.Compared;
import dev.juez.problem.program.LocalJudgeProvider;
import dev.juez.problem.program.ProblemPrograms;
import dev.juez.testing.Needs;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TracedReferenceTest {
    /** One run stands for a whole search, which would start Node hundreds of times. */
    @Test
    void aJavaScriptReferenceReportsItsConstantsAndWhatItCompares(@TempDir Path root) throws IOException {
        Needs.programs("node");
        Files.writeString(root.resolve("problem.yaml"), "name: Difference\n");
        var source = Files.writeString(root.resolve("a.js"), """
                #!/usr/bin/env node
                const [a, b] = require("fs").readFileSync(0, "utf8").split(" ").map(Number);
                console.log(a - b === 54321 ? "rare" : "usual");
                """);
        var judges = new LocalJudgeProvider(JudgeOptions::defaults);
        try (var temporary = new TemporaryFolder();
                var programs = new ProblemPrograms(
                        new ProblemFolder(root, temporary), new IcpcReader(), judges, false, Progress.NONE)) {
            var tracer = TracedReference.of(source, programs, Progress.NONE);
            assertThat(tracer.constants()).containsExactly(new BigDecimal(54321));
            assertThat(tracer.trace(Content.of("10 3\n")).comparisons())
                    .extracting(Compared::line, Compared::left, Compared::right)
                    .contains(tuple(3, 7.0, 54321.0));
        }
    }
}
