package dev.juez.formats.export;

import dev.juez.formats.folder.CaseFiles;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Writes names and numbers in forms that every judge accepts. */
public final class ExportNames {
    private static final Pattern WORD =
            Pattern.compile("(?!(sample|test_group|testdata)$)[a-z0-9]([\\w-]{0,80}[a-z0-9])?");

    private ExportNames() {}

    /** File names for these paths that sort in the same order: their own names if those do, or else numbered names. */
    static List<String> sortableNames(List<String> paths) {
        var names = paths.stream().map(path -> path.replaceFirst("(?s).*/", "")).toList();
        if (names.stream().allMatch(WORD.asMatchPredicate()) && names.equals(List.copyOf(new TreeSet<>(names)))) {
            return names;
        }
        return IntStream.range(0, names.size())
                .mapToObj(i -> {
                    var word = CaseFiles.portableName(names.get(i)).replaceFirst("^\\d+(-|$)", "");
                    var name = zeroPadded(i + 1, names.size()) + "-" + word.substring(0, Math.min(60, word.length()));
                    return name.replaceFirst("[-_]+$", "");
                })
                .toList();
    }

    /** The number, padded with zeros to the width of {@code last} and to at least two digits. */
    public static String zeroPadded(int number, int last) {
        return String.format(
                Locale.ROOT, "%0" + Math.max(2, Integer.toString(last).length()) + "d", number);
    }

    /** A file's name as it is if ICPC allows it, or else the nearest that it does. */
    public static String legalFileName(String name) {
        var plain = Normalizer.normalize(name, Normalizer.Form.NFD).replaceAll("\\p{M}", "");
        return plain.replaceAll("[^\\w.-]+", "_").replaceFirst("^(?![a-zA-Z0-9])", "x");
    }

    /** A name in lower-case letters and digits alone. */
    public static String shortName(String id) {
        var code = CaseFiles.portableName(id).replaceAll("[-_]", "");
        return code.isEmpty() ? "problem" : code;
    }

    public static String plainNumber(BigDecimal number) {
        return number.stripTrailingZeros().toPlainString();
    }

    public static BigDecimal seconds(Duration time) {
        return new BigDecimal(plainNumber(BigDecimal.valueOf(time.toMillis(), 3)));
    }

    /** Rounded up. */
    public static long mebibytes(long bytes) {
        return (bytes + (1 << 20) - 1) >> 20;
    }
}
