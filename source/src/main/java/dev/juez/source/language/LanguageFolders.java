package dev.juez.source.language;

import static java.util.Objects.requireNonNull;

import dev.juez.files.text.TextFiles;
import dev.juez.files.yaml.YamlValue;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;

/** The resource folders of the built-in languages. A folder's name is its language's id. */
public final class LanguageFolders {
    static final String DEFINITION = "language.yaml";

    private static final String ROOT = "dev/juez/source/languages/";

    private LanguageFolders() {}

    /** The text of a file in a language's folder, which must exist. */
    public static String readText(String languageId, String fileName) {
        return TextFiles.resource(LanguageFolders.class, "/" + ROOT + languageId + "/" + fileName);
    }

    /** A YAML file in a language's folder; empty if there is no such folder or file. */
    public static Optional<YamlValue> readYaml(String languageId, String fileName) {
        return !hasFile(languageId, fileName)
                ? Optional.empty()
                : Optional.of(YamlValue.parse(Path.of(languageId, fileName), readText(languageId, fileName)));
    }

    static boolean hasFile(String languageId, String fileName) {
        return LanguageFolders.class.getResource("/" + ROOT + languageId + "/" + fileName) != null;
    }

    /** The folders' names in alphabetical order, whether the resources are in a jar or in a directory. */
    static List<String> ids() {
        var knownFile = "/" + ROOT + Language.EXECUTABLE + "/" + DEFINITION;
        var url = requireNonNull(LanguageFolders.class.getResource(knownFile));
        try {
            return List.copyOf(
                    url.openConnection() instanceof JarURLConnection jar
                            ? idsInJar(jar)
                            : idsInDirectory(Path.of(URI.create(url.toString()).resolve(".."))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The JVM shares the open jar among its users, so it is not closed here. */
    private static SortedSet<String> idsInJar(JarURLConnection jar) throws IOException {
        var ids = new TreeSet<String>();
        for (var entry : Collections.list(jar.getJarFile().entries())) {
            var name = entry.getName();
            if (name.startsWith(ROOT) && name.endsWith("/" + DEFINITION)) {
                ids.add(name.substring(ROOT.length(), name.lastIndexOf('/')));
            }
        }
        return ids;
    }

    private static SortedSet<String> idsInDirectory(Path root) throws IOException {
        var ids = new TreeSet<String>();
        try (var folders = Files.newDirectoryStream(root, folder -> Files.exists(folder.resolve(DEFINITION)))) {
            folders.forEach(folder -> ids.add(folder.getFileName().toString()));
        }
        return ids;
    }
}
