package dev.juez.formats.icpc;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.juez.checker.Code;
import dev.juez.checker.TestSet;
import dev.juez.checker.TestSet.Aggregation;
import dev.juez.files.Message;
import dev.juez.files.path.PathNames;
import dev.juez.files.yaml.YamlValue;
import dev.juez.formats.export.ExportGroup;
import dev.juez.formats.export.ExportNames;
import dev.juez.formats.export.ExportSource;
import dev.juez.formats.export.ExportStatements;
import dev.juez.formats.export.PackageFiles;
import dev.juez.formats.folder.FolderListing;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.settings.CheckerSourceTraits;
import dev.juez.source.language.Language;
import dev.juez.source.language.LanguageCatalog;
import dev.juez.source.language.OtherJudgeSetting;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the files that both versions of the ICPC format, and a problem folder, have in common. */
record IcpcCommonFiles(ExportSource problem, PackageFiles packageFiles) {

    /** Whether a program earns all for passing every case, samples included, and otherwise nothing. */
    static boolean isPassFail(List<ExportGroup> groups) {
        var last = groups.get(groups.size() - 1);
        return last.points().compareTo(BigDecimal.valueOf(100)) == 0
                && !last.isSum()
                && !last.allowsPartial()
                && (groups.size() == 1
                        || (groups.size() == 2
                                && groups.get(0).isSample()
                                && !last.requires().isEmpty()));
    }

    /** The groups, preceded by a sample group if the samples are only among the scored cases. */
    List<ExportGroup> withSamples(List<ExportGroup> groups) {
        if (groups.get(0).isSample() || problem.samples().isEmpty()) {
            return groups;
        }
        var samples = new ExportGroup(
                ExportGroup.SAMPLE, BigDecimal.ZERO, Aggregation.ALL_OR_NOTHING, problem.samples(), List.of());
        return Stream.concat(Stream.of(samples), groups.stream()).toList();
    }

    /** A group's folder under {@code data/}. A sole secret group is {@code secret} itself. */
    static String pathOf(String name, List<ExportGroup> groups) {
        boolean alone = groups.stream().filter(group -> !group.isSample()).count() == 1;
        return name.equals(ExportGroup.SAMPLE) ? name : alone ? "secret" : "secret/" + name;
    }

    /** Adds a group's cases, and returns their paths from {@code data/}. */
    List<String> addCases(ExportGroup group, String path) {
        var names = group.caseNames().stream().map(name -> path + "/" + name).toList();
        for (int i = 0; i < names.size(); i++) {
            var each = group.cases().get(i);
            var stem = "data/" + names.get(i);
            problem.putCase(packageFiles, each, stem + ".in", stem + ".ans");
            each.files().forEach((name, file) -> packageFiles.copy(stem + ".files/" + name, file));
            var dialogue = each.input().resolveSibling(PathNames.stem(each.input()) + ".interaction");
            if (group.isSample() && Files.isRegularFile(dialogue)) {
                packageFiles.copy(stem + ".interaction", dialogue);
            }
        }
        return names;
    }

    /** Adds the samples that are only a dialogue, and so are no cases. */
    void addLoneDialogues() {
        for (var file : problem.folder().dialogues()) {
            if (!Files.exists(file.resolveSibling(PathNames.stem(file) + ".in"))) {
                packageFiles.copy("data/sample/" + PathNames.nameOf(file), file);
            }
        }
    }

    /** A single value of the problem's own {@code problem.yaml}: that of the first of these keys that has one. */
    Optional<String> problemYamlValue(String... keys) {
        return ProblemYaml.of(problem).stream()
                .flatMap(metadata -> Stream.of(keys).flatMap(key -> metadata.yaml().find(key).stream()))
                .flatMap(value -> (value.isMap()
                                ? value.find("authors").or(() -> value.find("name"))
                                : Optional.of(value))
                        .stream())
                .map(value -> value.items().stream()
                        .map(item -> (item.isMap() ? item.get("name") : item).text())
                        .collect(Collectors.joining(", ")))
                .findFirst();
    }

    /** Adds the UUID and the credits to {@code problem.yaml}. A missing UUID is derived from the first case. */
    void putCredits(ObjectNode yaml, String authorKey) {
        var uuid = problemYamlValue("uuid").orElseGet(() -> {
            var first = problem.testSet().cases().get(0);
            var seed = problem.testSet().id() + new String(TestSet.Case.read(first.input()), ISO_8859_1);
            return UUID.nameUUIDFromBytes(seed.getBytes(UTF_8)).toString();
        });
        yaml.put("uuid", uuid);
        problemYamlValue("credits", "author").ifPresent(names -> yaml.put(authorKey, names));
        for (var key : List.of("source", "license", "rights_owner")) {
            problemYamlValue(key).ifPresent(value -> yaml.put(key, value));
        }
    }

    /** Adds the memory, output and code limits to the {@code limits} map of {@code problem.yaml}. */
    void putSizeLimits(ObjectNode map, Optional<Long> codeBytes) {
        var limits = problem.testSet().limits();
        map.put("memory", ExportNames.mebibytes(limits.memoryBytes()));
        map.put("output", ExportNames.mebibytes(limits.outputBytes()));
        codeBytes.ifPresent(bytes -> map.put("code", (bytes + 1023) / 1024));
    }

    /** Whether {@code include/} can hold what the problem gives to submissions. */
    boolean canInclude() {
        return problem.testSet().setup().supplied().entrySet().stream().allMatch(entry -> {
            var main = entry.getValue().code().main();
            return LanguageCatalog.builtIn()
                            .withId(entry.getKey())
                            .filter(Language::hasOneMain)
                            .isPresent()
                    || (entry.getValue().submissionName().isEmpty()
                            && (main.isEmpty()
                                    || main.equals("main.py")
                                    || OtherJudgeSetting.ICPC_DRIVERS
                                            .valuesFor(entry.getKey())
                                            .contains(main)));
        });
    }

    void addIncludedFiles() {
        problem.testSet()
                .setup()
                .supplied()
                .forEach((language, supplied) -> supplied.code()
                        .files()
                        .forEach((name, file) -> packageFiles.copy("include/" + codeOf(language) + "/" + name, file)));
    }

    static String codeOf(String language) {
        return OtherJudgeSetting.ICPC_CODE.valueFor(language).orElse(language);
    }

    /** Copies the problem's own input validators. */
    List<Path> addOwnValidators() {
        var own = Stream.of("input_validators", "input_format_validators")
                .filter(name -> ProblemYaml.of(problem).isPresent())
                .flatMap(name -> FolderListing.entriesIn(problem.folder().root().resolve(name)).stream())
                .toList();
        own.forEach(program ->
                packageFiles.copy("input_validators/" + ExportNames.legalFileName(PathNames.nameOf(program)), program));
        return own;
    }

    /** The input validators' arguments for a group's cases. */
    List<String> validatorArguments(ExportGroup group) {
        var data = problem.folder().data();
        var input = group.cases().get(group.cases().size() - 1).input();
        return Stream.iterate(input, above -> above.startsWith(data) && !above.equals(data), Path::getParent)
                .flatMap(above ->
                        Stream.of(ProblemFolder.GROUP_FILE, "testdata.yaml").map(above::resolveSibling))
                .filter(Files::isRegularFile)
                .map(YamlValue::read)
                .flatMap(
                        yaml -> yaml.find("input_validator_args").or(() -> yaml.find("input_validator_flags")).stream())
                .filter(value -> !value.isMap())
                .findFirst()
                .map(value -> value.isList()
                        ? value.items().stream().map(YamlValue::text).toList()
                        : List.of(value.text().strip().split("\\s+", -1)))
                .orElse(List.of());
    }

    /** Adds the problem's own input validators, and its spec as a checktestdata script. */
    void addValidators() {
        var own = addOwnValidators();

        own.stream()
                .filter(program -> FormatVersion.OWN.isUsedBy(problem)
                        && !PathNames.extension(program).matches("ctd|viva|h|hpp"))
                .filter(program -> !CheckerSourceTraits.mentions(Code.of(program), "\\b42\\b"))
                .forEach(program -> problem.warn(Message.of("formats", "export.validator-exit", program)));
        var scripts = problem.validatorScripts();
        if (Files.exists(problem.folder().spec())) {
            packageFiles.put("input_validators/spec.ctd", scripts.allInputs());
            scripts.omissions().forEach(problem::warn);
            scripts.bySubtask().forEach((name, script) -> {
                packageFiles.put("generators/subtasks/" + name + ".ctd", script);
                problem.warn(Message.of("formats", "export.subtask-scripts"));
            });
        } else if (own.isEmpty()) {
            packageFiles.put("input_validators/text.ctd", scripts.allInputs());
            problem.warn(Message.of("formats", "export.no-validator"));
        }
    }

    /** Adds the files that go with the statements: those that they show beside them, and the rest as attachments. */
    void addAttachments(String folder) {
        var statements = new ExportStatements(problem);
        var root = problem.folder().root();
        Predicate<String> handedOut =
                name -> Files.exists(root.resolve("attachments").resolve(name))
                        || !(ExportStatements.isPicture(name) || name.matches("(?i).*\\.(pdf|tex|sty|eps)"));
        statements.attach(packageFiles, folder, handedOut.negate());
        statements.attach(packageFiles, "attachments", handedOut);
    }
}
