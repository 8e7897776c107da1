package dev.juez.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.testing.Checkout;
import dev.juez.testing.Needs;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Follows the manual, in a shell, as its reader would. */
class ManualTest {
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    @TempDir
    Path folder;

    @BeforeEach
    void install() throws IOException {
        Needs.programs("sh", "python3");
        var launcher = Invocation.write(
                folder.resolve("juez"),
                "#!/bin/sh\nexec \"$JAVA\" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC dev.juez.cli.Juez \"$@\"\n");
        assertThat(launcher.toFile().setExecutable(true)).isTrue();
    }

    private static String blocks(String page, String language) throws IOException {
        return Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(Files.readString(Checkout.path(page)))
                .results()
                .map(block -> block.group(1))
                .collect(Collectors.joining());
    }

    private String run(String script) throws IOException, InterruptedException {
        var shell = new ProcessBuilder(
                        "sh",
                        "-ex",
                        Invocation.write(folder.resolve("script"), script).toString())
                .directory(folder.toFile())
                .redirectErrorStream(true);
        shell.environment()
                .putAll(Map.of(
                        "JAVA",
                        JAVA,
                        "CLASSPATH",
                        System.getProperty("java.class.path"),
                        "JUEZ_LANG",
                        "en",
                        "PATH",
                        folder + File.pathSeparator + System.getenv("PATH")));
        var process = shell.start();
        var said = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(said).isZero();
        return said;
    }

    @ParameterizedTest
    @CsvSource({"setter/first-problem.md,grades.csv,second.zip", "setter/first-problem.es.md,notas.csv,segundo.zip"})
    void theTutorialGoesFromAStatementToGradesAndAPackage(String page, String grades, String zip)
            throws IOException, InterruptedException {
        var said = run(blocks("docs/" + page, "sh"));

        assertThat(Files.readAllLines(folder.resolve(grades)).stream().skip(1))
                .map(row -> row.replaceFirst("(\\w+),.*,(\\d+),.*", "$1 $2"))
                .containsExactly("ana 10", "beto 0", "caro 0");
        assertThat(said).contains("+ echo " + (page.contains(".es.") ? "Termina" : "It exits"));
        assertThat(folder.resolve(zip)).isNotEmptyFile();
    }

    /** The Spanish one differs only in names and comments, so the English one is run for both. */
    @Test
    void theReadmesCommandsWork() throws IOException, InterruptedException {
        Needs.programs("g++", "javac");
        copyWithFewCases("cases/cruise");
        var english = blocks("README.md", "sh");
        UnaryOperator<String> shape = script ->
                script.replaceAll(" *#.*", "").replaceAll("\\bsuma?\\b", "P").replaceAll("\\w+\\.(html|csv)", "F");

        assertThat(shape.apply(blocks("README.es.md", "sh"))).isEqualTo(shape.apply(english));
        assertThat(run(english.replaceAll("(?m)^mvn .*", ""))).containsPattern("doubling.cpp +AC +100/100");
    }

    private void copyWithFewCases(String problem) throws IOException {
        var top = Checkout.path(problem);
        try (var files = Files.walk(top).filter(Files::isRegularFile)) {
            for (var file : files.toList()) {
                if (!file.getFileName().toString().matches("(?!00[1-3])\\d{3}-.*")) {
                    Invocation.write(folder.resolve(problem).resolve(top.relativize(file)), Files.readString(file));
                }
            }
        }
    }

    @Test
    void theLibrarysExampleGeneratesAndGrades() throws IOException, InterruptedException {
        Invocation.write(folder.resolve("Example.java"), blocks("docs/library.md", "java"));
        Invocation.write(folder.resolve("p/generators/input.spec"), "N: 1..4\n");
        Invocation.write(folder.resolve("p/submissions/accepted/a.py"), "print(input())");
        Invocation.write(folder.resolve("class/ana.py"), "print(min(3, int(input())))");

        assertThat(run("\"$JAVA\" Example.java p class")).endsWith("ana 7.5\n");
    }

    @Test
    void everyLinkInTheManualLeadsSomewhere() throws IOException {
        var link = Pattern.compile("]\\((?!https?:)([^)#]*)(?:#([^)]+))?\\)");
        var broken = new ArrayList<String>();
        try (var docs = Files.list(Checkout.path("docs"));
                var top = Files.list(Checkout.path(""))) {
            for (var page : Stream.concat(docs, top)
                    .filter(file -> file.toString().endsWith(".md"))
                    .toList()) {
                for (var found : link.matcher(Files.readString(page).replaceAll("(?s)```.*?```|`[^`\n]*`", ""))
                        .results()
                        .toList()) {
                    var target = found.group(1).isEmpty() ? page : page.resolveSibling(found.group(1));
                    if (!Files.exists(target)
                            || (found.group(2) != null && !anchors(target).contains(found.group(2)))) {
                        broken.add(page.getFileName() + " " + found.group());
                    }
                }
            }
        }
        assertThat(broken).isEmpty();
    }

    private static List<String> anchors(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.startsWith("#"))
                .map(line -> line.replaceFirst("#+ ", "")
                        .toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\p{L}\\d _-]", "")
                        .replace(' ', '-'))
                .toList();
    }
}
