package dev.juez.checker.local;

import dev.juez.checker.Program;
import dev.juez.checker.SanitizedProgram;
import dev.juez.checker.build.SubmissionSources;
import dev.juez.files.Place;
import dev.juez.files.path.PathNames;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads the reports of the address and undefined-behaviour sanitizers from a program's standard error. */
final class SanitizedLocalProgram implements SanitizedProgram {
    /**
     * The reports that prove a fault. A stack overflow, a failed allocation or a bare crash does not: the sanitizers take
     * much memory themselves, and may fail to start.
     */
    private static final Pattern FAULT = Pattern.compile(String.join(
            "|",
            "(?<=: runtime error: ).+",
            "(?<=ERROR: AddressSanitizer: )[\\w-]*(?:buffer-\\w+flow|container-overflow|use-after-\\w+|-param\\b[\\w-]*)",
            "(?<=ERROR: AddressSanitizer: )(?:attempting (?:double-)?free|unknown-crash)",
            "(?<=\\*\\*\\* )buffer overflow detected",
            "Assertion '.+' failed"));

    private final Program program;
    private final List<SubmissionSources.SourceFile> files;

    private record SourceLocation(SubmissionSources.SourceFile file, MatchResult match) {}

    SanitizedLocalProgram(Program program, SubmissionSources sources) {
        this.program = program;
        this.files = sources.texts();
    }

    @Override
    public Program program() {
        return program;
    }

    /**
     * An "unknown crash" is an access that starts inside a buffer and ends outside it, so it is reported as an
     * overflow.
     */
    @Override
    public Optional<Fault> faultIn(Program.Outcome outcome) {
        var report = outcome.errorOutput();
        return FAULT.matcher(report)
                .results()
                .findFirst()
                .filter(found -> outcome.failure().isPresent())
                .map(found -> new Fault(
                        placeIn(report.substring(report.lastIndexOf('\n', found.start()) + 1)),
                        found.group().replace("unknown-crash", "buffer-overflow")));
    }

    private Place placeIn(String report) {
        return files.stream()
                .flatMap(file ->
                        lineOf(file).matcher(report).results().limit(1).map(match -> new SourceLocation(file, match)))
                .min(Comparator.comparingInt(
                        sourceLocation -> sourceLocation.match().start()))
                .map(SanitizedLocalProgram::place)
                .orElse(Place.of(files.get(0).path()));
    }

    /** Matches a file's name and line in a report. Builds replace a name's unusual characters with {@code _}. */
    private static Pattern lineOf(SubmissionSources.SourceFile file) {
        var name = PathNames.nameOf(file.path())
                .codePoints()
                .mapToObj(letter -> "(?:_|" + Pattern.quote(Character.toString(letter)) + ")")
                .collect(Collectors.joining());
        return Pattern.compile("(?<![^\\s/\\\\])_?" + name + ":([1-9]\\d{0,8})(?::([1-9]\\d{0,8}))?");
    }

    private static Place place(SourceLocation sourceLocation) {
        int line = Integer.parseInt(sourceLocation.match().group(1));
        var text =
                sourceLocation.file().text().lines().skip(line - 1L).findFirst().orElse("");
        var column = sourceLocation.match().group(2);
        int indent = text.length() - text.stripLeading().length();
        return new Place(
                sourceLocation.file().path(), line, column == null ? indent + 1 : Integer.parseInt(column), text);
    }
}
