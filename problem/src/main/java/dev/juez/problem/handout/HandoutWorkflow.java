package dev.juez.problem.handout;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.juez.checker.Code;
import dev.juez.checker.Comparison;
import dev.juez.checker.Setup;
import dev.juez.checker.TestSet;
import dev.juez.checker.UnitTests;
import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.Progress;
import dev.juez.files.disk.AtomicFile;
import dev.juez.files.disk.TemporaryFolder;
import dev.juez.files.path.PathNames;
import dev.juez.formats.ProblemPackage;
import dev.juez.formats.export.ExportGroup;
import dev.juez.formats.export.ExportSource;
import dev.juez.formats.export.PackageFiles;
import dev.juez.formats.export.ValidatorScripts;
import dev.juez.formats.folder.FolderListing;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.icpc.IcpcReader;
import dev.juez.formats.judge.JudgeProvider;
import dev.juez.formats.reading.PackageExtras;
import dev.juez.formats.settings.OutputSpecSetting;
import dev.juez.problem.SheetFormat;
import dev.juez.problem.sheet.Sheet;
import dev.juez.problem.sheet.SheetDocument;
import dev.juez.source.language.LanguageCatalog;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the zip that students get: the statement, the starter code, and a problem that has only the samples. */
public final class HandoutWorkflow {
    private static final List<String> STARTER_FOLDERS = List.of("starter", "attachments");

    private final ProblemPackage problem;
    private final ProblemFolder folder;
    private final JudgeProvider judges;
    private final Locale locale;
    private final Progress progress;
    private final PackageExtras extras;
    private final PublicFiles publicFiles;
    private final PackageFiles files = new PackageFiles();

    public HandoutWorkflow(ProblemPackage problem, JudgeProvider judges, Locale locale, Progress progress) {
        this.problem = problem;
        this.folder = problem.folder();
        this.judges = judges;
        this.locale = locale;
        this.progress = new DistinctWarnings(progress);
        extras = problem.reader().extras(folder);
        publicFiles = new PublicFiles(folder, extras);
    }

    public void write(Path zip) {
        if (PathNames.absolute(zip).equals(PathNames.absolute(problem.given()))) {
            throw new BadInputException(Place.of(zip), Message.of("formats", "export.over-itself"));
        }
        var set = OutputSpecSetting.translated(folder, problem.testSet(judges, progress));
        if (set.setup().exercise().outputOnly() || set.setup().exercise().multiPass()) {
            throw new BadInputException(Place.of(problem.given()), Message.of("problem", "handout.other-kind"));
        }
        var settings = HandoutSettings.rules(set);
        if (set.setup().exercise().unitTests().isPresent()) {
            addUnitTests(set);
        } else {
            addSamples(set, settings);
        }
        files.putYaml("generators/tests.yaml", settings);
        files.putYaml("problem.yaml", HandoutSettings.problem(set));
        files.put(ProblemFolder.HANDOUT_MARK, "# " + text("handout.mark") + "\n");
        addStatement();
        addStarterCode();
        addInstructions(set);
        AtomicFile.write(zip, checkedZip(set));
    }

    private void addUnitTests(TestSet set) {
        new ShownUnitTests(folder, set, publicFiles, progress).addTo(files);
        set.setup().supplied().forEach((language, supplied) -> {
            requirePublicAndWarn(List.of(supplied.code()));
            files.copy("include/" + language, supplied.code());
        });
    }

    private void addSamples(TestSet set, ObjectNode settings) {
        var samples = sourceOf(set).samples();
        if (samples.isEmpty()) {
            throw new BadInputException(Place.of(problem.given()), Message.of("problem", "handout.no-samples"));
        }
        for (var each : samples) {
            publicFiles.require(each.input());
            publicFiles.require(each.answer());
        }
        var checkers = samples.stream()
                .flatMap(each -> Comparison.checkersOf(each.comparison()).stream())
                .map(Comparison.Checker::code);
        requirePublicAndWarn(
                Stream.concat(checkers, set.setup().supplied().values().stream().map(Setup.Supplied::code))
                        .toList());
        var group = new TestSet.Group(ExportGroup.SAMPLE, samples, BigDecimal.ZERO, TestSet.Aggregation.SUM, List.of());
        new HandoutCases(sourceOf(set.withGroups(List.of(group))), publicFiles, files).add(settings);
    }

    /** The source is used only to list and copy cases. It opens no judge, and so needs no closing. */
    private ExportSource sourceOf(TestSet set) {
        return new ExportSource(folder, problem.reader(), set, () -> ValidatorScripts.NONE, judges, progress);
    }

    /** The samples cannot be judged without these programs. The teacher is told, since they may reveal a solution. */
    private void requirePublicAndWarn(List<Code> programs) {
        var own = programs.stream()
                .flatMap(code -> code.files().values().stream())
                .filter(file -> PathNames.absolute(file).startsWith(PathNames.absolute(folder.root())))
                .distinct()
                .toList();
        own.forEach(publicFiles::require);
        if (!own.isEmpty()) {
            progress.warn(Message.of(
                    "problem",
                    "handout.programs",
                    own.stream().map(folder::relative).toList()));
        }
    }

    private void addStatement() {
        var name = text("handout.statement-name") + ".";
        var statements = extras.statements().stream()
                .filter(each -> each.file().toFile().length() > 0)
                .sorted(Comparator.comparing(each -> !each.language().startsWith(language())))
                .toList();
        statements.forEach(each -> publicFiles.require(each.file()));
        if (statements.isEmpty()) {
            progress.warn(Message.of("problem", "handout.no-statement", language()));
        } else if (statements.stream().allMatch(each -> each.format().equals("pdf"))) {
            files.copy(name + "pdf", statements.get(0).file());
        } else {
            addSheets(name);
        }
    }

    private void addSheets(String name) {
        // A sheet copies the text of these files into itself.
        Stream.concat(extras.attachments().values().stream(), FolderListing.beneath(folder.samples()).stream())
                .filter(file -> PathNames.extension(file).matches("svg|statement|interaction"))
                .forEach(publicFiles::require);
        var sheet =
                problem.withErrorsInZip(() -> Sheet.read(problem, judges, Locale.forLanguageTag(language()), progress));
        files.put(name + "html", SheetDocument.single(sheet, SheetFormat.HTML, progress));
        try {
            files.put(name + "pdf", SheetDocument.single(sheet, SheetFormat.PDF, progress));
        } catch (BadInputException e) {
            progress.warn(Message.of("problem", "handout.no-pdf", e.reason()));
        }
    }

    private String language() {
        return locale.getLanguage().equals("es") ? "es" : "en";
    }

    private void addStarterCode() {
        for (var name : STARTER_FOLDERS) {
            for (var file : publicFiles.beneath(folder.root().resolve(name))) {
                publicFiles
                        .objectionTo(file)
                        .ifPresentOrElse(
                                objection -> progress.warn(Message.of("problem", "handout.left-out", objection)),
                                () -> files.copy(folder.relative(file), file));
            }
        }
    }

    /** The command is the same in every shell, and needs no sandbox, which Windows and macOS lack. */
    private void addInstructions(TestSet set) {
        var starter = publicFiles.beneath(folder.root().resolve("starter")).stream()
                .filter(file -> LanguageCatalog.builtIn().forFile(file).isPresent())
                .map(folder::relative)
                .filter(name -> files.has(name) && name.matches("[\\w./-]+"))
                .findFirst();
        var title = set.title().getOrDefault(language(), set.id());
        var program = starter.orElse(text("handout.program-name"));
        files.put(
                text("handout.readme-name"),
                text("handout.readme", title, program).replace("\n", "\r\n") + "\r\n");
    }

    /** Reads the handout as a student's juez will, and refuses one that is broken or still has a secret test. */
    private Content checkedZip(TestSet set) {
        var copy = PathNames.resolve(folder.temporary().newPath(), set.id());
        try {
            files.writeInto(copy);
        } catch (IOException e) {
            throw TemporaryFolder.writeFailure(e);
        }
        List<TestSet.Case> cases;
        try {
            cases = new IcpcReader()
                    .read(new ProblemFolder(copy, folder.temporary()), judges, Progress.NONE)
                    .cases();
        } catch (BadInputException e) {
            throw new BadInputException(Place.of(problem.given()), Message.of("problem", "handout.broken", e.reason()));
        }
        var names = set.cases().stream().map(TestSet.Case::name).collect(Collectors.toSet());
        for (var each : cases) {
            var secretName = each.name().replaceFirst("^" + UnitTests.SHOWN, UnitTests.SECRET);
            if (!each.sample() && names.contains(secretName) && !names.contains(each.name())) {
                throw new BadInputException(
                        Place.of(folder.unitTests()), Message.of("problem", "handout.secret-stays", secretName));
            }
        }
        var wrapped = new PackageFiles();
        wrapped.copy(set.id(), copy);
        return wrapped.zip();
    }

    private String text(String key, Object... arguments) {
        return Message.of("problem", key, arguments).in(locale);
    }
}
