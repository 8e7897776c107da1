package dev.juez.web.server;

import dev.juez.classroom.FileMap;
import dev.juez.files.Place;
import dev.juez.problem.Problem;
import dev.juez.web.folder.EditableFile;
import dev.juez.web.folder.UploadKind;
import dev.juez.web.job.BackgroundJobs;
import dev.juez.web.view.JobView;
import dev.juez.web.view.QuestionsView;
import dev.juez.web.view.UploadsView;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Uploading a class's files, grading them, and settling what the grading asks. */
final class GradingRoutes {
    /** Whose some files are, and which problem they are for. Either may be empty. */
    record FileOwner(List<String> files, String student, String problem) {}

    /** The answer that a wording stands for, or null if it is wrong. */
    record WordingDecision(
            String problem, String printed, @Nullable String answer) {}

    private GradingRoutes() {}

    static void addTo(SecretPathRouter router, BackgroundJobs jobs) {
        router.get("api/uploads", request -> request.reply(UploadsView.of(request.assignment(), request.folder())));
        router.post("api/upload", request -> upload(request, jobs));
        router.post("api/delete-upload", request -> deleteUpload(request, jobs));
        router.post(
                "api/grade", request -> jobs.grade(request.assignment(), request.flag("similarity"), request.locale()));
        router.get("api/job", request -> sendJob(request, jobs));
        router.post("api/cancel", request -> jobs.cancel());
        router.get("api/questions", request -> request.reply(QuestionsView.of(request.assignment(), request.text())));
        router.post("api/owner", request -> assignOwner(request, jobs));
        router.post("api/wording", request -> decideWording(request, jobs));
    }

    /** Sends a list that is empty until the first job is started. */
    private static void sendJob(PageRequest request, BackgroundJobs jobs) {
        request.reply(jobs.status().stream()
                .map(status -> JobView.of(status, request.text()))
                .toList());
    }

    private static void assignOwner(PageRequest request, BackgroundJobs jobs) {
        var owner = request.body(FileOwner.class);
        var map = request.assignment().mapFile();
        var lines = owner.files().stream()
                .map(file -> new FileMap.Line(
                        file, unlessEmpty(owner.student()), unlessEmpty(owner.problem()), Place.of(map)))
                .toList();
        changeInputs(request, jobs, () -> FileMap.add(map, lines));
    }

    private static void decideWording(PageRequest request, BackgroundJobs jobs) {
        var decision = request.body(WordingDecision.class);
        Consumer<Problem> decide =
                problem -> problem.decideWording(decision.printed(), Optional.ofNullable(decision.answer()));
        changeInputs(request, jobs, () -> request.assignment().useProblem(decision.problem(), decide));
    }

    private static void deleteUpload(PageRequest request, BackgroundJobs jobs) {
        jobs.requireIdle(request.assignment());
        var file = request.assignment().uploadPath(request.query("kind", UploadKind.class), request.query("name"));
        new EditableFile(file).delete();
    }

    private static void changeInputs(PageRequest request, BackgroundJobs jobs, Runnable change) {
        jobs.requireIdle(request.assignment());
        synchronized (EditableFile.WRITING) {
            change.run();
        }
    }

    private static Optional<String> unlessEmpty(String text) {
        return Optional.of(text).filter(any -> !text.isEmpty());
    }

    private static void upload(PageRequest request, BackgroundJobs jobs) {
        var kind = request.query("kind", UploadKind.class);
        var name = request.query("name");
        jobs.requireIdle(request.assignment());
        kind.requireFits(name, request.http().req().getContentLengthLong());
        try {
            request.assignment().upload(kind, name, request.http().req().getInputStream());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
