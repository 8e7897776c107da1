package dev.juez.checker.build;

import static java.util.Objects.requireNonNull;

import dev.juez.files.Content;
import dev.juez.files.path.PathNames;
import dev.juez.source.language.BuiltInLanguages;
import dev.juez.source.language.Language;
import dev.juez.source.notebook.Notebook;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The files to write in a submission's build folder: in UTF-8, and under names that are safe on any command line. */
final class BuildFolderFiles {
    /** The stem given to a single file whose name does not matter, so that equal programs can share a build. */
    private static final String GENERIC_STEM = "juez_submission";

    private final SubmissionSources sources;
    private final Language language;
    private final Optional<ConsoleSources> console;
    private final Map<String, SubmissionSources.SourceFile> unitFiles = new LinkedHashMap<>();
    private final Map<String, String> texts = new LinkedHashMap<>();

    BuildFolderFiles(SubmissionSources sources) {
        this.sources = sources;
        language = sources.language();
        console = language.console().on() ? Optional.of(new ConsoleSources(sources)) : Optional.empty();
        if (!language.isExecutable()) {
            sources.texts().forEach(this::add);
            language.tools()
                    .support()
                    .forEach(name -> texts.put(Build.PRODUCTS + "/" + name, BuiltInLanguages.supportFile(name)));
            console.ifPresent(each ->
                    each.supportFiles().forEach((name, text) -> texts.put(Build.PRODUCTS + "/" + name, text)));
            listCalledModules();
        }
    }

    /**
     * Lists the submitted modules for the language's launcher script, which silences their top-level code when a driver
     * imports them.
     */
    private void listCalledModules() {
        var files = sources.texts();
        if (!language.isLinked() && files.stream().anyMatch(file -> file.role() == SubmissionSources.Role.DRIVER)) {
            var names = files.stream()
                    .filter(file -> file.role() == SubmissionSources.Role.CALLED
                            || file.role() == SubmissionSources.Role.SUBMITTED)
                    .map(file -> folderOf(file) + Notebook.programName(PathNames.nameOf(file.path())));
            texts.put(Build.PRODUCTS + "/submitted", names.collect(Collectors.joining("\n")));
        }
    }

    private String folderOf(SubmissionSources.SourceFile file) {
        var relative = PathNames.nameOf(sources.folder(), file.path());
        return safeName(relative.substring(
                0, relative.length() - PathNames.nameOf(file.path()).length()));
    }

    /** The files that the compiler is given, by their names in the build. */
    Map<String, SubmissionSources.SourceFile> compilationUnits() {
        return unitFiles;
    }

    private void add(SubmissionSources.SourceFile file) {
        var name = Notebook.programName(PathNames.nameOf(file.path()));
        var parent = folderOf(file);
        var stem = PathNames.stem(file.path());
        if (unitFiles.isEmpty() || isCompiledApart(file)) {
            boolean nameless = canUseGenericName(file);
            parent = nameless ? "" : parent;
            stem = nameless ? GENERIC_STEM : safeName(stem);
            stem = language.adapter().fileStem(stem, file.text());
            while (unitFiles.containsKey(parent + stem + "." + PathNames.extension(file.path()))) {
                stem = "_" + stem;
            }
            name = Notebook.programName(stem + "." + PathNames.extension(file.path()));
            unitFiles.put(parent + name, file);
        }
        if (language.adapter().ignoresNameCase() && !unitFiles.containsKey(parent + name)) {
            name = name.toLowerCase(Locale.ROOT);
        }
        var text = console.map(each -> each.rewrite(file.text())).orElse(file.text());
        texts.put(parent + name, Notebook.withStandIns(language.adapter().fitToFile(text, stem)));
    }

    /** A compiler's log, with the lines that console mode rewrote as the student wrote them. */
    String withOriginalLines(String log) {
        return console.map(each -> each.withOriginalLines(log)).orElse(log);
    }

    private boolean canUseGenericName(SubmissionSources.SourceFile file) {
        if (sources.texts().size() > 1 || file.text().contains(PathNames.nameOf(file.path()))) {
            return false;
        }
        var stem = PathNames.stem(file.path());
        if (!file.text().contains(stem)) {
            return true;
        }
        var patterns = language.patterns();
        return !language.startsAtClass()
                && !patterns.namesUsed(patterns.codeOnly(file.text())).contains(stem);
    }

    /** A compiler's message, with the generic file name replaced by the submitted one. */
    static String withOwnName(String words, SubmissionSources sources) {
        var named = words.replace(
                Notebook.programName(GENERIC_STEM + "." + PathNames.extension(sources.main())),
                PathNames.nameOf(sources.main()));
        for (var file : sources.texts()) {
            named = Notebook.isNotebook(PathNames.nameOf(file.path())) ? withCells(named, file) : named;
        }
        return named;
    }

    /** Names the cell and its line wherever a message points into a notebook. It is in English, as Python's own words are. */
    private static String withCells(String words, SubmissionSources.SourceFile notebook) {
        var stem = PathNames.stem(notebook.path());
        return Pattern.compile("(?<![\\w.])(?:" + Pattern.quote(stem) + "|" + Pattern.quote(safeName(stem))
                        + ")\\.(?i:ipynb|py)((?::|\", line )(\\d{1,7}))")
                .matcher(words)
                .replaceAll(found -> Matcher.quoteReplacement(PathNames.nameOf(notebook.path())
                        + found.group(1)
                        + Notebook.cellLine(notebook.text(), Integer.parseInt(found.group(2)))
                                .map(at -> " (cell " + at.cell() + ", line " + at.line() + ")")
                                .orElse("")));
    }

    /** A digest of all that {@link #writeTo} writes. */
    String sha256() throws IOException {
        var parts = new StringBuilder(
                language.isExecutable() ? sources.sha256() : unitFiles.keySet().toString());
        sources.texts().forEach(file -> parts.append(file.role()));
        texts.forEach(
                (name, text) -> parts.append('\0').append(name).append('\0').append(text));
        return Content.of(parts.toString()).sha256();
    }

    /** Describes the build that these files make in a folder, without writing anything. */
    Build describeBuild(Path folder, Toolchain toolchain) {
        boolean hasExitCode = sources.texts().stream()
                .limit(1)
                .noneMatch(main -> language.patterns().lacksExitCode(main.text()));
        return new Build(language, folder, toolchain, List.copyOf(unitFiles.keySet()), hasExitCode);
    }

    Build writeTo(Path folder, Toolchain toolchain) throws IOException {
        var build = describeBuild(folder, toolchain);
        Files.createDirectories(build.products());
        for (var file : texts.entrySet()) {
            var copy = PathNames.resolve(folder, file.getKey());
            Files.createDirectories(requireNonNull(copy.getParent()));
            Files.writeString(copy, file.getValue());
        }
        if (language.isExecutable()) {
            copyExecutable(build.program());
        }
        return build;
    }

    /** A source that another includes by its name is compiled as part of that one, and must not be linked again. */
    private boolean isCompiledApart(SubmissionSources.SourceFile file) {
        var extension = PathNames.extension(file.path());
        return language.isLinked()
                && (language.extensions().contains(extension)
                        || language.sharedExtensions().stream().anyMatch(extension::equalsIgnoreCase))
                && sources.texts().stream()
                        .noneMatch(other -> language.adapter().includes(other.text(), PathNames.nameOf(file.path())));
    }

    private static String safeName(String name) {
        return name.replaceAll("^[-@]|^\\.(?=juez/)|[^ -~]|[\"\\\\$]", "_");
    }

    /** The copy is marked executable, since a zip or a download loses that permission. */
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
