package dev.juez.checker.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.juez.checker.Code;
import dev.juez.checker.Setup;
import dev.juez.checker.TestSet;
import dev.juez.checker.UnitTests;
import dev.juez.source.syntax.LanguageSyntax;
import dev.juez.source.syntax.SourceToken;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the names in the student's code that a problem's driver or tests call. */
final class CalledNames {
    private static final Pattern WORD = Pattern.compile("\\w+", Pattern.UNICODE_CHARACTER_CLASS);

    /** The entry point of a driver or of a test file, which does not call the student's {@code main}. */
    private static final Pattern OWN_MAIN =
            Pattern.compile("\\b(?:(?:void|int)\\s+|unittest\\.|pytest\\.)main\\b|\\b__main__\\b");

    private static final Pattern DOCTEST_LINE = Pattern.compile("(?m)(?:>>>|^\\h*\\.\\.\\.) (.*)");

    /** In a string: a name for reflection, a call for {@code eval}, or a field of an f-string. */
    private static final Pattern CODE_IN_STRING = Pattern.compile(
            "(?<=^[\"'])[\\w.]+(?=[\"']$)|\\b\\w++(?=\\()|(?<=\\{)[\\w.]+", Pattern.UNICODE_CHARACTER_CLASS);

    private CalledNames() {}

    /** None if the student's code is a whole program. */
    static Set<String> of(Setup setup, String language) {
        var exercise = setup.exercise();
        if (exercise.function().isPresent()) {
            return Set.of(exercise.function().get().name());
        }
        return exercise
                .unitTests()
                .map(UnitTests::code)
                .or(() -> setup.suppliedTo(language).map(Setup.Supplied::code).filter(CalledNames::isDriver))
                .stream()
                .flatMap(CalledNames::textsOf)
                .flatMap(text -> namesIn(text, language))
                .collect(Collectors.toSet());
    }

    /** The names in a file's code. The prose of its comments and messages calls nothing. */
    static Stream<String> namesIn(String text, String language) {
        var examples = DOCTEST_LINE.matcher(text).results().map(line -> line.group(1));
        var lexer = LanguageSyntax.forLanguage(language).orElseThrow().lexer();
        return Stream.concat(Stream.of(text), examples)
                .flatMap(code -> lexer.tokens(OWN_MAIN.matcher(code).replaceAll("")).stream())
                .flatMap(token -> token.kind() == SourceToken.Kind.STRING
                        ? matches(CODE_IN_STRING, token.text())
                        : Stream.of(token.text()))
                .flatMap(code -> matches(WORD, code));
    }

    private static boolean isDriver(Code code) {
        return !code.main().isEmpty()
                || code.files().keySet().stream().anyMatch(name -> name.matches("(?i)(main|grader)\\.\\w+"))
                || textsOf(code).anyMatch(text -> OWN_MAIN.matcher(text).find());
    }

    private static Stream<String> textsOf(Code code) {
        return code.files().entrySet().stream().map(file -> {
            var text = new String(TestSet.Case.read(file.getValue()), UTF_8);
            // A text file of doctests is prose, but for its examples.
            return file.getKey().matches("(?i).*\\.(txt|md|rst|doctest)")
                    ? matches(DOCTEST_LINE, text).collect(Collectors.joining("\n"))
                    : text;
        });
    }

    private static Stream<String> matches(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(MatchResult::group);
    }
}
