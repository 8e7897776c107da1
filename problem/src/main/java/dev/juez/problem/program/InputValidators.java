package dev.juez.problem.program;

import dev.juez.checker.Code;
import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.Progress;
import dev.juez.files.text.TextFiles;
import dev.juez.formats.folder.CaseFiles;
import dev.juez.formats.folder.FolderListing;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.icpc.FormatVersion;
import dev.juez.formats.icpc.GroupSettings;
import dev.juez.formats.icpc.PackageConstants;
import dev.juez.formats.icpc.ProblemYaml;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;

/** The programs in {@code input_validators/}, all of which must accept an input. */
public final class InputValidators {
    /** 42 is the ICPC's way to say yes; 0 is that of testlib and of a program made of assertions. */
    private static final Set<Integer> ACCEPTING = Set.of(0, 42);

    private static final int REJECTING = 43;
    private static final int LINES_SHOWN = 4;
    private static final int BYTES_READ = 1000;

    private final ProblemFolder folder;
    private final TemporaryContents temporaryContents;
    private final GroupSettings settings;
    private final Map<Path, ProblemPrograms.BuiltProgram> programs = new LinkedHashMap<>();

    /** Builds the validators, and warns of those that need a tool or a language that juez lacks. */
    public InputValidators(ProblemFolder folder, ProblemPrograms problemPrograms, Progress progress) {
        this.folder = folder;
        this.temporaryContents = problemPrograms.temporaryContents();
        var metadata = ProblemYaml.read(folder);
        var constants = new PackageConstants(folder, metadata);
        // No warnings here: reading the test set gives them.
        settings = new GroupSettings(folder.data(), metadata.version(), constants, Progress.NONE);
        var sources = Stream.of(folder.validators(), folder.root().resolve("input_format_validators"))
                .flatMap(place -> problemPrograms.programsIn(place).stream());
        for (var source : sources.toList()) {
            if (!Code.hasScripts(source)
                    && Stream.concat(Stream.of(source), FolderListing.entriesIn(source).stream())
                            .anyMatch(file -> FolderListing.nameOf(file).matches("(?i).*\\.(ctd|viva)"))) {
                progress.warn(Message.of("problem", "validator.script", source));
            } else {
                try {
                    programs.put(source, problemPrograms.build(constants.substituteInProgram(source)));
                } catch (BadInputException e) {
                    if (metadata.version() == FormatVersion.OWN
                            || e.reason().key().equals("does-not-compile")) {
                        throw e;
                    }
                    progress.warn(Message.of("problem", "validator.not-run", source, e.reason()));
                }
            }
        }
    }

    public boolean isEmpty() {
        return programs.isEmpty();
    }

    /**
     * The complaint of the first validator that rejects an input; empty if all accept it.
     *
     * @param file where the input lies, if it is in a file
     * @throws BadInputException if a validator passes a limit, which says nothing of the input
     */
    public Optional<Message> rejectionOf(Content input, Optional<Path> file) throws IOException {
        for (var program : programs.entrySet()) {
            var source = program.getKey();
            var finishedRun = program.getValue()
                    .run(input, file.map(found -> arguments(source, found)).orElse(List.of()));
            var outcome = finishedRun.outcome();
            if (outcome.overLimit()) {
                var where = file.isPresent() ? file.get() : temporaryContents.saveForAuthor(input);
                var cause = outcome.failure().orElseThrow();
                throw new BadInputException(Place.of(source), Message.of("problem", "validator.failed", where, cause));
            }
            if (!ACCEPTING.contains(outcome.exitCode().orElse(REJECTING))) {
                return Optional.of(rejectionOf(folder.relative(source), finishedRun));
            }
            finishedRun.output().discard();
        }
        return Optional.empty();
    }

    private static Message rejectionOf(String name, ProblemPrograms.FinishedRun finishedRun) throws IOException {
        var said = finishedRun.outcome().errorOutput();
        if (said.isBlank()) {
            try (var printed = finishedRun.output().open()) {
                said = TextFiles.decode(printed.readNBytes(BYTES_READ));
            }
        }
        var lines = said.lines().filter(line -> !line.isBlank()).toList();
        if (!lines.isEmpty()) {
            var last = lines.subList(Math.max(0, lines.size() - LINES_SHOWN), lines.size());
            return Message.of("problem", "validator.rejects-saying", name, "\n  " + String.join("\n  ", last));
        }
        return finishedRun.outcome().exitCode().equals(OptionalInt.of(REJECTING))
                ? Message.of("problem", "validator.rejects", name)
                : Message.of(
                        "problem",
                        "validator.rejects-by",
                        name,
                        finishedRun.outcome().failure().orElseThrow());
    }

    private List<String> arguments(Path validator, Path input) {
        return input.startsWith(folder.data()) ? settings.inputArguments(new CaseFiles(input), validator) : List.of();
    }
}
