package dev.juez.files.zip;

import java.util.regex.Pattern;

/** Tells an archive by its name. Documents and jars are zips too, but must not be unpacked. */
public final class ArchiveNames {
    private static final Pattern EXTENSION = Pattern.compile("(?i)\\.(zip|7z|tar(\\.(gz|bz2|xz))?|tgz|tbz2?|txz)\\z");

    private ArchiveNames() {}

    /** Whether it is a zip, or an archive that {@link ArchiveRepacker} can turn into one. */
    public static boolean isArchive(String name) {
        return EXTENSION.matcher(name).find();
    }

    /** The name without an archive's extension, such as {@code .tar.gz}. */
    public static String withoutExtension(String name) {
        return EXTENSION.matcher(name).replaceFirst("");
    }
}
