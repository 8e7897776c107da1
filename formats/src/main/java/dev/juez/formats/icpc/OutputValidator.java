package dev.juez.formats.icpc;

import dev.juez.checker.Code;
import dev.juez.checker.Comparison;
import dev.juez.checker.TestSet;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.Progress;
import dev.juez.files.yaml.YamlValue;
import dev.juez.formats.folder.FolderListing;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.settings.TestlibHeader;
import dev.juez.formats.settings.ValidatorFlags;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What judges a package's outputs: a program of its own, or the format's default validator. */
final class OutputValidator {
    private static final String FOLDER = "output_validator";
    private static final String LEGACY_FOLDER = "output_validators";

    private final ProblemYaml metadata;
    private final CompareFlags compare;
    private final Optional<Path> source;
    private final Optional<Comparison.Checker> program;

    OutputValidator(ProblemFolder folder, ProblemYaml metadata, PackageConstants constants, Progress progress) {
        this.metadata = metadata;
        compare = new CompareFlags(folder);
        source = find(folder.root(), progress);
        var convention = metadata.version() == FormatVersion.LEGACY
                ? Comparison.Convention.ICPC_LEGACY
                : Comparison.Convention.ICPC;
        program = source.map(Code::of)
                .map(constants::substitute)
                .map(code -> TestlibHeader.addedTo(code, folder.root()))
                .map(code -> new Comparison.Checker(
                        convention, code, List.of(), BigDecimal.ZERO, metadata.validatorLimits()));
    }

    boolean isCustom() {
        return program.isPresent();
    }

    private Optional<Path> find(Path root, Progress progress) {
        boolean calledFor = metadata.hasDialogue()
                || metadata.traits().contains("custom")
                || metadata.traits().contains("score");
        var programs = programsIn(root.resolve(LEGACY_FOLDER));
        if (!FolderListing.entriesIn(root.resolve(FOLDER)).isEmpty()) {
            programs = List.of(root.resolve(FOLDER));
        } else if (!programs.isEmpty() && !calledFor && metadata.version() == FormatVersion.LEGACY) {
            progress.warn(Message.of("formats", "icpc.validator-unused", root.resolve(LEGACY_FOLDER)));
            programs = List.of();
        }
        if (programs.size() > 1) {
            var names = programs.stream().map(FolderListing::nameOf).toList();
            throw new BadInputException(
                    Place.of(root.resolve(LEGACY_FOLDER)), Message.of("formats", "icpc.several-validators", names));
        }
        if (programs.isEmpty() && calledFor) {
            var asking = metadata.yaml()
                    .find("validation")
                    .orElseGet(() -> metadata.yaml().get("type"));
            var place = metadata.version() == FormatVersion.LEGACY ? LEGACY_FOLDER : FOLDER;
            throw asking.error(Message.of("formats", "icpc.no-validator", place));
        }
        if (programs.isEmpty()) {
            new DomjudgeFiles(root).refuseServerPrograms();
        }
        return programs.stream().findFirst().map(OutputValidator::unwrapped);
    }

    /** Each source or folder is a program, unless scripts make one of them all. */
    private static List<Path> programsIn(Path folder) {
        if (Code.hasScripts(folder)) {
            return List.of(folder);
        }
        return FolderListing.entriesIn(folder, name -> !FolderListing.isNoProgram(name)).stream()
                .filter(entry -> !Files.isDirectory(entry)
                        || !FolderListing.entriesIn(entry).isEmpty())
                .toList();
    }

    /** The drafts put the program in a folder of its own within the validator's. */
    private static Path unwrapped(Path program) {
        var entries = FolderListing.entriesIn(program, name -> !name.matches("(?i)readme.*"));
        return entries.size() == 1 && Files.isDirectory(entries.get(0)) ? unwrapped(entries.get(0)) : program;
    }

    /** The comparison of a case under these settings. Any score that the validator gives is ignored. */
    Comparison comparisonFor(List<YamlValue> settings) {
        var nearest = GroupSettings.nearest(settings, "output_validator_args", "output_validator_flags")
                .flatMap(given -> GroupSettings.argumentsForValidator(given, source.orElse(Path.of("default"))))
                .filter(given -> !compare.areCopiedFromOldSetting(given));
        var given = Stream.of(metadata.yaml().find("validator_flags"), nearest)
                .flatMap(Optional::stream)
                .toList();
        var arguments = Stream.concat(
                        given.stream().flatMap(value -> GroupSettings.words(value).stream()),
                        nearest.isEmpty() ? compare.flags().stream() : Stream.empty())
                .toList();
        if (program.isEmpty()) {
            try {
                return metadata.version() == FormatVersion.OWN
                        ? ValidatorFlags.inOwnProblem(arguments)
                        : ValidatorFlags.comparison(arguments, true);
            } catch (BadInputException e) {
                throw given.get(given.size() - 1).error(e.reason());
            }
        }
        var checker = changed(program.get(), program.get().convention(), arguments, BigDecimal.ZERO);
        return metadata.interactive() ? new Comparison.Interactive(checker, Optional.empty()) : checker;
    }

    /** These cases, with {@code full} as the validator's score that counts as full marks. */
    static List<TestSet.Case> withFullScore(
            List<TestSet.Case> cases, Comparison.Convention convention, BigDecimal full) {
        var scored = new ArrayList<TestSet.Case>();
        for (var each : cases) {
            var comparison = each.comparison();
            for (var validator : Comparison.checkersOf(comparison)) {
                var checker = changed(validator, convention, validator.arguments(), full);
                comparison = comparison instanceof Comparison.Interactive
                        ? new Comparison.Interactive(checker, Optional.empty())
                        : checker;
            }
            scored.add(each.with(comparison));
        }
        return scored;
    }

    private static Comparison.Checker changed(
            Comparison.Checker checker, Comparison.Convention convention, List<String> arguments, BigDecimal full) {
        return new Comparison.Checker(convention, checker.code(), arguments, full, checker.limits());
    }
}
