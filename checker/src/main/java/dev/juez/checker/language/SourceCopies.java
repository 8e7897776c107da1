package dev.juez.checker.language;

import static java.util.Objects.requireNonNull;

import dev.juez.checker.Report;
import dev.juez.files.Content;
import dev.juez.files.Names;
import dev.juez.files.Text;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** A submission as its build folder has it: as UTF-8, and under names that any command line can carry. */
final class SourceCopies {
    /** The stem of a lone file whose own name changes nothing, so that equal programs make equal builds. */
    private static final String NAMELESS = "juez_submission";

    private final Sources sources;
    private final Language language;
    private final List<String> units = new ArrayList<>();
    private final Map<String, String> texts = new LinkedHashMap<>();

    SourceCopies(Sources sources) {
        this.sources = sources;
        language = sources.language();
        if (!language.isExecutable()) {
            sources.texts().forEach(this::add);
            language.tools()
                    .support()
                    .forEach(name -> texts.put(Build.PRODUCTS + "/" + name, Text.resource(Report.class, name)));
        }
    }

    private void add(Sources.SourceFile file) {
        var way = Names.of(sources.folder(), file.path());
        var name = Names.of(file.path());
        var parent = plain(way.substring(0, way.length() - name.length()));
        var stem = Names.stem(file.path());
        if (units.isEmpty() || isCompiledApart(file)) {
            boolean nameless = isNameless(file);
            parent = nameless ? "" : parent;
            stem = nameless ? NAMELESS : plain(stem);
            while (units.contains(parent + stem + "." + Names.extension(file.path()))) {
                stem = "_" + stem;
            }
            name = stem + "." + Names.extension(file.path());
            units.add(parent + name);
        }
        texts.put(
                parent + name,
                language.startsAtClass() ? JavaClasses.fitToFile(file.text(), stem, language) : file.text());
    }

    private boolean isNameless(Sources.SourceFile file) {
        if (sources.texts().size() > 1 || file.text().contains(Names.of(file.path()))) {
            return false;
        }
        var stem = Names.stem(file.path());
        if (!file.text().contains(stem)) {
            return true;
        }
        var syntax = language.syntax();
        return !language.startsAtClass()
                && !syntax.namesUsed(syntax.code(file.text())).contains(stem);
    }

    /** A compiler's words, with the name that the student gave the file. */
    static String withOwnName(String words, Sources sources) {
        return words.replace(NAMELESS + "." + Names.extension(sources.main()), Names.of(sources.main()));
    }

    /** A digest of all that {@link #writeTo} writes. */
    String sha256() throws IOException {
        var parts = new StringBuilder(language.isExecutable() ? sources.sha256() : units.toString());
        texts.forEach(
                (name, text) -> parts.append('\0').append(name).append('\0').append(text));
        return Content.of(parts.toString()).sha256();
    }

    /** The build that these copies make in a folder, which is left as it is. */
    Build in(Path folder, Toolchain toolchain) {
        boolean hasExitCode = sources.texts().stream()
                .limit(1)
                .noneMatch(main -> language.syntax().lacksExitCode(main.text()));
        return new Build(language, folder, toolchain, List.copyOf(units), hasExitCode);
    }

    Build writeTo(Path folder, Toolchain toolchain) throws IOException {
        var build = in(folder, toolchain);
        Files.createDirectories(build.products());
        for (var file : texts.entrySet()) {
            var copy = Names.resolve(folder, file.getKey());
            Files.createDirectories(requireNonNull(copy.getParent()));
            Files.writeString(copy, file.getValue());
        }
        if (language.isExecutable()) {
            copyExecutable(build.program());
        }
        return build;
    }

    /** A source that another includes by its name is compiled as part of that one, and must not be linked again. */
    private boolean isCompiledApart(Sources.SourceFile file) {
        var included = Pattern.compile(
                "#\\s*include\\s*\"(?:[^\"\\n]*[/\\\\])?" + Pattern.quote(Names.of(file.path())) + "\"");
        return language.isLinked()
                && language.extensions().contains(Names.extension(file.path()))
                && sources.texts().stream()
                        .noneMatch(other -> included.matcher(other.text()).find());
    }

    private static String plain(String name) {
        return name.replaceAll("^[-@]|^\\.(?=juez/)|[^ -~]|[\"\\\\$]", "_");
    }

    /** The copy is made executable, since a zip or a download loses that mark. */
    private void copyExecutable(Path program) throws IOException {
        var content = sources.texts().isEmpty()
                ? Content.of(sources.main())
                : Content.of(sources.texts().get(0).text());
        try (var out = Files.newOutputStream(program)) {
            content.writeTo(out);
        }
        if (!program.toFile().setExecutable(true)) {
            throw new AccessDeniedException(program.toString());
        }
    }
}
