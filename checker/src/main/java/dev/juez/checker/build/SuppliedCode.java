package dev.juez.checker.build;

import static java.util.Objects.requireNonNull;

import dev.juez.checker.Reason;
import dev.juez.checker.Setup;
import dev.juez.checker.Verdict;
import dev.juez.checker.build.SubmissionSources.Role;
import dev.juez.checker.build.SubmissionSources.SourceFile;
import dev.juez.files.BadInputException;
import dev.juez.files.Place;
import dev.juez.files.path.PathNames;
import dev.juez.files.text.TextFiles;
import dev.juez.source.grouping.SourceGrouping;
import dev.juez.source.language.Language;
import dev.juez.source.language.SourcePatterns;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Joins a submission to the code that its problem supplies. If that code has a driver, the program always starts in the
 * driver.
 */
public final class SuppliedCode {
    private final Setup.Supplied supplied;
    private final Language language;
    private final SourcePatterns patterns;
    private final Map<String, String> texts = new LinkedHashMap<>();

    /** @throws CannotRunException if a supplied file cannot be read */
    SuppliedCode(Setup.Supplied supplied, Language language) {
        this.supplied = supplied;
        this.language = language;
        patterns = language.patterns();
        supplied.code().files().keySet().stream()
                .filter(name -> SourceGrouping.isSourceOrHeader(name, language))
                .forEach(this::read);
    }

    /** Whether a problem's driver in this language leaves a name for the submission to define. */
    public static boolean driverNeeds(Setup setup, Language language, String name) {
        try {
            return setup.suppliedTo(language.id())
                    .map(supplied -> new SuppliedCode(supplied, language))
                    .filter(code -> code.hasEntry() && code.undefinedNames().contains(name))
                    .isPresent();
        } catch (CannotRunException unreadable) {
            // Each submission's entry will say so.
            return false;
        }
    }

    private void read(String name) {
        try {
            texts.put(
                    name, TextFiles.read(requireNonNull(supplied.code().files().get(name))));
        } catch (BadInputException e) {
            throw new CannotRunException(
                    Verdict.JE,
                    Reason.of("unreadable-case", e.place().map(Place::toString).orElse("")));
        }
    }

    /**
     * The names that the supplied code mentions and does not define, which include those that a submission must define.
     */
    Set<String> undefinedNames() {
        var wanted = new HashSet<String>();
        texts.values().forEach(text -> wanted.addAll(SourcePatterns.identifiers(patterns.codeOnly(text))));
        texts.values().forEach(text -> wanted.removeAll(patterns.namesDefined(patterns.codeOnly(text))));
        return wanted;
    }

    /** Whether the supplied code has an entry point. */
    boolean hasEntry() {
        return !supplied.code().main().isEmpty() || texts.values().stream().anyMatch(language::hasEntryPoint);
    }

    /** The files to build, the one where the program starts first. */
    List<SourceFile> joinedTo(List<SourceFile> submitted) {
        readIncluded(submitted);
        var beside = requireNonNull(submitted.get(0).path().getParent());
        var driver = driver(submitted);
        var own = adaptSubmittedFiles(driver.isPresent() ? withRoles(submitted) : submitted, driver);
        var all = new LinkedHashMap<Path, SourceFile>();
        var start = driver.filter(name -> name.equals(supplied.code().main()) || !isIncluded(name, submitted))
                .filter(name -> !language.headers().contains(PathNames.extension(name)))
                .map(name -> PathNames.resolve(beside, name));
        start.ifPresent(path -> all.put(path, new SourceFile(path, "", Role.DRIVER)));

        var answer = own.stream()
                .filter(file -> file.role() == Role.CALLED && !language.isLinked())
                .findFirst()
                .orElse(own.get(0));
        var name = supplied.submissionName().isEmpty()
                ? driver.flatMap(unused -> moduleName(own, answer))
                : Optional.of(supplied.submissionName());
        var place = name.map(it -> PathNames.resolve(beside, it)).orElse(answer.path());
        for (var file : own) {
            var path = file.equals(answer) ? place : file.path();
            // A student's file is often named like the driver, which must not replace that answer.
            boolean isAnswer = file.role() == Role.CALLED || own.size() == 1;
            if (isAnswer && start.equals(Optional.of(path))) {
                path = PathNames.resolve(beside, "_" + PathNames.nameOf(path));
            }
            if (file.equals(answer) || !path.equals(place)) {
                all.putIfAbsent(path, new SourceFile(path, file.text(), file.role()));
            }
        }
        texts.forEach((each, text) -> {
            var path = PathNames.resolve(beside, each);
            boolean starts = driver.equals(Optional.of(each)) || (language.isLinked() && language.hasEntryPoint(text));
            all.put(path, new SourceFile(path, text, starts ? Role.DRIVER : Role.SUPPLIED));
        });
        return List.copyOf(all.values());
    }

    /** Reads the supplied files that some source includes, whatever their extensions. */
    private void readIncluded(List<SourceFile> submitted) {
        int known = -1;
        while (known < texts.size()) {
            known = texts.size();
            var users = Stream.concat(
                            texts.values().stream(), submitted.stream().map(SourceFile::text))
                    .toList();
            supplied.code().files().keySet().stream()
                    .filter(name -> !texts.containsKey(name))
                    .filter(name ->
                            users.stream().anyMatch(text -> language.adapter().includes(text, name)))
                    .forEach(this::read);
        }
    }

    private boolean isIncluded(String name, List<SourceFile> submitted) {
        return submitted.stream().anyMatch(file -> language.adapter().includes(file.text(), name));
    }

    /**
     * The driver: the file that the problem names, or else one with an entry point that is not just a library's
     * self-test.
     */
    private Optional<String> driver(List<SourceFile> submitted) {
        if (!supplied.code().main().isEmpty()) {
            return Optional.of(supplied.code().main());
        }
        boolean callsSubmission = withRoles(submitted).stream().anyMatch(file -> file.role() == Role.CALLED)
                && (language.isLinked() || !missingModules().isEmpty());
        var used = submitted.stream()
                .flatMap(file -> patterns.namesUsed(patterns.codeOnly(file.text())).stream())
                .map(SuppliedCode::stem)
                .collect(Collectors.toSet());
        return texts.keySet().stream()
                .filter(name -> language.hasEntryPoint(text(name)))
                .filter(name -> language.hasOneMain()
                        ? callsSubmission || !language.adapter().hasConditionalCode(text(name))
                        : callsSubmission && !used.contains(stem(name)))
                .findFirst();
    }

    private List<SourceFile> withRoles(List<SourceFile> submitted) {
        var wanted = undefinedNames();
        return submitted.stream()
                .map(file -> Collections.disjoint(patterns.namesDefined(patterns.codeOnly(file.text())), wanted)
                        ? file
                        : new SourceFile(file.path(), file.text(), Role.CALLED))
                .toList();
    }

    /** The submitted files, changed so that they do not clash with the supplied ones. */
    private List<SourceFile> adaptSubmittedFiles(List<SourceFile> own, Optional<String> driver) {
        var fitted = language.adapter()
                .fitToSuppliedCode(own.stream().map(SourceFile::text).toList(), texts.values(), driver.map(this::text));
        return IntStream.range(0, own.size())
                .mapToObj(index -> own.get(index).withText(fitted.get(index)))
                .map(file -> driver.isPresent() && file.role() == Role.CALLED ? withOutputSilenced(file) : file)
                .toList();
    }

    private SourceFile withOutputSilenced(SourceFile module) {
        var around = language.muteModule();
        return around.isEmpty() || module.text().startsWith("#!")
                ? module
                : module.withText(around.get(0) + module.text() + "\n" + around.get(around.size() - 1));
    }

    /** The file name under which the driver imports the answer, unless one of the student's files has it. */
    private Optional<String> moduleName(List<SourceFile> own, SourceFile answer) {
        var wanted = language.isLinked() ? List.<String>of() : missingModules();
        if (wanted.isEmpty() || own.stream().anyMatch(file -> wanted.contains(PathNames.stem(file.path())))) {
            return Optional.empty();
        }
        var defined = patterns.namesDefined(patterns.codeOnly(answer.text()));
        var likely = wanted.size() == 1
                ? wanted
                : wanted.stream().filter(module -> sharesLine(module, defined)).toList();
        if (likely.size() != 1) {
            throw CannotRunException.notGraded("driver-module", String.join(", ", wanted));
        }
        var extension = PathNames.extension(answer.path());
        return Optional.of(likely.get(0) + "." + (extension.matches("[mc]js") ? extension : usualExtension()));
    }

    private String usualExtension() {
        return language.extensions().get(0);
    }

    /** Whether a supplied line has both the module and one of the names, as in {@code from module import name}. */
    private boolean sharesLine(String module, Collection<String> names) {
        return texts.values().stream()
                .flatMap(text -> patterns.codeOnly(text).lines())
                .map(SourcePatterns::identifiers)
                .anyMatch(words -> words.contains(module) && !Collections.disjoint(words, names));
    }

    /** The modules that the supplied code imports, and that are neither supplied nor in the language's library. */
    private List<String> missingModules() {
        var modules = new ArrayList<String>();
        texts.values().forEach(text -> modules.addAll(patterns.namesUsed(patterns.codeOnly(text))));
        var own = texts.keySet().stream().map(SuppliedCode::stem).collect(Collectors.toSet());
        return modules.stream()
                .map(SuppliedCode::stem)
                .filter(module -> !module.isEmpty() && !own.contains(module) && !patterns.isInLibrary(module))
                .distinct()
                .toList();
    }

    /** {@code lib} for {@code ./lib.js}, {@code lib.trees} and {@code lib/trees.py}. */
    private static String stem(String name) {
        return name.replaceFirst("^[./]*([^./]*).*", "$1");
    }

    private String text(String name) {
        return texts.getOrDefault(name, "");
    }
}
