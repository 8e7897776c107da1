package dev.juez.classroom;

import dev.juez.checker.Course;
import dev.juez.classroom.feedback.ZipOfFiles;
import dev.juez.classroom.identity.PersonIdentity;
import dev.juez.classroom.layout.PlatformUpload;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.disk.TemporaryFolder;
import dev.juez.files.path.PathNames;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The students' feedback as one zip: the one that Moodle or Canvas takes back if the download came from there, and
 * otherwise a page for each student.
 */
public final class FeedbackArchive {
    private final Map<String, Content> files = new TreeMap<>();
    private final List<Message> instructions = new ArrayList<>();

    /** @param showSecret whether a failed secret case is shown in full, rather than by its number alone */
    public FeedbackArchive(Gradebook book, Locale locale, boolean showSecret) {
        var platforms = Stream.of("moodle", "canvas")
                .filter(book.course().layouts()::contains)
                .toList();
        if (platforms.isEmpty()) {
            addPages(book, locale, showSecret);
            instructions.add(Message.of("classroom", "archive.pages"));
        } else {
            platforms.forEach(platform -> instructions.add(Message.of("classroom", "archive." + platform)));
            addForPlatforms(book, locale, showSecret);
        }
    }

    /** The zip. */
    public Content content() {
        return new ZipOfFiles(files);
    }

    /** For the teacher: what to upload and in which order, and who gets nothing from the zip. */
    public List<Message> instructions() {
        return List.copyOf(instructions);
    }

    private void addPages(Gradebook book, Locale locale, boolean showSecret) {
        try (var temporary = new TemporaryFolder()) {
            var paths = new Pages(book, locale).feedbackFiles(temporary.newPath());
            for (int i = 0; i < paths.size(); i++) {
                files.put(
                        PathNames.nameOf(paths.get(i)),
                        page(book, book.standings().get(i), locale, showSecret));
            }
        }
    }

    private void addForPlatforms(Gradebook book, Locale locale, boolean showSecret) {
        var reached = new HashSet<Course.Student>();
        var uneven = new ArrayList<String>();
        for (var recipient : FeedbackRecipient.allOf(book)) {
            var upload = recipient.uploads().get(0);
            var own = upload.platform() == PlatformUpload.Platform.MOODLE
                    ? Map.of(upload.feedbackName(), page(recipient.book(), recipient.standing(), locale, showSecret))
                    : new CanvasFeedback(recipient, locale, showSecret).files();
            files.putAll(own);
            if (!own.isEmpty()) {
                recipient.members().forEach(member -> reached.add(member.student()));
                if (recipient.withoutPersonalChanges()) {
                    uneven.add(upload.sender());
                }
            }
        }
        addInstructionAbout("archive.uneven-teams", uneven);
        var sentNothing = new ArrayList<String>();
        var unreachable = new ArrayList<String>();
        for (var standing : book.standings()) {
            if (!reached.contains(standing.student())) {
                var names = standing.entries().findAny().isPresent() ? unreachable : sentNothing;
                names.add(PersonIdentity.label(standing.student()));
            }
        }
        addInstructionAbout("archive.sent-nothing", sentNothing);
        addInstructionAbout("archive.unreachable", unreachable);
    }

    private void addInstructionAbout(String key, List<String> names) {
        if (!names.isEmpty()) {
            instructions.add(Message.of("classroom", key, String.join("; ", names)));
        }
    }

    private static Content page(Gradebook book, Standing standing, Locale locale, boolean showSecret) {
        return out -> Content.of(new Pages(book, locale).feedbackPage(standing, showSecret))
                .writeTo(out);
    }
}
