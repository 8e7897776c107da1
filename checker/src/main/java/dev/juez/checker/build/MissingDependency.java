package dev.juez.checker.build;

import dev.juez.checker.Reason;
import dev.juez.checker.Verdict;
import dev.juez.files.path.PathNames;
import dev.juez.source.language.SourcePatterns;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Detects that a program failed for lack of a library, a screen or a withheld file, so that it gets no grade instead of
 * a zero.
 */
public record MissingDependency(SubmissionSources sources) {
    /** Shorter names are one letter away from too many others. */
    private static final int SHORTEST_MISSPELT = 4;

    /** The missing dependency that these errors of the compiler or the runtime show, if any. */
    public Optional<CannotRunException> foundInErrors(String errors) {
        var diagnostics = sources.language().diagnostics();
        return sources.withheld().stream()
                .filter(name -> mentions(errors, name.replaceFirst("[./].*", "")))
                .findFirst()
                .map(name -> CannotRunException.notGraded("uses-loose-file", name))
                .or(() -> SourcePatterns.captured(diagnostics.missing(), errors)
                        .filter(name -> !isMisspelt(name))
                        .findFirst()
                        .map(name -> new CannotRunException(Verdict.JE, Reason.of("missing-library", name))))
                .or(() -> needsScreen(diagnostics.screen().matcher(errors).find()));
    }

    /**
     * The missing dependency that the source itself shows, for a program that passed no case and may have caught the
     * error.
     */
    public Optional<CannotRunException> foundInSource() {
        var language = sources.language();
        var code = sources.texts().stream()
                .map(file -> language.patterns().codeOnly(file.text()))
                .collect(Collectors.joining("\n"));
        var opensWindow = language.diagnostics().screen().asPredicate();
        return needsScreen(
                opensWindow.test(code) && opensWindow.test(language.adapter().withoutUncalledCode(code)));
    }

    private static Optional<CannotRunException> needsScreen(boolean needs) {
        return needs ? Optional.of(new CannotRunException(Verdict.JE, Reason.of("needs-screen"))) : Optional.empty();
    }

    private static boolean mentions(String text, String word) {
        return Pattern.compile("(?U)(?<!\\w)" + Pattern.quote(word) + "(?!\\w)")
                .matcher(text)
                .find();
    }

    /** Whether a name is one typo away from a name in the language's library, or from the name of a submitted file. */
    private boolean isMisspelt(String name) {
        var patterns = sources.language().patterns();
        var own = sources.texts().stream().map(file -> PathNames.stem(file.path()));
        return !patterns.isInLibrary(name)
                && Stream.concat(patterns.libraryNames().stream(), own.skip(1))
                        .anyMatch(known -> isOneTypoApart(bare(name), bare(known)));
    }

    private static String bare(String name) {
        return name.toLowerCase(Locale.ROOT).replaceFirst("\\.h$", "");
    }

    /** Whether two names are equal but for at most one letter added, dropped or changed, or two neighbours swapped. */
    private static boolean isOneTypoApart(String a, String b) {
        if (a.equals(b) || Math.max(a.length(), b.length()) < SHORTEST_MISSPELT) {
            return a.equals(b);
        }
        int shorter = Math.min(a.length(), b.length());
        int start = 0;
        while (start < shorter && a.charAt(start) == b.charAt(start)) {
            start++;
        }
        int end = 0;
        while (end < shorter - start && a.charAt(a.length() - 1 - end) == b.charAt(b.length() - 1 - end)) {
            end++;
        }
        var left = a.substring(start, a.length() - end);
        var right = b.substring(start, b.length() - end);
        return Math.max(left.length(), right.length()) == 1
                || (left.length() == 2
                        && new StringBuilder(left).reverse().toString().equals(right));
    }
}
