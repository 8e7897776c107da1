package dev.juez.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.juez.files.Content;
import dev.juez.files.disk.AtomicFile;
import dev.juez.files.disk.FolderTrees;
import dev.juez.testing.Jvm;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Exceeds each documented limit on the size of an input, in one JVM with a small heap, and expects a refusal. */
@Tag("slow")
class InputLimitsTest {
    private static final String SPEC = "generators/input.spec";
    private static final String RECIPE = "generators/tests.yaml";
    private static final String GRADE = "grade ~ ~/a.sh --no-sandbox";

    /** A file that is past a limit, and what a command must say of it. In the command, {@code ~} is the problem. */
    private record OversizedInput(String file, Content content, String command, String refusal) {}

    private static List<OversizedInput> table() {
        return List.of(
                text("problem.yaml", "#".repeat(5 << 20), GRADE, "larger than 4 MiB"),
                text("problem.yaml", "keywords: [" + "a,".repeat(260_000) + "]", GRADE, "more than 250000 values"),
                text("problem.yaml", "keywords: " + "[".repeat(5000), GRADE, "more than 50 deep"),
                text("problem.yaml", "keywords: [&a [1]" + ", *a".repeat(1001) + "]", GRADE, "more than 1000 times"),
                text("problem.yaml", "limits: {time_limit: 601}", GRADE, "600"),
                text("problem.yaml", "limits: {memory: 2000000}", GRADE, "1048576"),
                text(RECIPE, "count: 1001", "generate ~", "to 1000"),
                text(RECIPE, "subtasks:\n" + numbered("- {name: s#, points: 1}\n", 100), "generate ~", "99 subtasks"),
                text(
                        RECIPE,
                        "cases:\n" + numbered("- {name: c#, count: 1000, where: N > 1}\n", 6),
                        "generate ~",
                        "5000 cases"),
                spec("require N > 0\n".repeat(500), "500 lines"),
                spec("require N > " + "0".repeat(4000), "4000 characters"),
                spec(numbered("v#: 0..1\n", 200), "200 variables"),
                spec("a: " + "1 of ".repeat(9) + "0..1", "8 deep"),
                spec("require 0 < N" + "+N".repeat(200), "200 operands"),
                spec("require 0 < " + "(".repeat(25) + "N" + ")".repeat(25), "24 deep"),
                spec("a: 0..10^(10^9)", "200,000 digits"),
                spec("a: 0..1 decimals 31", "30"),
                spec("a: 10^8 of 0..1", "30000000 values"),
                text("a.c", "", "validate ~ ~/../huge.in", "2 GiB"),
                text("r.csv", "name\n" + "Ana\n".repeat(50_000), GRADE + " --roster ~/r.csv", "50000 rows"),
                text("r.csv", "name" + ",".repeat(3_000_000), GRADE + " --roster ~/r.csv", "1000000 cells"),
                text("r.json", "[".repeat(100_000), "report ~/r.json", "not a report"),
                text("a.c", "/".repeat(5 << 20), "grade ~ ~/a.c --no-sandbox", "4 MiB a file"),
                text("a.c", "", "grade ~ ~/../many", "100000 files"),
                text("a.c", "", "grade ~/../many ~/a.sh", "100000 files"),
                text("a.c", "", "harden ~ ~/../many", "100000 files"),
                download(zip(200_001, "#.c", out -> {}), "200000 files"),
                download(zip(2, "s#/a.zip", zip(5001, "#.c", out -> {})), "5000 / 256 MiB"),
                download(nested(6), "inside more than 4 others"),
                download(zip(1, "ana/a.c", out -> out.write(new byte[33 << 20])), "too large"),
                download(zip(1, "ana/" + "d/".repeat(41) + "a.c", Content.of("int a;")), "path"));
    }

    private static OversizedInput text(String file, String text, String command, String refusal) {
        return new OversizedInput(file, Content.of(text), command, refusal);
    }

    private static OversizedInput spec(String more, String refusal) {
        return text(SPEC, "N: 1..9\n" + more, "generate ~", refusal);
    }

    private static OversizedInput download(Content zip, String refusal) {
        return new OversizedInput("class.zip", zip, "grade ~ ~/class.zip --no-sandbox", refusal);
    }

    private static String numbered(String line, int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> line.replace("#", "" + i))
                .collect(Collectors.joining());
    }

    private static Content nested(int depth) {
        return depth == 1 ? zip(1, "a.c", Content.of("int a;")) : zip(1, "ana.zip", nested(depth - 1));
    }

    private static Content zip(int entries, String name, Content each) {
        return out -> {
            var zip = new ZipOutputStream(out);
            for (int i = 0; i < entries; i++) {
                zip.putNextEntry(new ZipEntry(name.replace("#", "" + i)));
                each.writeTo(zip);
            }
            zip.finish();
        };
    }

    /** Runs each argument as a command, and ends what it printed with a NUL. */
    public static void main(String[] commands) {
        for (var command : commands) {
            var run = CommandRun.of((Object[]) command.split("\t", -1));
            System.out.print(run.out() + run.err() + '\0');
        }
        System.out.flush();
    }

    @Test
    void pastEachLimitThereIsARefusalThatNamesIt(@TempDir Path folder) throws IOException {
        var many = Files.createDirectory(folder.resolve("many"));
        for (int i = 0; i <= 100_000; i++) {
            var file = many.resolve(i + ".in");
            // A link is much cheaper than a file, but one file can have only so many.
            var unused = i % 1000 == 0
                    ? Files.createFile(file)
                    : Files.createLink(file, many.resolve(i / 1000 * 1000 + ".in"));
        }
        try (var huge = new RandomAccessFile(folder.resolve("huge.in").toFile(), "rw")) {
            huge.setLength(3L << 30);
        }
        var table = table();
        var commands = new ArrayList<String>();
        for (var oversizedInput : table) {
            var problem = folder.resolve("p" + commands.size());
            CommandRun.write(problem.resolve(SPEC), "N: 1..9\n");
            for (var file : List.of("data/secret/1.in", "data/secret/1.ans", "submissions/accepted/a", "a.sh")) {
                CommandRun.write(problem.resolve(file), file.contains("data") ? "1\n" : "#!/bin/sh\necho 1\n");
            }
            if (oversizedInput.file().equals(SPEC)) {
                FolderTrees.delete(problem.resolve("data"));
            }
            AtomicFile.write(problem.resolve(oversizedInput.file()), oversizedInput.content());
            commands.add(oversizedInput.command().replace(' ', '\t').replace("~", problem.toString()));
        }
        var process = new ProcessBuilder(Jvm.command(List.of("-Xmx192m"), InputLimitsTest.class, commands.toArray()))
                .redirectErrorStream(true)
                .start();
        var outputs = new String(process.getInputStream().readAllBytes(), UTF_8)
                .replace(folder.toString(), "")
                .split("\0", -1);
        SoftAssertions.assertSoftly(softly -> IntStream.range(0, table.size())
                .forEach(
                        i -> softly.assertThat(outputs[i]).contains(table.get(i).refusal())));
    }
}
