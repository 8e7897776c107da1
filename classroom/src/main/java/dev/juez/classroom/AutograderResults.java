package dev.juez.classroom;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.juez.checker.Course;
import dev.juez.checker.Verdict;
import dev.juez.classroom.feedback.PlainFeedback;
import dev.juez.classroom.identity.PersonIdentity;
import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.stream.Collectors;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** A gradebook in the forms that automatic graders read. Students may see both, so neither has a secret case's data. */
public final class AutograderResults {
    private final Gradebook book;
    private final Locale locale;
    private final boolean showSecret;

    /** @param showSecret whether secret cases are shown like samples */
    public AutograderResults(Gradebook book, Locale locale, boolean showSecret) {
        this.book = book;
        this.locale = locale;
        this.showSecret = showSecret;
    }

    /** JUnit's XML, with a suite for each student and problem. What juez could not judge is an error, not a failure. */
    public Content junitXml() {
        return out -> {
            try {
                var xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out, "UTF-8");
                xml.writeStartDocument("UTF-8", "1.0");
                xml.writeStartElement("testsuites");
                for (var standing : book.standings()) {
                    for (var grade : standing.grades()) {
                        writeSuite(xml, standing.student(), grade);
                    }
                }
                xml.writeEndDocument();
                xml.flush();
            } catch (XMLStreamException e) {
                throw new IOException(e);
            }
        };
    }

    /**
     * Gradescope's {@code results.json}. It has no score if juez gives no grade.
     *
     * @throws BadInputException unless there is exactly one student
     */
    public Content gradescopeJson() {
        if (book.standings().size() != 1) {
            throw new BadInputException(Message.of(
                    "classroom", "results.one-student", book.standings().size(), "from-{student}"));
        }
        var standing = book.standings().get(0);
        var results = JsonNodeFactory.instance.objectNode();
        standing.totalOutOf(book.maximum())
                .ifPresent(total -> results.put("score", new BigDecimal(total.toPlainString())));
        results.put("output", PlainFeedback.of(new Pages(book, locale).feedbackPage(standing, showSecret), any -> true))
                .put("output_format", "text")
                .put("stdout_visibility", "hidden");
        var tests = results.putArray("tests");
        for (var grade : standing.grades()) {
            for (var test : ReportedTest.allOf(grade, locale, showSecret)) {
                var item = tests.addObject()
                        .put("name", grade.problem().id() + ": " + test.name())
                        .put("output", (test.message() + "\n" + test.detail()).strip())
                        .put("output_format", "text")
                        .put("visibility", test.secret() ? "hidden" : "visible");
                if (!test.isUnjudged()) {
                    item.put("status", test.verdict() == Verdict.AC ? "passed" : "failed");
                }
            }
        }
        return Content.of(results.toPrettyString() + "\n");
    }

    private void writeSuite(XMLStreamWriter xml, Course.Student student, Grade grade) throws XMLStreamException {
        var tests = ReportedTest.allOf(grade, locale, showSecret);
        var name = withoutControlCharacters(
                PersonIdentity.label(student) + "." + grade.problem().id());
        var counts = tests.stream().collect(Collectors.groupingBy(AutograderResults::outcome, Collectors.counting()));
        xml.writeCharacters("\n");
        xml.writeStartElement("testsuite");
        xml.writeAttribute("name", name);
        xml.writeAttribute("tests", String.valueOf(tests.size()));
        xml.writeAttribute("failures", String.valueOf(counts.getOrDefault("failure", 0L)));
        xml.writeAttribute("errors", String.valueOf(counts.getOrDefault("error", 0L)));
        xml.writeAttribute("skipped", String.valueOf(counts.getOrDefault("skipped", 0L)));
        xml.writeAttribute(
                "time",
                seconds(tests.stream().mapToDouble(ReportedTest::seconds).sum()));
        for (var test : tests) {
            writeCase(xml, name, test);
        }
        xml.writeCharacters("\n");
        xml.writeEndElement();
    }

    private static void writeCase(XMLStreamWriter xml, String suite, ReportedTest test) throws XMLStreamException {
        xml.writeCharacters("\n  ");
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", suite);
        xml.writeAttribute("name", withoutControlCharacters(test.name()));
        xml.writeAttribute("time", seconds(test.seconds()));
        if (test.verdict() != Verdict.AC) {
            xml.writeStartElement(outcome(test));
            xml.writeAttribute("message", withoutControlCharacters(test.message()));
            xml.writeCharacters(withoutControlCharacters(test.detail()));
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    private static String outcome(ReportedTest test) {
        return switch (test.verdict()) {
            case AC -> "passed";
            case SKIPPED -> "skipped";
            default -> test.isUnjudged() ? "error" : "failure";
        };
    }

    private static String seconds(double seconds) {
        return String.format(Locale.ROOT, "%.3f", seconds);
    }

    /** XML cannot hold most control characters, even escaped. */
    private static String withoutControlCharacters(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}&&[^\t\n]]", "\uFFFD");
    }
}
