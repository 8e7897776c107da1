package dev.juez.files.zip;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.zip.UnicodePathExtraField;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;

/** An entry's name as its author saw it. Only some zips say their encoding; the rest have their system's. */
final class ZipEntryNames {
    /** An accent where Western names have one: a small letter anywhere, and a capital not after a small one. */
    private static final Pattern LIKELY = Pattern.compile("[áéíóúñüàèìòùâêôãõçäö]|(?<!\\p{Ll})[ÁÉÍÓÚÑÜÇ]");

    private ZipEntryNames() {}

    /** Composed, with single forward slashes and no {@code ./} in it. */
    static String decode(ZipArchiveEntry entry) {
        var bytes = entry.getExtraField(UnicodePathExtraField.UPATH_ID) instanceof UnicodePathExtraField unicode
                ? unicode.getUnicodeName()
                : entry.getRawName();
        return Normalizer.normalize(decode(bytes), Normalizer.Form.NFC)
                .replaceAll("[/\\\\]+", "/")
                .replaceAll("(?<![^/])\\./", "");
    }

    private static String decode(byte[] bytes) {
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException e) {
            var dos = new String(bytes, Charset.forName("IBM850"));
            var windows = new String(bytes, Charset.forName("windows-1252"));
            return LIKELY.matcher(windows).results().count()
                            > LIKELY.matcher(dos).results().count()
                    ? windows
                    : dos;
        }
    }
}
