package dev.juez.problem.template;

import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.disk.FolderTrees;
import dev.juez.files.path.PathNames;
import dev.juez.files.text.TextFiles;
import dev.juez.problem.ProblemKind;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes a new problem folder, whole or not at all. */
public final class ProblemTemplate {
    private static final Pattern SLOT = Pattern.compile("«([\\w-]+)»");
    private static final List<String> SHARED_FILES = List.of("problem.yaml", "generators/tests.schema.json");

    /** The example programs come in the first of these languages whose tool is installed. */
    private static final List<Map.Entry<String, String>> TOOLS =
            List.of(Map.entry("python3", "py"), Map.entry("g++", "cpp"), Map.entry("javac", "java"));

    private final Path folder;
    private final Locale locale;
    private final ProblemKind kind;

    public ProblemTemplate(Path folder, Locale locale, ProblemKind kind) {
        this.kind = kind;
        this.folder = folder;
        this.locale = locale;
    }

    /**
     * The files that it wrote, by their paths in the folder.
     *
     * @param searchPath the folders in which compilers and interpreters are looked for
     */
    public List<String> write(List<Path> searchPath) {
        var extension = TOOLS.stream()
                .filter(tool -> searchPath.stream()
                        .anyMatch(place -> Stream.of("", ".exe")
                                .anyMatch(suffix -> Files.isExecutable(place.resolve(tool.getKey() + suffix)))))
                .findFirst()
                .orElse(TOOLS.get(0))
                .getValue();
        var files = new LinkedHashMap<String, Content>();
        SHARED_FILES.forEach(name -> files.put(name, contentOf(name.replaceAll(".*/", ""))));
        var resources = kind == ProblemKind.CONTEST
                ? "program"
                : kind.name().toLowerCase(Locale.ROOT).replace('_', '-');
        ownFiles(extension)
                .forEach(name -> files.put(filled(name), contentOf(resources + "/" + name.replaceAll("[«»]", ""))));
        FolderTrees.create(folder, files);
        return List.copyOf(files.keySet());
    }

    /** The paths of this kind's files. The resource of each has the same path, without the marks of its slots. */
    private List<String> ownFiles(String extension) {
        // The statement of the unit tests is a resource for each language; the others are filled in from messages.
        var statement =
                "statement/problem." + (kind == ProblemKind.UNIT_TESTS ? filled("«language»") : "«language»") + ".md";
        var settings = "generators/tests.yaml";
        var spec = "generators/input.spec";
        var right = "submissions/accepted/«right»." + extension;
        return switch (kind) {
            case PROGRAM, CONTEST ->
                List.of(
                        statement,
                        spec,
                        settings,
                        "data/sample/1.in",
                        "data/sample/1.ans",
                        right,
                        "submissions/wrong_answer/«wrong»." + extension);
            case FUNCTION ->
                List.of(statement, spec, settings, right, "submissions/wrong_answer/«function-wrong»." + extension);
            case UNIT_TESTS ->
                extension.equals("py")
                        ? List.of(
                                statement,
                                settings,
                                "unit_tests/test_grades.py",
                                "unit_tests/GradesTest.java",
                                "submissions/accepted/grades.py",
                                "submissions/accepted/Grades.java",
                                "submissions/wrong_answer/above_the_mark.py")
                        : List.of(
                                statement, settings, "unit_tests/GradesTest.java", "submissions/accepted/Grades.java");
        };
    }

    private Content contentOf(String resource) {
        return Content.of(filled(TextFiles.resource(ProblemTemplate.class, resource)));
    }

    private String rule() {
        return kind == ProblemKind.CONTEST ? "strict" : "lenient";
    }

    private String filled(String text) {
        return SLOT.matcher(text)
                .replaceAll(slot -> Matcher.quoteReplacement(
                        switch (slot.group(1)) {
                            case "rule" -> rule();
                            case "rule-comment" ->
                                Message.of("problem", "template.rule-" + rule()).in(locale);
                            case "uuid" -> UUID.randomUUID().toString();
                            case "title" ->
                                "'"
                                        + PathNames.nameOf(folder)
                                                .replaceAll("\\p{C}", " ")
                                                .replace("'", "''") + "'";
                            default ->
                                Message.of("problem", "template." + slot.group(1))
                                        .in(locale);
                        }));
    }
}
