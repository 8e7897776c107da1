package dev.juez.files.zip;

import dev.juez.files.text.TextFiles;
import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.zip.UnicodePathExtraField;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;

/** Decodes the name of a zip entry. Many zips state no encoding, and use the code page of the system that made them. */
final class ZipEntryNames {
    /** Matches a plausible accent in a Western name: a small letter, or a capital that follows no small letter. */
    private static final Pattern LIKELY = Pattern.compile("[áéíóúñüàèìòùâêôãõçäö]|(?<!\\p{Ll})[ÁÉÍÓÚÑÜÇ]");

    private static final Charset DOS = Charset.forName("IBM850");

    private ZipEntryNames() {}

    /** The entry's name in Unicode NFC, with single forward slashes and no {@code ./} in it. */
    static String decode(ZipArchiveEntry entry) {
        var bytes = entry.getExtraField(UnicodePathExtraField.UPATH_ID) instanceof UnicodePathExtraField unicode
                ? unicode.getUnicodeName()
                : entry.getRawName();
        var name = new String(bytes, TextFiles.charsetOf(bytes, likelierCodePage(bytes)));
        return Normalizer.normalize(name, Normalizer.Form.NFC)
                .replaceAll("[/\\\\]+", "/")
                .replaceAll("(?<![^/])\\./", "");
    }

    /** The code page in which a name that is not UTF-8 has more plausible accents. */
    private static Charset likelierCodePage(byte[] name) {
        return likelyAccents(name, TextFiles.WINDOWS_1252) > likelyAccents(name, DOS) ? TextFiles.WINDOWS_1252 : DOS;
    }

    private static long likelyAccents(byte[] name, Charset codePage) {
        return LIKELY.matcher(new String(name, codePage)).results().count();
    }
}
