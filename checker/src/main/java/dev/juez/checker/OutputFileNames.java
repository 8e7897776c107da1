package dev.juez.checker;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells, by its path, which cases of an output-only problem a file is the output of. */
public record OutputFileNames(TestSet testSet) {
    private static final Pattern EXTENSIONS = Pattern.compile("(\\.(out|output|ans|sol|sal|txt))++$");
    private static final Pattern NUMBERED = Pattern.compile("(?:(?:output|out|salida|case|caso|test)[-_. ]?)?0*(\\d+)");
    private static final Pattern STARTS_WITH_NUMBER = Pattern.compile("\\D*+0*(\\d+)");
    private static final Pattern SEEMS_OUTPUT = Pattern.compile(
            "(?s).*\\.(out|output|ans)(?<!^a\\.out)|(?!input|entrada|in[^a-z])(?!.*\\.in\\.).*\\d.*\\.txt");

    /**
     * The cases that have the file's name, or else its number. Of these, those whose folders are in its path too are
     * preferred, and then the secret ones.
     *
     * @param path with {@code /} between names
     */
    public List<TestSet.Case> casesOf(String path) {
        var parts = partsOf(path);
        var stem = EXTENSIONS.matcher(parts.get(parts.size() - 1)).replaceFirst("");
        var named = testSet.cases().stream()
                .filter(each -> nameOf(each).equals(stem))
                .toList();
        var number = NUMBERED.matcher(stem);
        var fitting = named.stream().allMatch(TestSet.Case::sample)
                ? Stream.concat(named.stream(), numbered(named, number.matches() ? number.group(1) : ""))
                        .toList()
                : named;
        var folders = parts.subList(0, parts.size() - 1);
        Function<TestSet.Case, Long> fit = each ->
                2 * partsOf(each.name()).stream().filter(folders::contains).count() + (each.sample() ? 0 : 1);
        long best = fitting.stream().mapToLong(fit::apply).max().orElse(0);
        return fitting.stream().filter(each -> fit.apply(each) == best).toList();
    }

    /** The other cases with this number. */
    private Stream<TestSet.Case> numbered(List<TestSet.Case> named, String number) {
        return testSet.cases().stream().filter(each -> {
            var own = STARTS_WITH_NUMBER.matcher(nameOf(each));
            return !named.contains(each) && own.lookingAt() && own.group(1).equals(number);
        });
    }

    /** Whether a file is named as an output is, even if it is of no case. */
    public boolean seemsOutput(String path) {
        var parts = partsOf(path);
        return SEEMS_OUTPUT.matcher(parts.get(parts.size() - 1)).matches()
                || !casesOf(path).isEmpty();
    }

    /** A name that a case's output may have. */
    public static String exampleFor(TestSet.Case each) {
        return nameOf(each) + ".out";
    }

    private static String nameOf(TestSet.Case each) {
        var parts = partsOf(each.name());
        return parts.get(parts.size() - 1);
    }

    private static List<String> partsOf(String path) {
        return List.of(Normalizer.normalize(path, Normalizer.Form.NFC)
                .toLowerCase(Locale.ROOT)
                .split("/", -1));
    }
}
