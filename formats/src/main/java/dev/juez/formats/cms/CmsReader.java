package dev.juez.formats.cms;

import dev.juez.checker.Code;
import dev.juez.checker.Comparison;
import dev.juez.checker.Comparison.Named;
import dev.juez.checker.Comparison.Rule;
import dev.juez.checker.Exercise;
import dev.juez.checker.Limits;
import dev.juez.checker.Setup;
import dev.juez.checker.TestSet;
import dev.juez.checker.TestSet.Case;
import dev.juez.files.Place;
import dev.juez.files.Progress;
import dev.juez.files.path.PathNames;
import dev.juez.files.yaml.YamlValue;
import dev.juez.formats.folder.FolderListing;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.judge.JudgeProvider;
import dev.juez.formats.reading.PackageContents;
import dev.juez.formats.reading.PackageExtras;
import dev.juez.formats.reading.PackageReader;
import dev.juez.formats.reading.TestSetAssembly;
import dev.juez.formats.settings.SettingValues;
import dev.juez.formats.settings.UnsupportedSettings;
import dev.juez.formats.statement.StatementLanguages;
import dev.juez.source.language.OtherJudgeSetting;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads a CMS task in the italy_yaml format. */
public final class CmsReader implements PackageReader {
    /** The limits of a task that states none, which on CMS means unlimited. */
    private static final Limits AMPLE = new Limits(Duration.ofSeconds(10), 2048L << 20, 1024L << 20);

    @Override
    public boolean recognises(Path root) {
        return settings(root).isPresent();
    }

    /** The task's settings file. Older contests keep it beside the task's folder. */
    private static Optional<Path> settings(Path root) {
        var whole = PathNames.absolute(root);
        return Optional.of(root.resolve("task.yaml"))
                .filter(Files::isRegularFile)
                .or(() -> Optional.of(whole.resolveSibling(PathNames.nameOf(whole) + ".yaml"))
                        .filter(file -> Files.isRegularFile(file) && Files.exists(root.resolve("input/input0.txt"))));
    }

    private static YamlValue task(ProblemFolder folder) {
        return YamlValue.read(settings(folder.root()).orElseThrow());
    }

    private static Optional<YamlValue> either(YamlValue task, String english, String italian) {
        return task.find(english).or(() -> task.find(italian));
    }

    @Override
    public TestSet read(ProblemFolder folder, JudgeProvider judges, Progress progress) {
        var contents = new PackageContents(folder);
        var task = task(folder);
        UnsupportedSettings.refuseKeys(task, "output_only_testcases", "output_optional_testcases");
        Stream.of("check", "cor")
                .flatMap(place ->
                        FolderListing.entriesIn(folder.root().resolve(place), name -> name.matches("manager(\\..*)?"))
                                .stream())
                .findFirst()
                .ifPresent(manager -> {
                    throw PackageContents.unsupported("Communication", Place.of(manager));
                });
        var scoring = new CmsScoring(task, contents.firstFile("gen/GEN"));
        var rule = comparison(contents);
        var cases = IntStream.range(0, scoring.count())
                .mapToObj(i -> new Case(
                        String.format(Locale.ROOT, "%03d", i),
                        contents.file("input/input" + i + ".txt", scoring.place()),
                        contents.file("output/output" + i + ".txt", scoring.place()),
                        rule))
                .toList();
        var time = either(task, "time_limit", "timeout").map(SettingValues::time);
        var memory = either(task, "memory_limit", "memlimit").map(value -> value.integer(1, 1 << 20) << 20);
        var limits = new Limits(time.orElse(AMPLE.time()), memory.orElse(AMPLE.memoryBytes()), AMPLE.outputBytes());
        var set =
                TestSetAssembly.assemble(folder, limits, setup(contents, task), scoring.groups(cases), scoring.place());
        if (time.isEmpty() && !set.setup().exercise().outputOnly()) {
            TestSetAssembly.warnOfAssumedLimits(folder, set, progress);
        }
        return set;
    }

    /** A source is preferred to the executable, which may be for another machine. */
    private static Comparison comparison(PackageContents contents) {
        return Stream.of(".cpp", ".cc", ".c", ".py", "")
                .flatMap(end -> contents.firstFile("check/checker" + end, "cor/correttore" + end).stream())
                .findFirst()
                .or(() -> Stream.of("check", "cor")
                        .flatMap(place -> FolderListing.entriesIn(
                                contents.root().resolve(place), name -> name.matches("(checker|correttore)\\..*"))
                                .stream())
                        .findFirst())
                .<Comparison>map(file -> TestSetAssembly.checker(
                        Comparison.Convention.CMS, contents.program(file), List.of(), BigDecimal.ONE))
                .orElse(Named.of(Rule.TOKENS_BY_LINE));
    }

    /** The language's id for each extension of a grader. */
    private static Map<String, String> graderLanguages() {
        var languages = new TreeMap<String, String>();
        OtherJudgeSetting.CMS_GRADER_EXTENSION
                .byLanguage()
                .forEach((id, extensions) -> languages.put(extensions.get(0), id));
        return languages;
    }

    private static Setup setup(PackageContents contents, YamlValue task) {
        if (task.find("output_only").map(YamlValue::flag).orElse(false)) {
            return Setup.PLAIN.with(Exercise.PROGRAM.withOutputOnly(true));
        }
        var name = either(task, "name", "nome_breve")
                .map(YamlValue::text)
                .filter(text -> text.matches("[\\w-]+"))
                .orElse("task");
        var headers = new TreeMap<String, Path>();
        FolderListing.entriesIn(contents.root().resolve("sol"), file -> file.matches(".*(\\.h|lib\\.pas)"))
                .forEach(file -> headers.put(PathNames.nameOf(file), file));
        var supplied = new TreeMap<String, Setup.Supplied>();
        graderLanguages()
                .forEach((extension, language) -> contents.firstFile("sol/grader." + extension)
                        .ifPresent(grader -> {
                            var files = extension.matches("c|cpp|pas") ? headers : Map.<String, Path>of();
                            var code = new Code(PathNames.nameOf(grader), files).with(PathNames.nameOf(grader), grader);
                            supplied.put(language, new Setup.Supplied(code, name + "." + extension));
                        }));
        var languages = List.copyOf(supplied.keySet());
        if (supplied.isEmpty() && !headers.isEmpty()) {
            Stream.of("c", "cpp")
                    .forEach(language -> supplied.put(language, new Setup.Supplied(new Code("", headers), "")));
        }
        var streams = TestSetAssembly.streamFiles(
                stream(task, "infile", "input.txt"), stream(task, "outfile", "output.txt"), true, task.place());
        return new Setup(
                Optional.of(streams), supplied, languages, Optional.empty(), Optional.empty(), false, Exercise.PROGRAM);
    }

    /** A key left empty stands for the standard stream, and a missing one for a file. */
    private static String stream(YamlValue task, String key, String usual) {
        return task.entries().containsKey(key)
                ? task.find(key).map(YamlValue::text).orElse("")
                : usual;
    }

    private static String language(YamlValue task) {
        return task.find("primary_language")
                .map(YamlValue::text)
                .filter(code -> code.matches("[\\w-]+"))
                .orElse("it");
    }

    @Override
    public PackageExtras extras(ProblemFolder folder) {
        var contents = new PackageContents(folder);
        var language = language(task(folder));
        var statements = new ArrayList<PackageExtras.Statement>();
        for (var format : List.of("pdf", "md", "tex")) {
            contents.firstFile("statement/statement." + format, "testo/testo." + format)
                    .ifPresent(file -> statements.add(new PackageExtras.Statement(language, format, file)));
            for (var place : List.of("statement", "testo")) {
                for (var file :
                        FolderListing.entriesIn(folder.root().resolve(place), name -> name.endsWith("." + format))) {
                    StatementLanguages.codeOf(PathNames.stem(file))
                            .ifPresent(code -> statements.add(new PackageExtras.Statement(code, format, file)));
                }
            }
        }
        var solutions = FolderListing.entriesIn(
                        folder.root().resolve("sol"), name -> !name.matches("(grader|stub|template).*|.*lib\\.pas"))
                .stream()
                .filter(file -> graderLanguages().containsKey(PathNames.extension(file)))
                .map(file -> new PackageExtras.Solution(
                        PathNames.stem(file).matches("sol|soluzione|solution") ? "accepted" : "other", file))
                .toList();
        var samples =
                FolderListing.entriesIn(folder.root().resolve("att"), name -> name.matches(".*input\\d+\\.txt"))
                        .stream()
                        .flatMap(input -> contents
                                .firstFile(
                                        "att/" + PathNames.nameOf(input).replaceFirst("input(?=\\d+\\.txt$)", "output"))
                                .stream()
                                .map(answer ->
                                        new Case("sample/" + PathNames.stem(input), input, answer, Comparison.DEFAULT)))
                        .toList();
        var pictures = new TreeMap<String, Path>();
        for (var place :
                List.of(folder.root().resolve("statement"), folder.root().resolve("testo"))) {
            FolderListing.beneath(place).stream()
                    .filter(file -> PathNames.extension(file).matches("png|jpe?g|gif|svg"))
                    .forEach(file -> pictures.putIfAbsent(FolderListing.relative(place, file), file));
        }
        return new PackageExtras(statements, pictures, solutions, samples);
    }

    @Override
    public Map<String, String> title(ProblemFolder folder) {
        var task = task(folder);
        return either(task, "title", "nome")
                .map(title -> Map.of(language(task), title.text()))
                .orElse(Map.of());
    }
}
