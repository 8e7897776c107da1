package dev.juez.source.usage;

import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads an import by the language's patterns, which have the groups {@code module} and {@code names}. */
final class ImportReader {
    private static final Pattern NAME =
            Pattern.compile("([\\w.$]+|\\*)(?:(?:\\s+as\\s+|\\s*:\\s*)([\\w$]+))?", Pattern.UNICODE_CHARACTER_CLASS);

    private ImportReader() {}

    /** Adds the import to the scope, and returns false if the statement is none. */
    static boolean read(TreeVocabulary vocabulary, String statement, int line, Scope scope) {
        for (var pattern : vocabulary.patterns(TreeKey.IMPORT_PATTERNS)) {
            var found = pattern.matcher(statement);
            if (found.matches()) {
                var module = found.group("module")
                        .replaceAll("^node:|^[./]+|\\.[cm]?js$", "")
                        .replace('/', '.');
                if (!module.isEmpty()) {
                    scope.addUsage(UsedConstruct.Kind.IMPORT, module, line);
                }
                var names = Objects.requireNonNullElse(found.group("names"), "").replaceAll("(#|//).*", "");
                NAME.matcher(names).results().forEach(each -> bind(module, each.group(1), each.group(2), line, scope));
                return true;
            }
        }
        return false;
    }

    private static void bind(String module, String name, @Nullable String alias, int line, Scope scope) {
        var qualified = name.equals("*") ? module : module.isEmpty() ? name : module + "." + name;
        scope.addUsage(UsedConstruct.Kind.IMPORT, qualified, line);
        if (alias != null) {
            scope.imports.put(alias, qualified);
        } else if (name.equals("*")) {
            scope.fileScope().wildcardImports.add(module);
        } else {
            var first = name.replaceFirst("\\..*", "");
            scope.imports.put(first, module.isEmpty() ? first : qualified);
        }
    }
}
