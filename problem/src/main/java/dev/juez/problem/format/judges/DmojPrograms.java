package dev.juez.problem.format.judges;

import static java.util.Objects.requireNonNull;

import dev.juez.checker.Code;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.Names;
import dev.juez.files.Text;
import dev.juez.files.Yaml;
import dev.juez.problem.format.Testlib;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The checkers, interactors and generators of a problem of DMOJ, which are each a list of sources. */
record DmojPrograms(Contents contents) {
    private static final Pattern FUTURE = Pattern.compile("(?m)^from __future__ .*");

    Code of(Yaml sources, Optional<Yaml> language) {
        language.filter(value -> value.text().matches("PY2|PYPY2?")).ifPresent(value -> {
            throw Contents.unsupported("Python 2", value.place());
        });
        var files = new LinkedHashMap<String, Path>();
        sources.items().stream()
                .map(name -> contents.file(name.text(), name.place()))
                .forEach(file -> files.put(Names.of(file), file));
        var names = files.keySet().stream()
                .filter(name -> !Names.extension(name).matches("h|hpp"))
                .toList();
        var main = names.stream()
                .filter(name -> names.size() == 1
                        || Text.read(requireNonNull(files.get(name))).matches("(?s).*\\bmain\\s*\\(.*"))
                .findFirst()
                .orElseThrow(() -> sources.error(Message.of("problem", "dmoj.no-main")));
        return Testlib.addedTo(new Code(main, files), contents.root());
    }

    /**
     * The same program with a prelude before its main file, and its {@code flags} as definitions. Empty if there is no
     * such prelude in its language.
     */
    Optional<Code> prefixed(Code code, String prelude, Optional<Yaml> settings, Yaml where) {
        var extension = Names.extension(code.main());
        var text = Text.read(requireNonNull(code.files().get(code.main())));
        var definitions = definitions(settings);
        String whole;
        if (extension.matches("c|cc|cpp")) {
            whole = definitions + (prelude.isEmpty() ? "" : resource(prelude + ".h")) + text;
        } else if (extension.equals("py") && !prelude.isEmpty()) {
            var future = FUTURE.matcher(text)
                    .results()
                    .map(line -> line.group() + "\n")
                    .collect(Collectors.joining());
            whole = future + resource(prelude + ".py") + FUTURE.matcher(text).replaceAll("");
        } else if (definitions.isEmpty()) {
            return Optional.empty();
        } else {
            throw Contents.unsupported("flags", where.place());
        }
        return Optional.of(code.with(code.main(), contents.temporary(code.main(), Content.of(whole))));
    }

    private static String definitions(Optional<Yaml> settings) {
        var lines = new StringBuilder();
        for (var flag :
                settings.flatMap(map -> map.find("flags")).map(Yaml::items).orElse(List.of())) {
            if (flag.text().matches("-D\\w+(=.*)?")) {
                var parts = flag.text().substring(2).split("=", 2);
                lines.append("#define " + parts[0] + " " + (parts.length == 2 ? parts[1] : "1") + "\n");
            } else if (!flag.text().matches("-(O|W|std=|march=|lm$|static$|w$|g$).*")) {
                throw Contents.unsupported("flags: " + flag.text(), flag.place());
            }
        }
        return lines.toString();
    }

    static String resource(String name) {
        return Text.resource(DmojPrograms.class, "/dev/juez/problem/dmoj/" + name);
    }
}
