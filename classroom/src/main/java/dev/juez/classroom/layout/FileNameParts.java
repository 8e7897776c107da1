package dev.juez.classroom.layout;

import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Splits file names into words, stems and common prefixes. */
public final class FileNameParts {
    private static final Pattern WORD =
            Pattern.compile("\\d+|[\\p{Lu}\\p{M}]+(?!\\p{Ll})|\\p{L}[\\p{L}\\p{M}&&[^\\p{Lu}]]*");

    private FileNameParts() {}

    /** The words of a name, with their positions; {@code getLucky2} has three. */
    public static List<MatchResult> wordsIn(String name) {
        return WORD.matcher(name).results().toList();
    }

    /** A file's name without its extension, and without any {@code .txt} that an editor added after the extension. */
    public static String stem(String fileName) {
        return fileName.replaceFirst("(?is)(?<=.)(\\.[a-z+]{1,4}\\.txt|\\.[^. ]*)$", "");
    }

    /** The common prefix of different names, up to and including its last separator; empty if there is none. */
    static String sharedStart(Collection<String> names, char separator) {
        var first = Collections.min(names);
        var last = Collections.max(names);
        int shared = Arrays.mismatch(first.toCharArray(), last.toCharArray());
        return shared < 0 ? "" : first.substring(0, first.lastIndexOf(separator, shared - 1) + 1);
    }
}
