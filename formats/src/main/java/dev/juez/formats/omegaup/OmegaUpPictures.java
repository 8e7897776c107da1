package dev.juez.formats.omegaup;

import dev.juez.files.Message;
import dev.juez.files.path.PathNames;
import dev.juez.formats.export.ExportNames;
import dev.juez.formats.export.ExportSource;
import dev.juez.formats.export.ExportStatements;
import dev.juez.formats.export.PackageFiles;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** omegaUp keeps only the pictures that lie directly in {@code statements/} and have an extension in lower case. */
final class OmegaUpPictures {
    private final ExportSource problem;
    private final Map<String, String> namesByPath = new LinkedHashMap<>();

    /** Adds the statements' pictures to the package, under names that omegaUp keeps. */
    OmegaUpPictures(ExportSource problem, PackageFiles packageFiles) {
        this.problem = problem;
        problem.extras().attachments().forEach((path, file) -> {
            if (ExportStatements.isPicture(path)) {
                var stem = ExportNames.legalFileName(withoutExtension(path).replace('/', '-'));
                var name = stem + "." + PathNames.extension(path);
                for (int copy = 2; namesByPath.containsValue(name); copy++) {
                    name = stem + "-" + copy + "." + PathNames.extension(path);
                }
                namesByPath.put(path, name);
                packageFiles.copy("statements/" + name, file);
            }
        });
    }

    /** The new name of the picture at this path. Warns of a picture that omegaUp will not show. */
    String nameOf(String typed) {
        if (typed.matches("(?is)(https?|data):.*")) {
            return typed;
        }
        var path = typed.replaceFirst("^\\./", "").replace("%20", " ");
        // LaTeX lets a picture be named without its extension.
        var name = Optional.ofNullable(namesByPath.get(path))
                .or(() -> namesByPath.entrySet().stream()
                        .filter(each -> withoutExtension(each.getKey()).equals(path))
                        .map(Map.Entry::getValue)
                        .findFirst());
        if (name.isEmpty()) {
            problem.warn(Message.of("formats", "export.omegaup-picture", typed));
        }
        return name.orElse(typed);
    }

    private static String withoutExtension(String path) {
        return path.substring(0, path.lastIndexOf('.'));
    }
}
