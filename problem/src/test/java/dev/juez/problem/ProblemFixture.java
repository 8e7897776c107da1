package dev.juez.problem;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.checker.JudgeOptions;
import dev.juez.checker.TestSet;
import dev.juez.files.Message;
import dev.juez.files.Progress;
import dev.juez.files.disk.TemporaryFolder;
import dev.juez.files.text.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A folder that a test fills with files, and the warnings that reading it gave. */
final class ProblemFixture implements Progress {
    /** One cache for all the tests, so that a program that several of them have is built once. */
    private static final JudgeOptions OPTIONS =
            JudgeOptions.defaults().withCache(Optional.of(new TemporaryFolder().newPath()));

    final Path root;
    final List<String> warnings = Collections.synchronizedList(new ArrayList<>());

    ProblemFixture(Path root) {
        this.root = root;
    }

    ProblemFixture with(String path, String text) throws IOException {
        Files.createDirectories(root.resolve(path).getParent());
        Files.writeString(root.resolve(path), text);
        return this;
    }

    ProblemFixture withCase(String name) throws IOException {
        return with(name + ".in", "1\n").with(name + ".ans", "1\n");
    }

    Problem load() {
        return Problem.load(root).buildingWith(() -> OPTIONS);
    }

    TestSet testSet() {
        return load().testSet(this);
    }

    Generation generate() {
        return load().generate(OptionalLong.empty(), this);
    }

    Validation validate() {
        return load().validate(this);
    }

    Verification verify() {
        return load().verify(this);
    }

    Generation previewGenerate() {
        return load().previewGenerate(OptionalLong.empty(), this);
    }

    void assertEachSubtaskCountsTheCasesThatMeetIt() {
        var set = testSet();
        var valid = validate().valid();
        for (var group : set.groups()) {
            if (group.name().equals("sample")) {
                continue;
            }
            var name = group.name().replaceFirst(".*-", "");
            var counted = set.groups().stream()
                    .filter(other -> other.equals(group) || group.requires().contains(other.name()))
                    .flatMap(other -> other.cases().stream())
                    .map(each -> TextFiles.read(each.input()));
            var meeting = valid.stream()
                    .filter(each -> !each.input().startsWith(root.resolve("data/sample")))
                    .filter(each -> each.subtasks().contains(name))
                    .map(each -> TextFiles.read(each.input()));
            assertThat(counted.collect(Collectors.toSet())).isEqualTo(meeting.collect(Collectors.toSet()));
        }
    }

    /** Every file's text by its path, and every folder's path. */
    Map<String, String> snapshot() throws IOException {
        var snapshot = new TreeMap<String, String>();
        try (var paths = Files.walk(root)) {
            for (var path : paths.toList()) {
                snapshot.put(root.relativize(path).toString(), Files.isDirectory(path) ? "" : Files.readString(path));
            }
        }
        return snapshot;
    }

    @Override
    public void begin(Message stage, long steps) {}

    @Override
    public void advance(long steps) {}

    @Override
    public void warn(Message warning) {
        warnings.add(warning.toString());
    }
}
