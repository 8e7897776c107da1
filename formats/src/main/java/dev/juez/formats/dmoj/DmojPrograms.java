package dev.juez.formats.dmoj;

import static java.util.Objects.requireNonNull;

import dev.juez.checker.Code;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.path.PathNames;
import dev.juez.files.text.TextFiles;
import dev.juez.files.yaml.YamlValue;
import dev.juez.formats.reading.PackageContents;
import dev.juez.formats.settings.TestlibHeader;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The checkers, interactors and generators of a problem of DMOJ, which are each a list of sources. */
record DmojPrograms(PackageContents contents) {
    private static final Pattern FUTURE = Pattern.compile("(?m)^from __future__ .*");

    Code of(YamlValue sources, Optional<YamlValue> language) {
        language.filter(value -> value.text().matches("PY2|PYPY2?")).ifPresent(value -> {
            throw PackageContents.unsupported("Python 2", value.place());
        });
        var files = new LinkedHashMap<String, Path>();
        sources.items().stream()
                .map(name -> contents.file(name.text(), name.place()))
                .forEach(file -> files.put(PathNames.nameOf(file), file));
        var names = files.keySet().stream()
                .filter(name -> !PathNames.extension(name).matches("h|hpp"))
                .toList();
        var main = names.stream()
                .filter(name -> names.size() == 1
                        || TextFiles.read(requireNonNull(files.get(name))).matches("(?s).*\\bmain\\s*\\(.*"))
                .findFirst()
                .orElseThrow(() -> sources.error(Message.of("formats", "dmoj.no-main")));
        return TestlibHeader.addedTo(new Code(main, files), contents.root());
    }

    /**
     * The same program with a prelude before its main file, and its {@code flags} as definitions. Empty if there is no
     * such prelude in its language.
     */
    Optional<Code> prefixed(Code code, String prelude, Optional<YamlValue> settings, YamlValue where) {
        var extension = PathNames.extension(code.main());
        var text = TextFiles.read(requireNonNull(code.files().get(code.main())));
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
            throw PackageContents.unsupported("flags", where.place());
        }
        return Optional.of(code.with(code.main(), contents.temporaryFile(code.main(), Content.of(whole))));
    }

    private static String definitions(Optional<YamlValue> settings) {
        var lines = new StringBuilder();
        for (var flag :
                settings.flatMap(map -> map.find("flags")).map(YamlValue::items).orElse(List.of())) {
            if (flag.text().matches("-D\\w+(=.*)?")) {
                var parts = flag.text().substring(2).split("=", 2);
                lines.append("#define " + parts[0] + " " + (parts.length == 2 ? parts[1] : "1") + "\n");
            } else if (!flag.text().matches("-(O|W|std=|march=|lm$|static$|w$|g$).*")) {
                throw PackageContents.unsupported("flags: " + flag.text(), flag.place());
            }
        }
        return lines.toString();
    }

    static String resource(String name) {
        return TextFiles.resource(DmojPrograms.class, "/dev/juez/formats/dmoj/" + name);
    }
}
