package dev.juez.formats.icpc;

import static java.util.Objects.requireNonNull;

import dev.juez.checker.Code;
import dev.juez.checker.Setup;
import dev.juez.formats.folder.FolderListing;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.source.language.OtherJudgeSetting;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What a package gives to submissions and asks of them: {@code include/}, {@code languages} and the size of the code. */
final class IncludedFiles {
    private static final long USUAL_CODE_KIB = 128;
    private static final long DOMJUDGE_CODE_KIB = 256;

    private IncludedFiles() {}

    static Setup read(ProblemFolder folder, ProblemYaml metadata) {
        var constants = new PackageConstants(folder, metadata);
        var supplied = new HashMap<String, Setup.Supplied>();
        var include = folder.root().resolve("include");
        var forAll = constants.substitute(filesStraightIn(include)).files();
        if (!forAll.isEmpty()) {
            supplied.put(Setup.ANY_LANGUAGE, supplied(Setup.ANY_LANGUAGE, forAll));
        }
        for (var place : FolderListing.foldersIn(include)) {
            var language = idOf(FolderListing.nameOf(place));
            var own = constants.substitute(Code.of(place)).files();
            if (!own.isEmpty()) {
                var files = new HashMap<>(forAll);
                files.putAll(own);
                supplied.put(language, supplied(language, files));
            }
        }
        var general = supplied.get(Setup.ANY_LANGUAGE);
        for (var language : general == null
                ? Set.<String>of()
                : OtherJudgeSetting.ICPC_DRIVERS.byLanguage().keySet()) {
            var own = supplied(language, requireNonNull(general).code().files());
            if (!own.code().main().isEmpty()) {
                supplied.putIfAbsent(language, own);
            }
        }
        return new Setup(
                Optional.empty(),
                supplied,
                languages(metadata),
                codeBytes(folder, metadata),
                Optional.empty(),
                false,
                metadata.exercise());
    }

    /** The format gives these to no language, but their author can only have meant them for all. */
    private static Code filesStraightIn(Path include) {
        var files = new HashMap<>(Files.isDirectory(include) ? Code.of(include).files() : Map.of());
        files.keySet().removeIf(name -> name.matches("(?is).*/.*|\\..*|readme.*"));
        return new Code("", files);
    }

    private static Setup.Supplied supplied(String language, Map<String, Path> files) {
        var driver = OtherJudgeSetting.ICPC_DRIVERS.valuesFor(language).stream()
                .filter(files::containsKey)
                .findFirst();
        return new Setup.Supplied(new Code(driver.orElse(""), files), "");
    }

    private static List<String> languages(ProblemYaml metadata) {
        var codes = metadata.yaml().find("languages").map(GroupSettings::words).orElse(List.of());
        return codes.contains("all")
                ? List.of()
                : codes.stream().map(IncludedFiles::idOf).distinct().toList();
    }

    /** juez's name for the language that has this code in the format. */
    static String idOf(String code) {
        return OtherJudgeSetting.ICPC_CODE.languageWith(code).orElse(code);
    }

    private static Optional<Long> codeBytes(ProblemFolder folder, ProblemYaml metadata) {
        return metadata.limit("code")
                .map(limit -> limit.integer(1, 1 << 20))
                .or(() -> metadata.version() == FormatVersion.OWN
                        ? Optional.empty()
                        : Optional.of(new DomjudgeFiles(folder.root()).isUsed() ? DOMJUDGE_CODE_KIB : USUAL_CODE_KIB))
                .map(kibibytes -> kibibytes << 10);
    }
}
