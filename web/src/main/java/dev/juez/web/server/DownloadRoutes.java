package dev.juez.web.server;

import dev.juez.classroom.FeedbackArchive;
import dev.juez.classroom.GradeWorkbook;
import dev.juez.classroom.Pages;
import dev.juez.classroom.Worksheet;
import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.Progress;
import dev.juez.files.disk.AtomicFile;
import dev.juez.files.disk.TemporaryFolder;
import dev.juez.problem.Problem;
import dev.juez.problem.SheetFormat;
import dev.juez.web.folder.CurrentGrades;
import dev.juez.web.folder.UploadKind;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** The files that the teacher hands out or uploads. The page names them. */
final class DownloadRoutes {
    private static final String BYTES = "application/octet-stream";

    /** What she should read before she uploads. */
    record Advice(List<String> lines) {}

    private DownloadRoutes() {}

    static void addTo(SecretPathRouter router) {
        router.get(
                "api/feedback-advice",
                request -> request.reply(
                        new Advice(request.text().of(feedback(request).instructions()))));
        router.get("api/worksheet-advice", request -> {
            var filled = worksheet(request);
            request.reply(new Advice(request.text()
                    .of(Stream.concat(Stream.of(filled.summary()), filled.warnings().stream())
                            .toList())));
        });
        router.get(
                "download/worksheet", request -> request.send(worksheet(request).content(), BYTES));
        router.get(
                "download/feedback", request -> request.send(feedback(request).content(), BYTES));
        router.get(
                "download/workbook",
                request -> request.send(new GradeWorkbook(finalGrades(request).book(), request.locale()), BYTES));
        router.get(
                "download/page",
                request -> request.send(
                        Content.of(
                                new Pages(finalGrades(request).book(), request.locale()).classPage(Optional.empty())),
                        BYTES));
        router.get(
                "download/statement",
                request -> sendOfProblem(
                        request,
                        (problem, file) -> AtomicFile.write(
                                file, problem.sheet(SheetFormat.PDF, request.locale(), Progress.NONE))));
        router.get(
                "download/handout",
                request -> sendOfProblem(
                        request, (problem, file) -> problem.writeHandout(file, request.locale(), Progress.NONE)));
    }

    private static void sendOfProblem(PageRequest request, BiConsumer<Problem, Path> writer) {
        try (var temporary = new TemporaryFolder()) {
            var file = request.assignment().withProblem(request.query("problem"), problem -> {
                var written = temporary.newPath();
                writer.accept(problem, written);
                return written;
            });
            request.send(Content.of(file), BYTES);
        }
    }

    /** Grades leave the page only while they follow from the files as they are now. */
    private static CurrentGrades finalGrades(PageRequest request) {
        if (request.assignment().changedSinceGrading()) {
            throw new BadInputException(Message.of("web", "changed"));
        }
        return request.grades();
    }

    private static FeedbackArchive feedback(PageRequest request) {
        return new FeedbackArchive(
                finalGrades(request).book(),
                request.locale(),
                request.query("secret").equals("true"));
    }

    private static Worksheet.Filled worksheet(PageRequest request) {
        var sheet = Worksheet.read(
                request.assignment().uploadPath(UploadKind.ROSTERS, request.query("name")),
                Optional.of(request.query("column")).filter(column -> !column.isBlank()));
        return sheet.fill(finalGrades(request).bookFor(sheet), request.locale(), Optional.empty());
    }
}
