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
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the manual's examples in a shell, as its reader would. Those that start juez through a launcher are slow. */
class DocumentationTest {
    private static final String ENGLISH_TUTORIAL = "docs/setter/first-problem.md";
    private static final String SPANISH_TUTORIAL = "docs/setter/first-problem.es.md";
    private static final String ENGLISH_README = "README.md";
    private static final String SPANISH_README = "README.es.md";
    private static final String LIBRARY_PAGE = "docs/library.md";

    private static final Map<String, String> TUTORIAL_WORDS = Map.of(
            "segundo",
            "second",
            "es",
            "en",
            "FIN",
            "END",
            "precio",
            "price",
            "precios",
            "prices",
            "correcta",
            "right",
            "grupo",
            "class",
            "informe",
            "report",
            "notas",
            "grades");

    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    /** Each command starts a JVM, and most of its time goes to loading classes. */
    private static final String QUICK_JAVA = "\"$JAVA\" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData"
            + " -XX:-PrintWarnings -XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote";

    @TempDir
    Path folder;

    @BeforeEach
    void install() throws IOException {
        Needs.programs("sh", "python3");
        var launcher = CommandRun.write(
                folder.resolve("juez"), "#!/bin/sh\nexec " + QUICK_JAVA + " dev.juez.cli.Juez \"$@\"\n");
        assertThat(launcher.toFile().setExecutable(true)).isTrue();
    }

    private static String blocks(String page, String language) throws IOException {
        return Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(Files.readString(Checkout.path(page)))
                .results()
                .map(block -> block.group(1))
                .collect(Collectors.joining());
    }

    /** Lowers the count of cases in each problem that the script creates. */
    private static String withFewCases(String script) {
        return script.replaceAll(
                "(?m)^(?:\\./)?juez new (\\w+).*",
                "$0\nsed -i.old 's/^count: [0-9]*/count: 8/' $1/generators/tests.yaml");
    }

    private String run(String script) throws IOException, InterruptedException {
        var shell = new ProcessBuilder(
                        "sh",
                        "-ex",
                        CommandRun.write(folder.resolve("script"), script).toString())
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
        var output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }

    /** The English commands are the same, as the next test shows, so only the Spanish ones are run. */
    @Test
    @Tag("slow")
    void theTutorialGoesFromAStatementToGradesAndAPackage() throws IOException, InterruptedException {
        var output = run(withFewCases(blocks(SPANISH_TUTORIAL, "sh")));

        assertThat(Files.readAllLines(folder.resolve("notas.csv")).stream().skip(1))
                .map(row -> row.replaceFirst("(\\w+),.*,(\\d+),.*", "$1 $2"))
                .containsExactly("ana 10", "beto 0", "caro 0");
        assertThat(output).contains("+ echo Termina");
        assertThat(folder.resolve("segundo.zip")).isNotEmptyFile();
    }

    @Test
    void theTwoTutorialsDifferOnlyInNamesAndSentences() throws IOException {
        var translated = blocks(SPANISH_TUTORIAL, "sh").replace(" --lang es", "");
        for (var word : TUTORIAL_WORDS.entrySet()) {
            translated = translated.replaceAll("\\b" + word.getKey() + "\\b", word.getValue());
        }
        var sentence = "echo (['\"])\\p{Lu}[^'\"]*\\1";

        assertThat(translated.replaceAll(sentence, "echo"))
                .isEqualTo(blocks(ENGLISH_TUTORIAL, "sh").replaceAll(sentence, "echo"));
    }

    /** The Spanish README's commands differ only in names and comments, so only the English ones are run. */
    @Test
    @Tag("slow")
    void theReadmesCommandsWork() throws IOException, InterruptedException {
        Needs.programs("g++", "javac");
        copyWithFewCases("cases/cruise");
        var english = blocks(ENGLISH_README, "sh");
        UnaryOperator<String> shape = script ->
                script.replaceAll(" *#.*", "").replaceAll("\\bsuma?\\b", "P").replaceAll("\\w+\\.(html|csv)", "F");

        assertThat(shape.apply(blocks(SPANISH_README, "sh"))).isEqualTo(shape.apply(english));
        assertThat(run(withFewCases(english).replaceAll("(?m)^mvn .*", "")))
                .containsPattern("doubling.cpp +AC +100/100");
    }

    private void copyWithFewCases(String problem) throws IOException {
        var top = Checkout.path(problem);
        try (var files = Files.walk(top).filter(Files::isRegularFile)) {
            for (var file : files.toList()) {
                if (!file.getFileName().toString().matches("(?!00[1-3])\\d{3}-.*")) {
                    CommandRun.write(folder.resolve(problem).resolve(top.relativize(file)), Files.readString(file));
                }
            }
        }
    }

    @Test
    void theLibrarysExampleGeneratesAndGrades() throws IOException, InterruptedException {
        CommandRun.write(folder.resolve("Example.java"), blocks(LIBRARY_PAGE, "java"));
        CommandRun.write(folder.resolve("p/generators/input.spec"), "N: 1..4\n");
        CommandRun.write(folder.resolve("p/submissions/accepted/a.py"), "print(input())");
        CommandRun.write(folder.resolve("class/ana.py"), "print(min(3, int(input())))");

        assertThat(run(QUICK_JAVA + " Example.java p class")).endsWith("ana 7.5\n");
    }

    @Test
    void everyLinkInTheManualLeadsSomewhere() throws IOException {
        var link = Pattern.compile("]\\((?!https?:)([^)#]*)(?:#([^)]+))?\\)");
        var broken = new ArrayList<String>();
        try (var docs = Files.walk(Checkout.path("docs"));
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
