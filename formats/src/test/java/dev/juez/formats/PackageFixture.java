package dev.juez.formats;

import dev.juez.checker.TestSet;
import dev.juez.files.Message;
import dev.juez.files.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A folder that a test fills with files, and the warnings that reading it gave. */
public final class PackageFixture implements Progress {
    public final Path root;
    public final List<String> warnings = Collections.synchronizedList(new ArrayList<>());

    public PackageFixture(Path root) {
        this.root = root;
    }

    public PackageFixture with(String path, String text) throws IOException {
        Files.createDirectories(root.resolve(path).getParent());
        Files.writeString(root.resolve(path), text);
        return this;
    }

    public PackageFixture withCase(String name) throws IOException {
        return with(name + ".in", "1\n").with(name + ".ans", "1\n");
    }

    public TestSet testSet() {
        return ProblemPackage.load(root).testSet(FixedJudgeProvider.DEFAULT, this);
    }

    /** Every file's text by its path, and every folder's path. */
    public Map<String, String> snapshot() throws IOException {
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
