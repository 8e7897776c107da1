package dev.juez.problem.format.judges;

import dev.juez.checker.Code;
import dev.juez.checker.Comparison;
import dev.juez.checker.Comparison.Named;
import dev.juez.checker.Comparison.Rule;
import dev.juez.checker.JudgeOptions;
import dev.juez.checker.Limits;
import dev.juez.checker.Setup;
import dev.juez.checker.TestSet;
import dev.juez.checker.TestSet.Case;
import dev.juez.files.Names;
import dev.juez.files.Place;
import dev.juez.files.Progress;
import dev.juez.files.Yaml;
import dev.juez.problem.folder.Listing;
import dev.juez.problem.folder.ProblemFolder;
import dev.juez.problem.format.Extras;
import dev.juez.problem.format.Metadata;
import dev.juez.problem.format.PackageFormat;
import dev.juez.problem.format.Unsupported;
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
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A task of CMS in its italy_yaml format. */
public final class CmsPackage implements PackageFormat {
    /** For a task that sets no limit, which on CMS means none. */
    private static final Limits AMPLE = new Limits(Duration.ofSeconds(10), 2048L << 20, 1024L << 20);

    private static final Map<String, String> GRADERS =
            Map.of("c", "c", "cpp", "cpp", "java", "java", "py", "python", "rs", "rust", "pas", "pascal");

    @Override
    public boolean recognises(Path root) {
        return settings(root).isPresent();
    }

    /** An older contest keeps them beside the task's folder. */
    private static Optional<Path> settings(Path root) {
        var whole = Names.absolute(root);
        return Optional.of(root.resolve("task.yaml"))
                .filter(Files::isRegularFile)
                .or(() -> Optional.of(whole.resolveSibling(Names.of(whole) + ".yaml"))
                        .filter(file -> Files.isRegularFile(file) && Files.exists(root.resolve("input/input0.txt"))));
    }

    private static Yaml task(ProblemFolder folder) {
        return Yaml.read(settings(folder.root()).orElseThrow());
    }

    private static Optional<Yaml> either(Yaml task, String english, String italian) {
        return task.find(english).or(() -> task.find(italian));
    }

    @Override
    public TestSet read(ProblemFolder folder, Supplier<JudgeOptions> judging, Progress progress) {
        var contents = new Contents(folder);
        var task = task(folder);
        Unsupported.unless(task, "output_only", "false", "False", "no");
        Unsupported.keys(task, "output_only_testcases", "output_optional_testcases");
        Stream.of("check", "cor")
                .flatMap(place ->
                        Listing.entriesIn(folder.root().resolve(place), name -> name.matches("manager(\\..*)?"))
                                .stream())
                .findFirst()
                .ifPresent(manager -> {
                    throw Contents.unsupported("Communication", Place.of(manager));
                });
        var scoring = new CmsScoring(task, contents.any("gen/GEN"));
        var rule = rule(contents);
        var cases = IntStream.range(0, scoring.count())
                .mapToObj(i -> new Case(
                        String.format(Locale.ROOT, "%03d", i),
                        contents.file("input/input" + i + ".txt", scoring.place()),
                        contents.file("output/output" + i + ".txt", scoring.place()),
                        rule))
                .toList();
        var time = either(task, "time_limit", "timeout").map(Metadata::time);
        var memory = either(task, "memory_limit", "memlimit").map(value -> value.integer(1, 1 << 20) << 20);
        var limits = new Limits(time.orElse(AMPLE.time()), memory.orElse(AMPLE.memoryBytes()), AMPLE.outputBytes());
        var set = Groups.settled(folder, limits, setup(contents, task), scoring.groups(cases), scoring.place());
        if (time.isEmpty()) {
            Groups.tellAssumed(folder, set, progress);
        }
        return set;
    }

    /** A source is preferred to the executable, which may be for another machine. */
    private static Comparison rule(Contents contents) {
        return Stream.of(".cpp", ".cc", ".c", ".py", "")
                .flatMap(end -> contents.any("check/checker" + end, "cor/correttore" + end).stream())
                .findFirst()
                .or(() -> Stream.of("check", "cor")
                        .flatMap(place -> Listing.entriesIn(
                                contents.root().resolve(place), name -> name.matches("(checker|correttore)\\..*"))
                                .stream())
                        .findFirst())
                .<Comparison>map(file ->
                        Groups.checker(Comparison.Convention.CMS, contents.program(file), List.of(), BigDecimal.ONE))
                .orElse(Named.of(Rule.TOKENS_BY_LINE));
    }

    private static Setup setup(Contents contents, Yaml task) {
        var name = either(task, "name", "nome_breve")
                .map(Yaml::text)
                .filter(text -> text.matches("[\\w-]+"))
                .orElse("task");
        var headers = new TreeMap<String, Path>();
        Listing.entriesIn(contents.root().resolve("sol"), file -> file.matches(".*(\\.h|lib\\.pas)"))
                .forEach(file -> headers.put(Names.of(file), file));
        var supplied = new TreeMap<String, Setup.Supplied>();
        GRADERS.forEach((extension, language) -> contents.any("sol/grader." + extension)
                .ifPresent(grader -> {
                    var files = extension.matches("c|cpp|pas") ? headers : Map.<String, Path>of();
                    var code = new Code(Names.of(grader), files).with(Names.of(grader), grader);
                    supplied.put(language, new Setup.Supplied(code, name + "." + extension));
                }));
        var languages = List.copyOf(supplied.keySet());
        if (supplied.isEmpty() && !headers.isEmpty()) {
            Stream.of("c", "cpp")
                    .forEach(language -> supplied.put(language, new Setup.Supplied(new Code("", headers), "")));
        }
        var streams = Groups.files(
                stream(task, "infile", "input.txt"), stream(task, "outfile", "output.txt"), true, task.place());
        return new Setup(Optional.of(streams), supplied, languages, Optional.empty(), Optional.empty());
    }

    /** A key left empty stands for the standard stream, and a missing one for a file. */
    private static String stream(Yaml task, String key, String usual) {
        return task.entries().containsKey(key) ? task.find(key).map(Yaml::text).orElse("") : usual;
    }

    private static String language(Yaml task) {
        return task.find("primary_language")
                .map(Yaml::text)
                .filter(code -> code.matches("[\\w-]+"))
                .orElse("it");
    }

    @Override
    public Extras extras(ProblemFolder folder) {
        var contents = new Contents(folder);
        var language = language(task(folder));
        var statements = new ArrayList<Extras.Statement>();
        for (var format : List.of("pdf", "md", "tex")) {
            contents.any("statement/statement." + format, "testo/testo." + format)
                    .ifPresent(file -> statements.add(new Extras.Statement(language, format, file)));
            for (var place : List.of("statement", "testo")) {
                for (var file : Listing.entriesIn(folder.root().resolve(place), name -> name.endsWith("." + format))) {
                    Tongues.codeOf(Names.stem(file))
                            .ifPresent(code -> statements.add(new Extras.Statement(code, format, file)));
                }
            }
        }
        var solutions = Listing.entriesIn(
                        folder.root().resolve("sol"), name -> !name.matches("(grader|stub|template).*|.*lib\\.pas"))
                .stream()
                .filter(file -> GRADERS.containsKey(Names.extension(file)))
                .map(file -> new Extras.Solution(
                        Names.stem(file).matches("sol|soluzione|solution") ? "accepted" : "other", file))
                .toList();
        var samples =
                Listing.entriesIn(folder.root().resolve("att"), name -> name.matches(".*input\\d+\\.txt")).stream()
                        .flatMap(input ->
                                contents
                                        .any("att/" + Names.of(input).replaceFirst("input(?=\\d+\\.txt$)", "output"))
                                        .stream()
                                        .map(answer -> new Case(
                                                "sample/" + Names.stem(input), input, answer, Comparison.DEFAULT)))
                        .toList();
        var pictures = new TreeMap<String, Path>();
        for (var place :
                List.of(folder.root().resolve("statement"), folder.root().resolve("testo"))) {
            Listing.beneath(place).stream()
                    .filter(file -> Names.extension(file).matches("png|jpe?g|gif|svg"))
                    .forEach(file -> pictures.putIfAbsent(Listing.relative(place, file), file));
        }
        return new Extras(statements, pictures, solutions, samples);
    }

    @Override
    public Map<String, String> title(ProblemFolder folder) {
        var task = task(folder);
        return either(task, "title", "nome")
                .map(title -> Map.of(language(task), title.text()))
                .orElse(Map.of());
    }
}
