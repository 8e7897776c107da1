package dev.juez.formats.icpc;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.juez.checker.Code;
import dev.juez.files.BadInputException;
import dev.juez.files.disk.TemporaryFolder;
import dev.juez.files.path.PathNames;
import dev.juez.files.text.TextFiles;
import dev.juez.files.yaml.YamlValue;
import dev.juez.formats.folder.ProblemFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A package's {@code constants}, put in place of <code>{{name}}</code> and <code>{{name.variant}}</code>. */
public final class PackageConstants {
    private static final Pattern USE = Pattern.compile("\\{\\{(\\w+(?:\\.\\w+)?)}}");

    private final Map<String, String> values = new HashMap<>();
    private final TemporaryFolder temporary;

    public PackageConstants(ProblemFolder folder, ProblemYaml metadata) {
        temporary = folder.temporary();
        metadata.yaml()
                .find("constants")
                .map(YamlValue::entries)
                .orElse(Map.of())
                .forEach((name, constant) -> {
                    values.put(name, (constant.isMap() ? constant.get("value") : constant).text());
                    (constant.isMap() ? constant.entries() : Map.of("value", constant))
                            .forEach((variant, value) -> values.put(name + "." + variant, value.text()));
                });
    }

    /** Replaces the constants in a text. Unknown names are left as they are. */
    String substitute(String text) {
        return replace(text, UnaryOperator.identity());
    }

    private String replace(String text, UnaryOperator<String> encoding) {
        return values.isEmpty()
                ? text
                : USE.matcher(text)
                        .replaceAll(use -> Matcher.quoteReplacement(
                                encoding.apply(values.getOrDefault(use.group(1), use.group()))));
    }

    /** The same code, with changed copies for the files that use a constant. */
    Code substitute(Code code) {
        var files = new TreeMap<>(code.files());
        files.replaceAll((name, file) -> substituteInFile(file));
        return new Code(code.main(), files);
    }

    /** A program itself or, if it uses a constant, a changed copy with the same name. */
    public Path substituteInProgram(Path program) {
        if (values.isEmpty()) {
            return program;
        }
        var code = Code.of(program);
        var changed = substitute(code);
        if (changed.equals(code)) {
            return program;
        }
        var copy = PathNames.resolve(temporary.newPath(), PathNames.nameOf(program));
        try {
            changed.layIn(code.main().isEmpty() ? copy : copy.resolveSibling(""));
        } catch (IOException e) {
            throw TemporaryFolder.writeFailure(e);
        }
        return copy;
    }

    /** A file itself or, if it uses a constant, a changed copy. All its other bytes stay, whatever they encode. */
    Path substituteInFile(Path file) {
        try {
            var bytes = values.isEmpty() || Files.size(file) > TextFiles.MAX_BYTES
                    ? ""
                    : Files.readString(file, ISO_8859_1);
            var changed = replace(bytes, value -> new String(value.getBytes(UTF_8), ISO_8859_1));
            if (changed.equals(bytes)) {
                return file;
            }
            var copy = PathNames.resolve(Files.createDirectory(temporary.newPath()), PathNames.nameOf(file));
            return Files.writeString(copy, changed, ISO_8859_1);
        } catch (IOException e) {
            throw BadInputException.of(file, e);
        }
    }
}
