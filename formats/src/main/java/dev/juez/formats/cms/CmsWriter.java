package dev.juez.formats.cms;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.juez.checker.Comparison;
import dev.juez.checker.Comparison.Convention;
import dev.juez.checker.Setup;
import dev.juez.checker.Submission;
import dev.juez.checker.TestSet;
import dev.juez.checker.TestSet.Aggregation;
import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.path.PathNames;
import dev.juez.formats.export.BuiltInComparisons;
import dev.juez.formats.export.CheckerAdapter;
import dev.juez.formats.export.ExportGroup;
import dev.juez.formats.export.ExportNames;
import dev.juez.formats.export.ExportSource;
import dev.juez.formats.export.ExportStatements;
import dev.juez.formats.export.PackageFiles;
import dev.juez.formats.export.SettingsDocuments;
import dev.juez.formats.export.SingleFileSource;
import dev.juez.formats.export.UnsupportedFeatures;
import dev.juez.formats.statement.MarkdownToLatex;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Writes a CMS task in the italy_yaml format. CMS has no dependencies, so a subtask repeats the cases that it requires.
 */
public final class CmsWriter {
    private static final String JUDGE = "CMS";
    private static final String BUILD = "g++ -O2 -static -o check/checker check/checker.cpp";

    private final ExportSource problem;
    private final UnsupportedFeatures unsupported;
    private final PackageFiles packageFiles = new PackageFiles();

    public CmsWriter(ExportSource problem) {
        this.problem = problem;
        this.unsupported = new UnsupportedFeatures(problem, JUDGE);
    }

    public PackageFiles write() {
        unsupported.refuseCaseExtras();
        unsupported.warnOfLanguages();
        unsupported.warnOfTotalTime();
        addGraders();
        var given = ExportGroup.of(problem.testSet());
        boolean product =
                given.stream().anyMatch(group -> group.allowsPartial() && group.aggregation() == Aggregation.PRODUCT);
        addChecker(unsupported.checkAllOrNothing(given, product ? Aggregation.PRODUCT : Aggregation.MIN));
        var secret = given.stream().filter(group -> !group.isSample()).toList();
        boolean sum = secret.size() == 1
                && secret.get(0).isSum()
                && secret.get(0).hasEqualWeights()
                && secret.get(0).requires().isEmpty();
        var split = sum ? secret : ExportGroup.split(given, group -> true);
        var groups = split.stream()
                .map(group -> group.withRequiredCases(split, needed -> true))
                .toList();
        var cases = groups.stream().flatMap(group -> group.cases().stream()).toList();
        addCasesAndSamples(cases);
        var task = task(addStatements()).put("n_input", cases.size());
        if (sum) {
            task.put("total_value", problem.testSet().maxScore());
        } else {
            var subtasks =
                    task.put("score_type", product ? "GroupMul" : "GroupMin").putArray("score_type_parameters");
            groups.forEach(group ->
                    subtasks.addArray().add(group.points()).add(group.cases().size()));
        }
        packageFiles.putYaml("task.yaml", task);
        addSolutions();
        return packageFiles;
    }

    private void addCasesAndSamples(List<TestSet.Case> cases) {
        for (int i = 0; i < cases.size(); i++) {
            problem.putCase(packageFiles, cases.get(i), "input/input" + i + ".txt", "output/output" + i + ".txt");
        }
        var samples = problem.samples();
        for (int i = 0; i < samples.size(); i++) {
            problem.putCase(packageFiles, samples.get(i), "att/input" + i + ".txt", "att/output" + i + ".txt");
        }
    }

    private void addSolutions() {
        for (var solution : problem.extras().solutions()) {
            var name = ExportNames.legalFileName(PathNames.nameOf(solution.path()));
            if (solution.label().equals("accepted")
                    && Files.isRegularFile(solution.path())
                    && !name.matches("(grader|stub)\\..*")) {
                packageFiles.copy("sol/" + name, solution.path());
            }
        }
    }

    private ObjectNode task(String language) {
        var set = problem.testSet();
        var streams = set.setup().streams().filter(Setup.Streams::required).orElse(Setup.Streams.STANDARD);
        return SettingsDocuments.newMap()
                .put("name", problem.shortName())
                .put("title", problem.title(language))
                .put("primary_language", language)
                .put("time_limit", ExportNames.seconds(set.limits().time()))
                .put("memory_limit", ExportNames.mebibytes(set.limits().memoryBytes()))
                .put("infile", streams.input())
                .put("outfile", streams.output())
                .put("public_testcases", "all")
                .put("token_mode", "disabled")
                .put("score_mode", "max")
                .put("score_precision", 2);
    }

    /** CMS compiles a submission with {@code grader} in its language, and with the headers. */
    private void addGraders() {
        for (var supplied : problem.testSet().setup().supplied().values()) {
            var names = supplied.code().files().keySet();
            if (names.stream().noneMatch(name -> name.startsWith("grader."))
                    || !names.stream().allMatch(name -> name.matches("grader\\.\\w+|[^/]*\\.h|[^/]*lib\\.pas"))
                    || !supplied.submissionName().matches("|" + problem.shortName() + "\\.\\w+")) {
                throw unsupported.suppliedRefusal();
            }
            supplied.code().files().forEach((name, file) -> packageFiles.copy("sol/" + name, file));
        }
    }

    private void addChecker(boolean whole) {
        // This is how CMS compares when a task has no checker.
        if (BuiltInComparisons.named(problem)
                .equals(Optional.of(Comparison.Named.of(Comparison.Rule.TOKENS_BY_LINE)))) {
            return;
        }

        var own = problem.comparisons().stream()
                .filter(rule -> rule instanceof Comparison.Checker checker && checker.convention() == Convention.CMS)
                .map(rule -> ((Comparison.Checker) rule).code())
                .filter(code -> !whole
                        && SingleFileSource.onlySource(code).isEmpty()
                        && !code.main().contains("."))
                .flatMap(code -> Optional.ofNullable(code.files().get(code.main())).stream())
                .findFirst();
        if (own.isPresent()) {
            packageFiles.putExecutable("check/checker", Content.of(own.get()));
            return;
        }
        var adapter = CheckerAdapter.adapt(problem, JUDGE, Convention.CMS, whole);
        packageFiles.put("check/checker." + adapter.extension(), adapter.source());
        if (adapter.extension().equals("py")) {
            packageFiles.putExecutable("check/checker", Content.of(adapter.source()));
            problem.warn(Message.of("formats", "export.cms-python"));
            return;
        }
        executable(adapter)
                .ifPresentOrElse(
                        bytes -> packageFiles.putExecutable("check/checker", Content.of(bytes)),
                        () -> problem.warn(Message.of("formats", "export.cms-build", BUILD)));
    }

    /**
     * The compiled checker, if it is a Linux executable that needs no C++ library and holds no path of this machine.
     */
    private Optional<byte[]> executable(CheckerAdapter adapter) {
        var source = problem.contents().temporaryFile("checker.cpp", Content.of(adapter.source()));
        try {
            var built = problem.judge().build(Submission.of(source)).command().get(0);
            var bytes = Files.readAllBytes(Path.of(built));
            var text = new String(bytes, ISO_8859_1);
            boolean fits = text.startsWith("\177ELF")
                    && !text.contains("libstdc++.so")
                    && !text.contains(Path.of(built, "../..").normalize().toString());
            return fits ? Optional.of(bytes) : Optional.empty();
        } catch (BadInputException | IOException e) {
            return Optional.empty();
        }
    }

    /** Adds the one PDF that CMS takes, or else LaTeX sources. Returns the main statement's language. */
    private String addStatements() {
        var statements = new ExportStatements(problem);
        var languages = statements.languagesOrOne();
        for (var language : languages) {
            var pdf = statements.file(language, "pdf");
            if (pdf.isPresent()) {
                packageFiles.copy("statement/statement.pdf", pdf.get());
                return language;
            }
        }
        for (var language : languages) {
            packageFiles.put(
                    "statement/" + (language.equals(languages.get(0)) ? "statement" : language) + ".tex",
                    MarkdownToLatex.document(problem.title(language), statements.withSamples(language)));
        }
        statements.attach(packageFiles, "statement", ExportStatements::isPicture);
        problem.warn(Message.of("formats", "export.cms-pdf"));
        return languages.get(0);
    }
}
