package dev.juez.formats.polygon;

import dev.juez.checker.Code;
import dev.juez.checker.Exercise;
import dev.juez.checker.Limits;
import dev.juez.checker.Setup;
import dev.juez.checker.TestSet;
import dev.juez.files.Progress;
import dev.juez.files.path.PathNames;
import dev.juez.formats.folder.FolderListing;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.judge.JudgeProvider;
import dev.juez.formats.reading.MissingCaseGenerator;
import dev.juez.formats.reading.PackageContents;
import dev.juez.formats.reading.PackageExtras;
import dev.juez.formats.reading.PackageReader;
import dev.juez.formats.reading.TestSetAssembly;
import dev.juez.formats.statement.StatementLanguages;
import dev.juez.source.language.OtherJudgeSetting;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Reads a Polygon package. A standard package lacks its generated tests and its answers, so they are made here. */
public final class PolygonReader implements PackageReader {
    private static final String FILE = "problem.xml";
    private static final Map<String, String> FORMATS =
            Map.of("application/x-tex", "tex", "text/html", "html", "application/pdf", "pdf");

    @Override
    public boolean recognises(Path root) {
        return Files.isRegularFile(root.resolve(FILE));
    }

    @Override
    public TestSet read(ProblemFolder folder, JudgeProvider judges, Progress progress) {
        var contents = new PackageContents(folder);
        var problem = XmlElement.read(folder.root().resolve(FILE));
        var judged = problem.get("judging");
        if (!judged.attribute("run-count").matches("1?")) {
            throw PackageContents.unsupported("run-count", judged.place());
        }
        problem.find("assets/scorer").ifPresent(scorer -> {
            throw PackageContents.unsupported("scorer", scorer.place());
        });
        var testset = judged.all("testset").stream()
                .filter(each -> each.attribute("name").equals("tests"))
                .findFirst()
                .orElseGet(() -> judged.get("testset"));
        var limits = new Limits(
                Duration.ofMillis(testset.get("time-limit").count(600_000)),
                testset.get("memory-limit").count(1L << 40),
                256L << 20);
        var setup = setup(contents, problem);
        try (var missingCases = new MissingCaseGenerator(contents, judges, progress)) {
            var tests = new PolygonTests(contents, problem, testset, setup, missingCases).read();
            return TestSetAssembly.assemble(folder, limits, setup, PolygonGroups.of(tests, testset), testset.place());
        }
    }

    /** A resource for solutions is a grader or a header. */
    private static Setup setup(PackageContents contents, XmlElement problem) {
        var files = new TreeMap<String, Map<String, Path>>();
        for (var resource : problem.all("files/resources/file")) {
            if (resource.all("assets/asset").stream()
                    .noneMatch(asset -> asset.attribute("name").equals("solution"))) {
                continue;
            }
            var file = contents.file(resource.attribute("path"), resource.place());
            for (var type : resource.attribute("for-types").split(";", -1)) {
                var language = type.replaceFirst("[^a-z].*", "");
                files.computeIfAbsent(language.isEmpty() ? Setup.ANY_LANGUAGE : language, unseen -> new TreeMap<>())
                        .put(PathNames.nameOf(file), file);
            }
        }
        var supplied = new TreeMap<String, Setup.Supplied>();
        files.forEach((language, own) -> {
            var driver = own.keySet().stream()
                    .filter(name ->
                            OtherJudgeSetting.POLYGON_DRIVERS.languageWith(name).isPresent())
                    .findFirst();
            var submission = driver.flatMap(OtherJudgeSetting.POLYGON_DRIVERS::languageWith)
                    .flatMap(OtherJudgeSetting.POLYGON_SUBMISSION::valueFor);
            supplied.put(language, new Setup.Supplied(new Code(driver.orElse(""), own), submission.orElse("")));
        });
        var judged = problem.get("judging");
        var streams = TestSetAssembly.streamFiles(
                judged.attribute("input-file").replaceFirst("^stdin$", ""),
                judged.attribute("output-file").replaceFirst("^stdout$", ""),
                true,
                judged.place());
        return new Setup(
                Optional.of(streams), supplied, List.of(), Optional.empty(), Optional.empty(), false, Exercise.PROGRAM);
    }

    @Override
    public PackageExtras extras(ProblemFolder folder) {
        var contents = new PackageContents(folder);
        var problem = XmlElement.read(folder.root().resolve(FILE));
        var statements = new ArrayList<PackageExtras.Statement>();
        var attachments = new TreeMap<String, Path>();
        for (var statement : problem.all("statements/statement")) {
            var format = FORMATS.get(statement.attribute("type"));
            var code = StatementLanguages.codeOf(statement.attribute("language"));
            var file = contents.firstFile(statement.attribute("path"));
            if (format != null && code.isPresent() && file.isPresent()) {
                statements.add(new PackageExtras.Statement(code.get(), format, file.get()));
                FolderListing.entriesIn(
                                file.get().resolveSibling(""), name -> name.matches("(?i).*\\.(png|jpe?g|gif|svg)"))
                        .forEach(picture -> attachments.put(PathNames.nameOf(picture), picture));
            }
        }
        var solutions = new ArrayList<PackageExtras.Solution>();
        for (var solution : problem.all("assets/solutions/solution")) {
            var source = solution.get("source");
            label(solution.attribute("tag"))
                    .filter(label -> !source.attribute("type").matches("python\\.(pypy)?2.*"))
                    .ifPresent(label -> contents.firstFile(source.attribute("path"))
                            .ifPresent(file -> solutions.add(new PackageExtras.Solution(label, file))));
        }
        return new PackageExtras(statements, attachments, solutions, List.of());
    }

    /** The label for a solution's tag; empty for a program that may or may not pass. */
    private static Optional<String> label(String tag) {
        return switch (tag) {
            case "main", "accepted" -> Optional.of("accepted");
            case "wrong-answer", "presentation-error" -> Optional.of("wrong_answer");
            case "time-limit-exceeded" -> Optional.of("time_limit_exceeded");
            case "memory-limit-exceeded", "time-limit-exceeded-or-memory-limit-exceeded", "rejected" ->
                Optional.of("rejected");
            default -> Optional.empty();
        };
    }

    @Override
    public Map<String, String> title(ProblemFolder folder) {
        var titles = new TreeMap<String, String>();
        for (var name : XmlElement.read(folder.root().resolve(FILE)).all("names/name")) {
            StatementLanguages.codeOf(name.attribute("language"))
                    .ifPresent(code -> titles.put(code, name.attribute("value")));
        }
        return titles;
    }
}
