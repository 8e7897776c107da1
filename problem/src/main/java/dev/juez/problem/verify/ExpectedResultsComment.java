package dev.juez.problem.verify;

import dev.juez.checker.Verdict;
import dev.juez.files.text.TextFiles;
import dev.juez.formats.folder.FolderListing;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** DOMjudge's {@code @EXPECTED_RESULTS@:} comment, which lists the verdicts that a program may end with. */
final class ExpectedResultsComment {
    private static final String MARK = "@EXPECTED_RESULTS@";
    private static final Pattern COMMENT = Pattern.compile("(?i)@EXPECTED_RESULTS@:([\\w\\t ,-]*)");

    /** In these folders DOMjudge ignores the comment, and applies the folder's rule. */
    private static final Set<String> BINDING_FOLDERS =
            Set.of("accepted", "wrong_answer", "time_limit_exceeded", "run_time_error");

    private ExpectedResultsComment() {}

    /** The rule that a program in a folder with this name states in any of its files. */
    static Optional<VerdictRule> read(Path program, String folder) {
        if (BINDING_FOLDERS.contains(folder)) {
            return Optional.empty();
        }
        var verdicts = Stream.concat(Stream.of(program), FolderListing.beneath(program).stream())
                .filter(file -> Files.isRegularFile(file) && file.toFile().length() <= TextFiles.MAX_BYTES)
                .flatMap(file -> COMMENT.matcher(TextFiles.read(file)).results())
                .limit(1)
                .flatMap(comment -> Stream.of(comment.group(1).split(",")))
                .flatMap(word -> verdict(word.strip()).stream())
                .collect(Collectors.toSet());
        if (verdicts.isEmpty()) {
            return Optional.empty();
        }
        // One failing case gives the program its verdict, whatever the others get, unless it may also pass.
        var permitted = new HashSet<>(verdicts);
        permitted.addAll(verdicts.contains(Verdict.AC) ? Set.of() : VerdictRule.ANY);
        return Optional.of(VerdictRule.ofFolder(MARK, permitted, verdicts));
    }

    private static Optional<Verdict> verdict(String word) {
        return Optional.ofNullable(
                switch (word.toUpperCase(Locale.ROOT).replace('_', '-')) {
                    case "CORRECT", "ACCEPTED" -> Verdict.AC;
                    case "WRONG-ANSWER", "NO-OUTPUT", "PRESENTATION-ERROR" -> Verdict.WA;
                    case "TIMELIMIT", "TIME-LIMIT-EXCEEDED" -> Verdict.TLE;
                    case "RUN-ERROR", "RUN-TIME-ERROR", "MEMORY-LIMIT" -> Verdict.RTE;
                    case "OUTPUT-LIMIT", "OUTPUT-LIMIT-EXCEEDED" -> Verdict.OLE;
                    case "COMPILER-ERROR", "COMPILATION-ERROR" -> Verdict.CE;
                    default -> null;
                });
    }
}
