package dev.juez.checker.build;

import dev.juez.checker.build.SubmissionSources.SourceFile;
import dev.juez.source.language.SourcePatterns;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Moves a student's Java classes from her IDE's package to where the problem's own classes look for them. */
record JavaPackages(SourcePatterns syntax) {
    private static final Pattern PACKAGE = Pattern.compile("(?U)\\A\\s*+package\\s++([\\w.]++)\\s*+;");

    /** Her files as they must be to compile with these supplied texts. Every line keeps its number. */
    List<SourceFile> fitted(List<SourceFile> own, Collection<String> supplied, Optional<String> driver) {
        var home = driver.map(this::packageOf)
                .or(() -> supplied.stream()
                        .map(this::packageOf)
                        .filter(String::isEmpty)
                        .findFirst());
        if (home.isEmpty()) {
            return own;
        }
        var suppliedCode = String.join("\n", supplied.stream().map(syntax::code).toList());
        var moves = new HashMap<String, String>();
        for (var file : own) {
            var from = packageOf(file.text());
            var imported = importedFrom(file.text(), suppliedCode);
            boolean known = !from.isEmpty()
                    && Pattern.compile("\\b(?:import|package)\\s+" + Pattern.quote(from) + "\\b")
                            .matcher(suppliedCode)
                            .find();
            if (imported.isPresent()) {
                moves.put(from, imported.get());
            } else {
                moves.putIfAbsent(from, known ? from : home.get());
            }
        }
        moves.entrySet().removeIf(move -> move.getKey().equals(move.getValue()));
        return own.stream()
                .map(file -> file.withText(moved(file.text(), moves)))
                .map(file -> driver.map(it -> file.withText(withoutNamesake(file.text(), it)))
                        .orElse(file))
                .toList();
    }

    private String packageOf(String text) {
        var found = PACKAGE.matcher(syntax.code(text));
        return found.find() ? found.group(1) : "";
    }

    /** The package from which the supplied code imports a class of this text by name. */
    private Optional<String> importedFrom(String text, String suppliedCode) {
        return syntax.namesDefined(syntax.code(text)).stream()
                .flatMap(name -> Pattern.compile(
                                "\\bimport\\s+(?!javax?\\.)([\\w.]+)\\." + Pattern.quote(name) + "\\s*;")
                        .matcher(suppliedCode)
                        .results())
                .map(found -> found.group(1))
                .findFirst();
    }

    private String moved(String text, Map<String, String> moves) {
        var from = packageOf(text);
        var moved = text;
        for (var move : moves.entrySet()) {
            if (!move.getKey().isEmpty()) {
                var old = Pattern.quote(move.getKey());
                var prefix = move.getValue().isEmpty() ? "" : move.getValue() + ".";
                if (prefix.isEmpty()) {
                    moved = replace(moved, "\\bimport\\s+" + old + "\\.(?:\\*|\\w+)\\s*;", "");
                }
                moved = replace(moved, "(?<![\\w.])" + old + "\\.(?=[\\p{Lu}*])", prefix);
            }
        }
        var to = moves.get(from);
        if (to == null) {
            return moved;
        }
        var line = to.isEmpty() ? "" : "package " + to + ";";
        return from.isEmpty() ? line + moved : replace(moved, "\\bpackage\\s+[\\w.]+\\s*;", line);
    }

    /** She may have tried her work in a class named like the one where the driver starts. */
    private String withoutNamesake(String text, String driver) {
        return JavaClasses.classAroundMain(syntax.code(driver))
                .filter(syntax.namesDefined(syntax.code(text))::contains)
                .map(name -> replace(text, "\\b" + Pattern.quote(name) + "\\b", "Unused" + name))
                .orElse(text);
    }

    /** Replaces in code, and not in comments or strings. */
    private String replace(String text, String regex, String replacement) {
        var changed = new StringBuilder();
        int copied = 0;
        var found = Pattern.compile("(?U)" + regex).matcher(syntax.code(text));
        while (found.find()) {
            changed.append(text, copied, found.start()).append(replacement);
            copied = found.end();
        }
        return changed.append(text, copied, text.length()).toString();
    }
}
