package dev.juez.source.java;

import dev.juez.source.language.SourcePatterns;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Moves a student's Java classes from the package that an IDE gave them to where the problem's own classes look for them. */
record JavaPackages(SourcePatterns patterns) {
    private static final Pattern PACKAGE = Pattern.compile("(?U)\\A\\s*+package\\s++([\\w.]++)\\s*+;");

    /** The submitted sources as they must be to compile with the supplied ones. Every line keeps its number. */
    List<String> moveToSuppliedPackages(List<String> own, Collection<String> supplied, Optional<String> driver) {
        var home = driver.map(this::packageOf)
                .or(() -> supplied.stream()
                        .map(this::packageOf)
                        .filter(String::isEmpty)
                        .findFirst());
        if (home.isEmpty()) {
            return own;
        }
        var suppliedCode =
                String.join("\n", supplied.stream().map(patterns::codeOnly).toList());
        var moves = new HashMap<String, String>();
        for (var text : own) {
            var from = packageOf(text);
            var imported = importedFrom(text, suppliedCode);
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
                .map(text -> moved(text, moves))
                .map(text -> driver.isPresent() ? withoutNamesake(text, driver.get()) : text)
                .toList();
    }

    private String packageOf(String text) {
        var found = PACKAGE.matcher(patterns.codeOnly(text));
        return found.find() ? found.group(1) : "";
    }

    /** The package from which the supplied code imports a class of this text by name. */
    private Optional<String> importedFrom(String text, String suppliedCode) {
        return patterns.namesDefined(patterns.codeOnly(text)).stream()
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

    /** Renames a submitted class that has the name of the driver's class, as a student's own {@code Main} often does. */
    private String withoutNamesake(String text, String driver) {
        return JavaAdapter.classAroundMain(patterns.codeOnly(driver))
                .filter(patterns.namesDefined(patterns.codeOnly(text))::contains)
                .map(name -> replace(text, "\\b" + Pattern.quote(name) + "\\b", "Unused" + name))
                .orElse(text);
    }

    /** Replaces in code, and not in comments or strings. */
    private String replace(String text, String regex, String replacement) {
        var changed = new StringBuilder();
        int copied = 0;
        var found = Pattern.compile("(?U)" + regex).matcher(patterns.codeOnly(text));
        while (found.find()) {
            changed.append(text, copied, found.start()).append(replacement);
            copied = found.end();
        }
        return changed.append(text, copied, text.length()).toString();
    }
}
