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

/** What both versions of the ICPC format, and a problem folder, have alike. */
record IcpcCommonFiles(ExportSource original, PackageFiles bundle) {

    /** Whether a program earns all for passing every case, samples included, and otherwise nothing. */
    static boolean isPassFail(List<ExportGroup> parts) {
        var last = parts.get(parts.size() - 1);
        return last.points().compareTo(BigDecimal.valueOf(100)) == 0
                && !last.isSum()
                && !last.allowsPartial()
                && (parts.size() == 1
                        || (parts.size() == 2
                                && parts.get(0).isSample()
                                && !last.needs().isEmpty()));
    }

    /** The parts, with one for the samples first if the problem has them only among its scored cases. */
    List<ExportGroup> withSamples(List<ExportGroup> parts) {
        if (parts.get(0).isSample() || original.samples().isEmpty()) {
            return parts;
        }
        var samples = new ExportGroup(
                ExportGroup.SAMPLE, BigDecimal.ZERO, Aggregation.ALL_OR_NOTHING, original.samples(), List.of());
        return Stream.concat(Stream.of(samples), parts.stream()).toList();
    }

    /** A part's folder under {@code data/}. The only secret one has no folder of its own. */
    static String pathOf(String name, List<ExportGroup> parts) {
        boolean alone = parts.stream().filter(part -> !part.isSample()).count() == 1;
        return name.equals(ExportGroup.SAMPLE) ? name : alone ? "secret" : "secret/" + name;
    }

    /** Adds a part's cases, and gives their names, from {@code data/}. */
    List<String> cases(ExportGroup part, String path) {
        var names = part.caseNames().stream().map(name -> path + "/" + name).toList();
        for (int i = 0; i < names.size(); i++) {
            var each = part.cases().get(i);
            var stem = "data/" + names.get(i);
            original.put(bundle, each, stem + ".in", stem + ".ans");
            each.files().forEach((name, file) -> bundle.copy(stem + ".files/" + name, file));
            var dialogue = each.input().resolveSibling(PathNames.stem(each.input()) + ".interaction");
            if (part.isSample() && Files.isRegularFile(dialogue)) {
                bundle.copy(stem + ".interaction", dialogue);
            }
        }
        return names;
    }

    /** A single value of the problem's own {@code problem.yaml}: that of the first of these keys that has one. */
    Optional<String> stated(String... keys) {
        return ProblemYaml.of(original).stream()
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

    /** Its identity and its credits, as lines of {@code problem.yaml}. One without a UUID gets that of its cases. */
    void putCredits(ObjectNode yaml, String authorKey) {
        var uuid = stated("uuid").orElseGet(() -> {
            var first = original.set().cases().get(0);
            var seed = original.set().id() + new String(TestSet.Case.read(first.input()), ISO_8859_1);
            return UUID.nameUUIDFromBytes(seed.getBytes(UTF_8)).toString();
        });
        yaml.put("uuid", uuid);
        stated("credits", "author").ifPresent(names -> yaml.put(authorKey, names));
        for (var key : List.of("source", "license", "rights_owner")) {
            stated(key).ifPresent(value -> yaml.put(key, value));
        }
    }

    /** Adds the memory, output and code limits to the {@code limits} map of {@code problem.yaml}. */
    void putSizeLimits(ObjectNode map, Optional<Long> codeBytes) {
        var limits = original.set().limits();
        map.put("memory", ExportNames.mebibytes(limits.memoryBytes()));
        map.put("output", ExportNames.mebibytes(limits.outputBytes()));
        codeBytes.ifPresent(bytes -> map.put("code", (bytes + 1023) / 1024));
    }

    /** Whether {@code include/} can hold what the problem gives to submissions. */
    boolean canInclude() {
        return original.set().setup().supplied().entrySet().stream().allMatch(entry -> {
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

    void include() {
        original.set()
                .setup()
                .supplied()
                .forEach((language, supplied) -> supplied.code()
                        .files()
                        .forEach((name, file) -> bundle.copy("include/" + codeOf(language) + "/" + name, file)));
    }

    static String codeOf(String language) {
        return OtherJudgeSetting.ICPC_CODE.valueFor(language).orElse(language);
    }

    /** Copies the problem's own input validators. */
    List<Path> ownValidators() {
        var own = Stream.of("input_validators", "input_format_validators")
                .filter(name -> ProblemYaml.of(original).isPresent())
                .flatMap(
                        name -> FolderListing.entriesIn(original.folder().root().resolve(name)).stream())
                .toList();
        own.forEach(program -> bundle.copy("input_validators/" + ExportNames.legal(PathNames.of(program)), program));
        return own;
    }

    /** What the problem's own validators are given for a part's cases. */
    List<String> validatorArguments(ExportGroup part) {
        var data = original.folder().data();
        var input = part.cases().get(part.cases().size() - 1).input();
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

    /** The problem's own validators, and its spec as one more. */
    void validators() {
        var own = ownValidators();

        own.stream()
                .filter(program -> FormatVersion.OWN.isUsedBy(original)
                        && !PathNames.extension(program).matches("ctd|viva|h|hpp"))
                .filter(program -> !CheckerSourceTraits.mentions(Code.of(program), "\\b42\\b"))
                .forEach(program -> original.warn(Message.of("formats", "export.validator-exit", program)));
        var scripts = original.validatorScripts();
        if (Files.exists(original.folder().spec())) {
            bundle.put("input_validators/spec.ctd", scripts.allInputs());
            scripts.omissions().forEach(original::warn);
            scripts.bySubtask().forEach((name, script) -> {
                bundle.put("generators/subtasks/" + name + ".ctd", script);
                original.warn(Message.of("formats", "export.subtask-scripts"));
            });
        } else if (own.isEmpty()) {
            bundle.put("input_validators/text.ctd", scripts.allInputs());
            original.warn(Message.of("formats", "export.no-validator"));
        }
    }

    /** Adds the files that go with the statements: those that they show beside them, and the rest as attachments. */
    void attachments(String folder) {
        var statements = new ExportStatements(original);
        var root = original.folder().root();
        Predicate<String> handedOut =
                name -> Files.exists(root.resolve("attachments").resolve(name))
                        || !(ExportStatements.isPicture(name) || name.matches("(?i).*\\.(pdf|tex|sty|eps)"));
        statements.attach(bundle, folder, handedOut.negate());
        statements.attach(bundle, "attachments", handedOut);
    }
}
