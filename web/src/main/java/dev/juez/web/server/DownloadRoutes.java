package dev.juez.web.server;

import dev.juez.classroom.FeedbackArchive;
import dev.juez.classroom.GradeWorkbook;
import dev.juez.classroom.Pages;
import dev.juez.classroom.Worksheet;
import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.Progress;
import dev.juez.files.disk.TemporaryFolder;
import dev.juez.problem.SheetFormat;
import dev.juez.web.folder.CurrentGrades;
import dev.juez.web.folder.UploadKind;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The files that the teacher saves, to hand out or to upload to her platform. The page chooses their names. */
final class DownloadRoutes {

    /** What the teacher should read before she uploads a file to her platform. */
    record Advice(List<String> lines) {}

    private DownloadRoutes() {}

    static void addTo(SecretPathRouter router) {
        router.get(
                "api/feedback-advice",
                request -> sendAdvice(request, feedback(request).instructions()));
        router.get("api/worksheet-advice", DownloadRoutes::sendWorksheetAdvice);
        router.get(
                "download/worksheet",
                request -> request.sendFile(worksheet(request).content()));
        router.get(
                "download/feedback",
                request -> request.sendFile(feedback(request).content()));
        router.get("download/workbook", DownloadRoutes::sendWorkbook);
        router.get("download/page", DownloadRoutes::sendClassPage);
        router.get("download/statement", DownloadRoutes::sendStatement);
        router.get("download/handout", DownloadRoutes::sendHandout);
    }

    private static void sendAdvice(PageRequest request, List<Message> advice) {
        request.reply(new Advice(request.text().of(advice)));
    }

    private static void sendWorksheetAdvice(PageRequest request) {
        var filled = worksheet(request);
        sendAdvice(
                request,
                Stream.concat(Stream.of(filled.summary()), filled.warnings().stream())
                        .toList());
    }

    private static void sendWorkbook(PageRequest request) {
        request.sendFile(new GradeWorkbook(finalGrades(request).book(), request.locale()));
    }

    private static void sendClassPage(PageRequest request) {
        var pages = new Pages(finalGrades(request).book(), request.locale());
        request.sendFile(Content.of(pages.classPage(Optional.empty())));
    }

    private static void sendStatement(PageRequest request) {
        request.useProblem(
                problem -> request.sendFile(problem.sheet(SheetFormat.PDF, request.locale(), Progress.NONE)));
    }

    private static void sendHandout(PageRequest request) {
        try (var temporary = new TemporaryFolder()) {
            var zip = temporary.newPath();
            request.useProblem(problem -> problem.writeHandout(zip, request.locale(), Progress.NONE));
            request.sendFile(Content.of(zip));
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
        return new FeedbackArchive(finalGrades(request).book(), request.locale(), request.flag("secret"));
    }

    private static Worksheet.Filled worksheet(PageRequest request) {
        var sheet = Worksheet.read(
                request.assignment().uploadPath(UploadKind.ROSTERS, request.query("name")),
                Optional.of(request.query("column")).filter(column -> !column.isBlank()));
        return sheet.fill(finalGrades(request).bookFor(sheet), request.locale(), Optional.empty());
    }
}
