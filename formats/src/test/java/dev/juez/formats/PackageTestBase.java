package dev.juez.formats;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.juez.checker.Submission;
import dev.juez.files.BadInputException;
import dev.juez.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** What the tests of other judges' packages share: a folder, and programs of one line to grade against it. */
public abstract class PackageTestBase {

    public static final PackageScorer scorer = PackageScorer.SHARED;

    @TempDir
    public Path top;

    public PackageFixture folder;

    @BeforeAll
    public static void needCompilers() {
        Needs.programs("gcc", "g++", "python3");
    }

    @BeforeEach
    public void begin() {
        folder = new PackageFixture(top.resolve("double"));
    }

    /** Cases whose input is a number from 1, and whose answer is its double; {@code #} in a path is that number. */
    public void doubles(int from, int to, String input, String answer) throws IOException {
        for (int n = from; n <= to; n++) {
            folder.with(input.replace("#", "" + n), n + "\n").with(answer.replace("#", "" + n), 2 * n + "\n");
        }
    }

    /** The percentage earned by printing an expression of {@code n}. */
    public String earns(String printed) throws IOException {
        return earns("p.py", "n = int(input())\nprint(" + printed + ")\n");
    }

    public String earns(String name, String source) throws IOException {
        return earns(folder.root, name, source);
    }

    public String earns(Path problem, String name, String source) throws IOException {
        var file = Files.writeString(Files.createTempDirectory(top, "p").resolve(name), source);
        return scorer.scores(problem, List.of(new Submission("", name, file))).get(name);
    }

    public void assertRefused(String words) {
        assertThatThrownBy(() -> ProblemPackage.load(folder.root).testSet(scorer.judges, folder))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(words);
    }
}
