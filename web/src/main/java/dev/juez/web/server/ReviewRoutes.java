package dev.juez.web.server;

import dev.juez.classroom.Pages;
import dev.juez.classroom.rules.RulesEditor;
import dev.juez.files.Content;
import dev.juez.web.folder.CurrentGrades;
import dev.juez.web.view.GradesView;
import dev.juez.web.view.ProgramReview;
import java.util.List;
import java.util.Optional;

/** Going through the programs, and changing the rules one field at a time. */
final class ReviewRoutes {
    /** New values for a field of the rules file, with those that the page last read there. */
    record FieldEdit(List<String> keys, List<String> was, List<String> values) {}

    private ReviewRoutes() {}

    static void addTo(SecretPathRouter router) {
        router.get("api/grades", request -> sendGrades(request, request.grades()));
        router.post("api/grades", request -> sendGrades(request, change(request, Optional.empty())));
        router.get("api/program", request -> sendProgram(request, request.grades()));
        router.post("api/program", ReviewRoutes::markProgram);
        router.get("feedback", ReviewRoutes::sendFeedbackPage);
        router.get("report", ReviewRoutes::sendClassPage);
    }

    private static void sendGrades(PageRequest request, CurrentGrades grades) {
        request.reply(GradesView.of(grades, request.text()));
    }

    private static void markProgram(PageRequest request) {
        var student = request.grades().standing(request.query("student")).student();
        var work = new RulesEditor.StudentProblem(student, request.query("problem"));
        sendProgram(request, change(request, Optional.of(work)));
    }

    private static void sendFeedbackPage(PageRequest request) {
        var grades = request.grades();
        var pages = new Pages(grades.book(), request.locale());
        request.sendPage(Content.of(pages.feedbackPage(grades.standing(request.query("student")), false)));
    }

    private static void sendClassPage(PageRequest request) {
        var pages = new Pages(request.grades().book(), request.locale());
        request.sendPage(Content.of(pages.classPage(Optional.empty())));
    }

    private static CurrentGrades change(PageRequest request, Optional<RulesEditor.StudentProblem> work) {
        var edit = request.body(FieldEdit.class);
        return request.assignment()
                .grades()
                .change(new RulesEditor.Field(work, edit.keys()), edit.was(), edit.values(), request.locale());
    }

    private static void sendProgram(PageRequest request, CurrentGrades grades) {
        request.reply(ProgramReview.of(grades, request.query("student"), request.query("problem"), request.text()));
    }
}
