package dev.juez.checker.build;

import dev.juez.checker.FunctionSignature;
import dev.juez.checker.build.SubmissionSources.Role;
import dev.juez.checker.build.SubmissionSources.SourceFile;
import dev.juez.files.path.PathNames;
import dev.juez.source.function.FunctionDeclaration;
import dev.juez.source.function.FunctionDriver.ProgramFile;
import dev.juez.source.function.FunctionSupport;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A submission to a function exercise, which is built together with its language's driver. */
public record FunctionSources(SubmissionSources sources, FunctionDeclaration function) {
    public FunctionSources(SubmissionSources sources, FunctionSignature signature) {
        this(sources, FunctionDeclaration.parse(signature.declaration()));
    }

    /** All the functions that the files define. */
    public List<FunctionSupport.Definition> definitions() {
        return sources.texts().stream().flatMap(this::definitionsIn).toList();
    }

    private Stream<FunctionSupport.Definition> definitionsIn(SourceFile file) {
        return FunctionSupport.forLanguage(sources.language().id()).stream()
                .flatMap(support -> support.definitionsIn(file.text(), sources.language()).stream());
    }

    /** The first file that defines the function. */
    public Optional<SourceFile> definingFile() {
        return sources.texts().stream()
                .filter(file -> definitionsIn(file).anyMatch(each -> function.isNamed(each.name())))
                .findFirst();
    }

    /**
     * The files to build, the one where the program starts first.
     *
     * @throws CannotRunException if the language has no driver
     */
    List<SourceFile> joinedToDriver() {
        var language = sources.language();
        var support = FunctionSupport.forLanguage(language.id())
                .orElseThrow(() -> CannotRunException.notGraded("no-function-driver", language.id()));
        var called = definingFile().orElse(sources.texts().get(0));
        var submitted = Stream.concat(
                        Stream.of(called), sources.texts().stream().filter(file -> !file.equals(called)))
                .map(file -> new ProgramFile(PathNames.nameOf(sources.folder(), file.path()), file.text(), true))
                .toList();
        var files = new ArrayList<SourceFile>();
        for (var file : support.driver().join(submitted, function, language)) {
            var own = files.stream().anyMatch(earlier -> earlier.role() == Role.CALLED) ? Role.SUBMITTED : Role.CALLED;
            files.add(new SourceFile(
                    PathNames.resolve(sources.folder(), file.name()),
                    file.text(),
                    file.submitted() ? own : Role.DRIVER));
        }
        return files;
    }
}
