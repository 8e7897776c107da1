package dev.juez.classroom.layout;

import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The parts of the names that people give to files. */
public final class FileNames {
    private static final Pattern WORD =
            Pattern.compile("\\d+|[\\p{Lu}\\p{M}]+(?!\\p{Ll})|\\p{L}[\\p{L}\\p{M}&&[^\\p{Lu}]]*");

    private FileNames() {}

    /** Where each word of a name is; {@code getLucky2} has three. */
    public static List<MatchResult> wordsIn(String name) {
        return WORD.matcher(name).results().toList();
    }

    /** A file's name without its extension, nor the {@code .txt} that an editor put after that. */
    public static String stem(String fileName) {
        return fileName.replaceFirst("(?is)(?<=.)(\\.[a-z+]{1,4}\\.txt|\\.[^. ]*)$", "");
    }

    /** What two or more different names all start with, up to and with a separator; empty if nothing. */
    static String sharedStart(Collection<String> names, char separator) {
        var first = Collections.min(names);
        var last = Collections.max(names);
        int shared = Arrays.mismatch(first.toCharArray(), last.toCharArray());
        return shared < 0 ? "" : first.substring(0, first.lastIndexOf(separator, shared - 1) + 1);
    }
}
