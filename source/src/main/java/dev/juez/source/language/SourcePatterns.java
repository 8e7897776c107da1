package dev.juez.source.language;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.juez.files.text.TextFiles;
import java.nio.charset.Charset;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The regular expressions that tell which files make a program, where it starts and what it defines. A parameter named
 * {@code code} is a text that went through {@link #codeOnly}.
 */
public record SourcePatterns(
        Pattern looksLike,
        Pattern ignored,
        Pattern entry,
        Pattern uses,
        Pattern declares,
        Pattern defines,
        Pattern library,
        List<String> libraryNames,
        Pattern readsOrPrints,
        Pattern noExitCode,
        Pattern statedEncoding) {
    private static final Pattern IDENTIFIER = Pattern.compile("(?U)\\w++");

    /** The text of a source file, in the encoding that the file states if the language has a way to state one. */
    public String decode(byte[] bytes) {
        return captured(statedEncoding, new String(bytes, ISO_8859_1))
                .limit(1)
                .flatMap(name -> Stream.of(name, name.replace('_', '-'), name.replaceAll("[-_]", "")))
                .filter(Charset::isSupported)
                .map(Charset::forName)
                // Files that claim one of these are often in Windows-1252, which has more characters.
                .filter(stated -> !List.of(UTF_8, US_ASCII, ISO_8859_1).contains(stated))
                .findFirst()
                .map(stated -> TextFiles.decode(bytes, stated))
                .orElseGet(() -> TextFiles.decode(bytes));
    }

    /** The text with its comments and strings replaced by spaces, so that every position stays the same. */
    public String codeOnly(String text) {
        return ignored.matcher(text).replaceAll(match -> " ".repeat(match.end() - match.start()));
    }

    public boolean hasEntryPoint(String code) {
        return entry.matcher(code).find();
    }

    /** Whether a program with this text leaves its exit code to chance, as with C's {@code void main}. */
    public boolean lacksExitCode(String text) {
        // The first test spares nearly every text the blanking.
        return noExitCode.matcher(text).find()
                && noExitCode.matcher(codeOnly(text)).find();
    }

    /** The names in this code that may stand for a file beside it. */
    public List<String> namesUsed(String code) {
        var declared = captured(declares, code).collect(Collectors.toSet());
        return captured(uses, code)
                .flatMap(list -> Pattern.compile(",").splitAsStream(list))
                .map(name -> name.strip().replaceFirst("\\s+as\\s.*", ""))
                .filter(name -> !name.isEmpty() && !declared.contains(name))
                .distinct()
                .toList();
    }

    /** The names of the functions or classes that this code offers to other files. */
    public Set<String> namesDefined(String code) {
        return captured(defines, code).collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** Every word in this code. */
    public static Set<String> identifiers(String code) {
        return IDENTIFIER.matcher(code).results().map(MatchResult::group).collect(Collectors.toSet());
    }

    /** Whether the language's standard library has a module or header with this name. */
    public boolean isInLibrary(String name) {
        return libraryNames.contains(name) || library.matcher(name).matches();
    }

    /** Whether this code reads input or prints, anywhere in it. */
    public boolean readsOrPrints(String code) {
        return readsOrPrints.matcher(code).find();
    }

    /** What the groups of a pattern capture, wherever it matches. */
    public static Stream<String> captured(Pattern pattern, String code) {
        return pattern.matcher(code).results().flatMap(SourcePatterns::groups);
    }

    private static Stream<String> groups(MatchResult match) {
        return IntStream.rangeClosed(1, match.groupCount())
                .mapToObj(match::group)
                .filter(Objects::nonNull);
    }
}
