package dev.juez.formats.cms;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.juez.checker.Comparison;
import dev.juez.checker.Comparison.Convention;
import dev.juez.checker.Setup;
import dev.juez.checker.Submission;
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
import java.util.Optional;

/** A task of CMS, in its italy_yaml format. It has no dependencies, so a subtask repeats the cases that it needs. */
public final class CmsWriter {
    private static final String JUDGE = "CMS";
    private static final String BUILD = "g++ -O2 -static -o check/checker check/checker.cpp";

    private final ExportSource original;
    private final UnsupportedFeatures unsupported;
    private final PackageFiles bundle = new PackageFiles();

    public CmsWriter(ExportSource original) {
        this.original = original;
        this.unsupported = new UnsupportedFeatures(original, JUDGE);
    }

    public PackageFiles write() {
        unsupported.refuseCaseExtras();
        unsupported.tellLanguages();
        unsupported.tellTotalTime();
        graders();
        var given = ExportGroup.of(original.set());
        boolean product =
                given.stream().anyMatch(part -> part.allowsPartial() && part.aggregation() == Aggregation.PRODUCT);
        checker(unsupported.isWhole(given, product ? Aggregation.PRODUCT : Aggregation.MIN));
        var secret = given.stream().filter(part -> !part.isSample()).toList();
        boolean sum = secret.size() == 1
                && secret.get(0).isSum()
                && secret.get(0).isEven()
                && secret.get(0).needs().isEmpty();
        var split = sum ? secret : ExportGroup.split(given, part -> true);
        var parts = split.stream()
                .map(part -> part.repeating(split, needed -> true))
                .toList();
        var cases = parts.stream().flatMap(part -> part.cases().stream()).toList();
        for (int i = 0; i < cases.size(); i++) {
            original.put(bundle, cases.get(i), "input/input" + i + ".txt", "output/output" + i + ".txt");
        }
        var samples = original.samples();
        for (int i = 0; i < samples.size(); i++) {
            original.put(bundle, samples.get(i), "att/input" + i + ".txt", "att/output" + i + ".txt");
        }
        var task = task(statements()).put("n_input", cases.size());
        if (sum) {
            task.put("total_value", original.set().maxScore());
        } else {
            var subtasks =
                    task.put("score_type", product ? "GroupMul" : "GroupMin").putArray("score_type_parameters");
            parts.forEach(part ->
                    subtasks.addArray().add(part.points()).add(part.cases().size()));
        }
        bundle.putYaml("task.yaml", task);
        for (var solution : original.extras().solutions()) {
            var name = ExportNames.legal(PathNames.of(solution.path()));
            if (solution.label().equals("accepted")
                    && Files.isRegularFile(solution.path())
                    && !name.matches("(grader|stub)\\..*")) {
                bundle.copy("sol/" + name, solution.path());
            }
        }
        return bundle;
    }

    private ObjectNode task(String language) {
        var set = original.set();
        var streams = set.setup().streams().filter(Setup.Streams::required).orElse(Setup.Streams.STANDARD);
        return SettingsDocuments.newMap()
                .put("name", original.code())
                .put("title", original.title(language))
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
    private void graders() {
        for (var supplied : original.set().setup().supplied().values()) {
            var names = supplied.code().files().keySet();
            if (names.stream().noneMatch(name -> name.startsWith("grader."))
                    || !names.stream().allMatch(name -> name.matches("grader\\.\\w+|[^/]*\\.h|[^/]*lib\\.pas"))
                    || !supplied.submissionName().matches("|" + original.code() + "\\.\\w+")) {
                throw unsupported.suppliedRefusal();
            }
            supplied.code().files().forEach((name, file) -> bundle.copy("sol/" + name, file));
        }
    }

    private void checker(boolean whole) {
        // This is how CMS compares when a task has no checker.
        if (BuiltInComparisons.named(original)
                .equals(Optional.of(Comparison.Named.of(Comparison.Rule.TOKENS_BY_LINE)))) {
            return;
        }

        var own = original.rules().stream()
                .filter(rule -> rule instanceof Comparison.Checker checker && checker.convention() == Convention.CMS)
                .map(rule -> ((Comparison.Checker) rule).code())
                .filter(code -> !whole
                        && SingleFileSource.onlySource(code).isEmpty()
                        && !code.main().contains("."))
                .flatMap(code -> Optional.ofNullable(code.files().get(code.main())).stream())
                .findFirst();
        if (own.isPresent()) {
            bundle.putExecutable("check/checker", Content.of(own.get()));
            return;
        }
        var adapter = CheckerAdapter.to(original, JUDGE, Convention.CMS, whole);
        bundle.put("check/checker." + adapter.extension(), adapter.source());
        if (adapter.extension().equals("py")) {
            bundle.putExecutable("check/checker", Content.of(adapter.source()));
            original.warn(Message.of("formats", "export.cms-python"));
            return;
        }
        executable(adapter)
                .ifPresentOrElse(
                        bytes -> bundle.putExecutable("check/checker", Content.of(bytes)),
                        () -> original.warn(Message.of("formats", "export.cms-build", BUILD)));
    }

    /** Only one for Linux that needs no library and holds no path of this machine. */
    private Optional<byte[]> executable(CheckerAdapter adapter) {
        var source = original.contents().temporary("checker.cpp", Content.of(adapter.source()));
        try {
            var built = original.judge().build(Submission.of(source)).command().get(0);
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

    /** CMS takes one PDF. Gives its language. */
    private String statements() {
        var statements = new ExportStatements(original);
        var languages = statements.languagesOrOne();
        for (var language : languages) {
            var pdf = statements.file(language, "pdf");
            if (pdf.isPresent()) {
                bundle.copy("statement/statement.pdf", pdf.get());
                return language;
            }
        }
        for (var language : languages) {
            bundle.put(
                    "statement/" + (language.equals(languages.get(0)) ? "statement" : language) + ".tex",
                    MarkdownToLatex.document(original.title(language), statements.withSamples(language)));
        }
        statements.attach(bundle, "statement", ExportStatements::isPicture);
        original.warn(Message.of("formats", "export.cms-pdf"));
        return languages.get(0);
    }
}
