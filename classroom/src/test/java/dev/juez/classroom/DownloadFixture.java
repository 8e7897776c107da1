package dev.juez.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.juez.checker.JudgeOptions;
import dev.juez.checker.LanguageTable;
import dev.juez.checker.LocalJudge;
import dev.juez.files.Message;
import dev.juez.files.Progress;
import dev.juez.files.path.PathNames;
import dev.juez.problem.Overrides;
import dev.juez.problem.Problem;
import dev.juez.testing.Needs;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes two small problems and downloads of programs for them, and grades the downloads with a real judge. */
final class DownloadFixture {
    static final String SUM = "a, b = map(int, input().split())\nprint(a + b)\n";
    static final String PRODUCT = "a, b = map(int, input().split())\nprint(a * b)\n";
    static final String WRONG = "print(-1)\n";

    private static final Map<String, String> CONTENTS = Map.of(
            "+", SUM,
            "*", PRODUCT,
            "!", WRONG,
            "?", "Hola\n" + SUM,
            "^", "<body><h1>Tarea 1: Ana Ruiz</h1>\n<div>\n  <p>" + SUM.replace("\n", "<br>") + "</p>\n</div></body>");

    /** Shared by all the tests, since finding the toolchains costs more than grading. It closes when the JVM ends. */
    private static final LocalJudge JUDGE = LocalJudge.open(JudgeOptions.defaults()
            .trusting()
            .withCache(Optional.of(Path.of(System.getenv("XDG_CACHE_HOME"), "juez"))));

    final Path folder;
    final List<String> warnings = new ArrayList<>();
    Optional<Roster> roster = Optional.empty();
    Optional<String> pattern = Optional.empty();
    List<FileMap.Line> map = List.of();

    DownloadFixture(Path folder) throws IOException {
        Needs.programs("python3");
        this.folder = folder;
        for (var each : List.of("suma,Suma de dos,7,5", "producto,El árbol,12,6")) {
            var parts = each.split(",", -1);
            write("p/" + parts[0] + "/problem.yaml", "name: {es: " + parts[1] + "}\nlimits: {time_limit: 2}\n");
            write("p/" + parts[0] + "/data/sample/1.in", "3 4\n");
            write("p/" + parts[0] + "/data/sample/1.ans", parts[2]);
            write("p/" + parts[0] + "/data/secret/1.in", "2 3\n");
            write("p/" + parts[0] + "/data/secret/1.ans", parts[3]);
        }
    }

    Path write(String name, String text) throws IOException {
        return write(name, text.getBytes(UTF_8));
    }

    Path write(String name, byte[] bytes) throws IOException {
        var file = PathNames.resolve(folder, name);
        Files.createDirectories(file.getParent());
        return Files.write(file, bytes);
    }

    /** Sets the roster from alternating file names and contents. */
    void rosters(String... lists) throws IOException {
        var paths = new ArrayList<Path>();
        for (int i = 0; i < lists.length; i += 2) {
            paths.add(write(lists[i], lists[i + 1]));
        }
        roster = Optional.of(Roster.read(paths));
    }

    /** A Moodle zip of submissions such as {@code Ana_101+}, whose last character is explained at {@link #files}. */
    Path moodle(String name, String deliveries) throws IOException {
        return write(name, zip(files(deliveries.replaceAll("(?<=\\d)(?=[+*!])", "_assignsubmission_file/a.py"))));
    }

    /** A zip from alternating names and contents. A content is text or bytes. */
    static byte[] zip(Object... entries) throws IOException {
        return zipIn(UTF_8, entries);
    }

    /**
     * Zip entries from a list of names. The last character of each name is a key of {@link #CONTENTS}, and not part of
     * the name.
     */
    static Object[] files(String names) {
        return Stream.of(names.split(", ", -1))
                .flatMap(name -> Stream.of(
                        name.substring(0, name.length() - 1), CONTENTS.get(name.substring(name.length() - 1))))
                .toArray();
    }

    static byte[] zipIn(Charset names, Object... entries) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes, names)) {
            for (int i = 0; i < entries.length; i += 2) {
                zip.putNextEntry(new ZipEntry((String) entries[i]));
                zip.write(
                        entries[i + 1] instanceof byte[] raw
                                ? raw
                                : entries[i + 1].toString().getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }

    Gradebook grade(String problems, Object... entries) throws IOException {
        return grade(problems, List.of(write("entregas.zip", zip(entries))));
    }

    Gradebook grade(String problems, List<Path> paths) {
        var options = new Classwork.Options(LanguageTable.builtIn(), Overrides.NONE, roster, pattern, map, false);
        var progress = new Progress() {
            @Override
            public void begin(Message stage, long steps) {}

            @Override
            public void advance(long steps) {}

            @Override
            public void warn(Message warning) {
                warnings.add(warning.toString());
            }
        };
        try (var work = new Classwork(Problem.findIn(folder.resolve(problems)), paths, options, progress)) {
            return Gradebook.of(work.grade(JUDGE));
        }
    }

    /** For each student: the name, the id if any, and the grade or its gap for each problem. */
    static List<String> rows(Gradebook book) {
        return book.standings().stream()
                .map(row -> row.student().name()
                        + (row.student().id() == null ? "" : "#" + row.student().id())
                        + row.grades().stream()
                                .map(grade -> " "
                                        + grade.points()
                                                .map(BigDecimal::toPlainString)
                                                .orElseGet(() -> grade.gap()
                                                        .orElseThrow()
                                                        .name())
                                        + (grade.late() ? "L" : ""))
                                .collect(Collectors.joining()))
                .toList();
    }

    /** The files that were not graded, each with its reason's code. */
    static List<String> refusals(Gradebook book) {
        return book.report().submissions().stream()
                .filter(entry -> entry.score() == null)
                .map(entry -> entry.file() + " " + entry.reason().code())
                .toList();
    }
}
