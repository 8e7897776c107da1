package dev.juez.classroom.match;

import dev.juez.classroom.sheet.RosterIndex;
import dev.juez.checker.Course.Student;
import dev.juez.checker.Verdict;
import dev.juez.classroom.download.Handin;
import dev.juez.classroom.layout.Delivery;
import dev.juez.classroom.layout.Mentions;
import dev.juez.files.Progress;
import dev.juez.problem.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Who sent what for which problem, as far as names and the teacher's word tell. */
public record Pairing(List<Student> students, List<Claim> claims) {
    public static Pairing of(
            List<Handin> handins,
            Mentions problems,
            Optional<RosterIndex> roster,
            List<FileMapLine> map,
            Progress progress) {
        var instructions = new Instructions(map, problems, handins, progress);
        var people = new People(handins, roster, instructions, problems, progress);
        var claims = new ArrayList<Claim>();
        for (var handin : handins) {
            for (var owner : instructions.ignores(handin) ? List.<People.Owner>of() : people.ownersOf(handin)) {
                var candidates = named(handin, owner.student(), problems);
                boolean told = candidates.size() == 1 && problems.all().size() > 1;
                var claim = new Claim(
                        handin,
                        owner.student(),
                        owner.late(),
                        candidates,
                        told ? "name" : null,
                        handin.refusal().map(reason -> new Claim.Refusal(Verdict.NOT_GRADED, reason)));
                claims.add(instructions
                        .problemOf(handin)
                        .map(problem -> claim.settled(problem, "map"))
                        .orElse(claim));
            }
        }
        return new Pairing(people.students(), withoutByProducts(claims));
    }

    /** Those that the nearest name to mention any mentions, or else all.  */
    private static List<Problem> named(Handin handin, Student student, Mentions problems) {
        // With no roster, a loose file's whole name may stand for hers.
        var form = handin.delivery().form();
        boolean isFileName = form == Delivery.Form.ALONE
                || (form == Delivery.Form.LOOSE && !Boolean.TRUE.equals(student.inRoster()));
        var own = isFileName ? "" : student.name();
        return problems.all().size() == 1
                ? problems.all()
                : handin.names().stream()
                        .map(name -> problems.mentionedIn(name, own))
                        .filter(mentioned -> !mentioned.isEmpty())
                        .findFirst()
                        .orElse(problems.all());
    }

    /** What lies around a program is listed only if it is all that she sent, or all that she sent for its problem. */
    private static List<Claim> withoutByProducts(List<Claim> claims) {
        var work = claims.stream()
                .filter(claim -> claim.handin().nature() != Handin.Nature.BY_PRODUCT)
                .collect(Collectors.groupingBy(Claim::student));
        return claims.stream()
                .filter(claim -> claim.handin().nature() != Handin.Nature.BY_PRODUCT
                        || work.getOrDefault(claim.student(), List.of()).stream()
                                .noneMatch(other -> claim.problem().isEmpty()
                                        || other.candidates().containsAll(claim.candidates())))
                .toList();
    }
}
