package dev.juez.web.server;

import dev.juez.classroom.Rules;
import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Progress;
import dev.juez.files.path.PathNames;
import dev.juez.generator.Spec;
import dev.juez.problem.Contest;
import dev.juez.problem.Problem;
import dev.juez.problem.ProblemKind;
import dev.juez.problem.SheetFormat;
import dev.juez.web.folder.EditableFile;
import dev.juez.web.job.BackgroundJobs;
import dev.juez.web.view.CaseView;
import dev.juez.web.view.ExerciseView;
import dev.juez.web.view.PageTextFormatter;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Choosing, creating and editing exercises, and generating their cases. */
final class ExerciseRoutes {
    private static final String STATEMENT_POLICY =
            "sandbox; default-src 'none'; img-src data:; style-src 'unsafe-inline'";

    record Listing(String folder, List<String> assignments) {}

    record NewExercise(String name, ProblemKind kind) {}

    /** A file's text, its SHA-256, and the first mistake that can be found in it without running a program. */
    record FileText(String text, String version, PageTextFormatter.@Nullable Fault fault) {}

    /** A file's new text, and the version that it replaces. */
    record FileEdit(String text, String version) {}

    private ExerciseRoutes() {}

    static void addTo(SecretPathRouter router, BackgroundJobs jobs) {
        router.get("api/assignments", ExerciseRoutes::sendAssignments);
        router.post("api/assignments", ExerciseRoutes::create);
        router.get("api/exercise", request -> request.reply(ExerciseView.of(request.assignment(), request.text())));
        router.get("api/cases", ExerciseRoutes::sendCases);
        router.get("api/file", ExerciseRoutes::sendText);
        router.post("api/file", request -> saveText(request, jobs));
        router.post("api/delete-file", request -> fileToChange(request, jobs).delete());
        router.post("api/generate", request -> jobs.generate(request.assignment(), request.query("problem")));
        router.get("statement", ExerciseRoutes::sendStatement);
    }

    private static void sendAssignments(PageRequest request) {
        var folder = request.folder();
        request.reply(new Listing(folder.root().toString(), folder.assignmentNames()));
    }

    private static void create(PageRequest request) {
        var wanted = request.body(NewExercise.class);
        request.reply(List.of(request.folder().create(wanted.name(), wanted.kind(), request.locale())));
    }

    private static void sendCases(PageRequest request) {
        request.useProblem(problem -> request.reply(CaseView.allOf(problem, request.folder())));
    }

    private static void sendStatement(PageRequest request) {
        request.http().header("Content-Security-Policy", STATEMENT_POLICY);
        request.useProblem(
                problem -> request.sendPage(problem.sheet(SheetFormat.HTML, request.locale(), Progress.NONE)));
    }

    private static void saveText(PageRequest request, BackgroundJobs jobs) {
        var edit = request.body(FileEdit.class);
        fileToChange(request, jobs).replace(edit.version(), edit.text());
        sendText(request);
    }

    private static EditableFile fileToChange(PageRequest request, BackgroundJobs jobs) {
        var assignment = request.assignment();
        var file = assignment.file(request.query("path"));
        if (!file.equals(assignment.grades().rulesFile())) {
            jobs.requireIdle(assignment);
        }
        return file;
    }

    private static void sendText(PageRequest request) {
        var file = request.assignment().file(request.query("path"));
        var text = file.read();
        request.reply(new FileText(text, Content.sha256(text), request.text().faultOf(() -> check(file, request))));
    }

    /** Reads the file as the command that needs it would. A program's mistakes are found when the cases are generated. */
    private static void check(EditableFile file, PageRequest request) {
        var assignment = request.assignment();
        var path = file.path();
        if (file.equals(assignment.grades().rulesFile())) {
            Rules.parse(path, file.read());
            assignment.grades().gradedAt().ifPresent(graded -> request.grades());
        } else if (PathNames.nameOf(path).equals("input.spec")) {
            Spec.read(path);
        } else if (PathNames.extension(path).matches("md|yaml|spec")) {
            try (var contest = assignment.loadProblems()) {
                contest.problems().stream()
                        .map(Contest.Entry::problem)
                        .filter(problem -> path.startsWith(problem.path()))
                        .forEach(problem -> checkIn(problem, path, request.locale()));
            }
        }
    }

    /** Only a mistake in this file is reported. The problem may still lack its cases, for example. */
    private static void checkIn(Problem problem, Path file, Locale locale) {
        try {
            if (PathNames.extension(file).equals("md")) {
                problem.sheet(SheetFormat.HTML, locale, Progress.NONE).writeTo(OutputStream.nullOutputStream());
            } else {
                problem.testSet(Progress.NONE);
            }
        } catch (BadInputException e) {
            if (e.place().filter(place -> place.file().equals(file)).isPresent()) {
                throw e;
            }
        } catch (IOException e) {
            throw BadInputException.of(file, e);
        }
    }
}
