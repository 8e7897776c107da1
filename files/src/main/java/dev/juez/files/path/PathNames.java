package dev.juez.files.path;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Locale;

/**
 * File names as UTF-8, whatever the locale. Under {@code LANG=C} a path keeps its bytes but its text loses every
 * accent, while its URI keeps them.
 */
public final class PathNames {
    private PathNames() {}

    /** The last name of a path. */
    public static String nameOf(Path path) {
        var whole = text(path);
        return whole.substring(whole.lastIndexOf('/') + 1);
    }

    /** The path of {@code inside} relative to {@code folder}, with {@code /} between names. */
    public static String nameOf(Path folder, Path inside) {
        return text(inside).substring(text(folder).length() + 1);
    }

    /** What follows the last dot of the name, in lower case; empty if nothing does. */
    public static String extension(Path path) {
        return extension(nameOf(path));
    }

    /** What follows the last dot of a file name, in lower case; empty if nothing does. */
    public static String extension(String name) {
        int dot = name.lastIndexOf('.');
        return dot <= 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
    }

    /** The name without its extension. */
    public static String stem(Path path) {
        return nameOf(path).replaceFirst("(?<=.)\\.[^.]*$", "");
    }

    /** Resolves a relative path, with {@code /} between names, to an absolute path inside {@code folder}. */
    public static Path resolve(Path folder, String relative) {
        var uri = new StringBuilder(folder.toUri().toASCIIString().replaceFirst("/?$", "/"));
        for (byte each : relative.getBytes(UTF_8)) {
            uri.append(each == '/' ? "/" : "%" + HexFormat.of().toHexDigits(each));
        }
        return Path.of(URI.create(uri.toString())).normalize();
    }

    /** The path from the root, with no {@code .} or {@code ..} in it. */
    public static Path absolute(Path path) {
        return path.toAbsolutePath().normalize();
    }

    private static String text(Path path) {
        return absolute(path).toUri().getPath().replaceFirst("/$", "");
    }
}
