package dev.juez.formats.settings;

import dev.juez.checker.Comparison;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.text.SpellingSuggestions;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The arguments of the format's default output validator, which is how a package says how outputs are compared. */
public final class ValidatorFlags {
    public static final String CASE = "case_sensitive";
    public static final String SPACE = "space_change_sensitive";
    public static final String TOLERANCE = "float_tolerance";
    public static final String ABSOLUTE = "float_absolute_tolerance";
    public static final String RELATIVE = "float_relative_tolerance";

    /** This flag and {@link #COLUMNS} are juez's own, and are accepted only in its own problems. */
    public static final String LINES = "line_sensitive";

    public static final String COLUMNS = "column_sensitive";

    private static final List<String> KNOWN = List.of(CASE, SPACE, TOLERANCE, ABSOLUTE, RELATIVE);

    private ValidatorFlags() {}

    /** The comparison that these flags stand for in a problem of juez's own. */
    public static Comparison inOwnProblem(List<String> flags) {
        var spacing = flags.contains(COLUMNS)
                ? Comparison.Spacing.COLUMNS
                : flags.contains(LINES) ? Comparison.Spacing.LINES : Comparison.Spacing.IGNORED;
        var ofIcpc = flags.stream()
                .filter(flag -> !flag.equals(LINES) && !flag.equals(COLUMNS))
                .toList();
        var comparison = comparison(ofIcpc, false);
        return comparison instanceof Comparison.Tokens tokens
                ? new Comparison.Standard(tokens.caseSensitive(), spacing, tokens.tolerance(), true)
                : comparison;
    }

    /**
     * The comparison that the format's validator makes with these flags.
     *
     * @param asOtherJudges whether case is folded only in ASCII, and a later tolerance replaces an earlier one
     */
    public static Comparison comparison(List<String> given, boolean asOtherJudges) {
        var flags = given.stream()
                .flatMap(flag -> Stream.of(flag.split(" +")))
                .filter(flag -> !flag.isEmpty())
                .toList();
        var tolerances = new HashMap<String, Double>();
        for (var rest = flags.iterator(); rest.hasNext(); ) {
            var flag = rest.next();
            if (!KNOWN.contains(flag)) {
                throw new BadInputException(
                        SpellingSuggestions.withSuggestion(Message.of("formats", "unknown-value", flag), flag, KNOWN));
            }
            if (flag.startsWith("float_")) {
                double distance = distance(rest.hasNext() ? rest.next() : "");
                for (var kind : flag.equals(TOLERANCE) ? List.of(ABSOLUTE, RELATIVE) : List.of(flag)) {
                    if (tolerances.put(kind, distance) != null && !asOtherJudges) {
                        throw new BadInputException(Message.of("formats", "compare.tolerance-twice"));
                    }
                }
            }
        }
        var tolerance = Optional.of(new Comparison.Tolerance(
                        tolerances.getOrDefault(ABSOLUTE, 0.0), tolerances.getOrDefault(RELATIVE, 0.0)))
                .filter(any -> !tolerances.isEmpty());
        boolean asciiOnly = asOtherJudges && !flags.contains(CASE);
        return flags.contains(SPACE)
                ? new Comparison.Exact(flags.contains(CASE), tolerance, asciiOnly)
                : new Comparison.Tokens(flags.contains(CASE), tolerance, asciiOnly);
    }

    private static double distance(String typed) {
        if (!typed.matches("\\+?(\\d{1,30}(\\.\\d*)?|\\.\\d+)([eE][+-]?\\d{1,2})?")) {
            throw new BadInputException(Message.of("formats", "compare.tolerance", typed));
        }
        return Double.parseDouble(typed);
    }
}
