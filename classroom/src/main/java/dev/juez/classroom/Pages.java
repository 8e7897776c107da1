package dev.juez.classroom;

import dev.juez.files.Content;
import dev.juez.files.disk.AtomicFile;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.ServiceLoader;

/** Writes a gradebook as web pages. Each page is one file that needs no network. */
public final class Pages {
    private final Gradebook book;
    private final Locale locale;
    private final PageRenderer renderer = ServiceLoader.load(PageRenderer.class, Pages.class.getClassLoader())
            .findFirst()
            .orElseThrow();

    /** The pages of these grades, in this language. */
    public Pages(Gradebook book, Locale locale) {
        this.book = book;
        this.locale = locale;
    }

    /**
     * Writes the page of the whole class, which holds everyone's source and the secret cases.
     *
     * @param changes the changes since an earlier grading, if the page should list them
     */
    public void writeForInstructor(Path file, Optional<Changes> changes) {
        AtomicFile.write(file, Content.of(classPage(changes)));
    }

    /**
     * The files that {@link #writeFeedback} would write.
     *
     * @throws dev.juez.files.BadInputException if one of the files exists and is not a feedback page
     */
    public List<Path> feedbackFiles(Path folder) {
        return renderer.feedbackFiles(book, folder);
    }

    /** The HTML that {@link #writeForInstructor} writes. */
    public String classPage(Optional<Changes> changes) {
        return renderer.classPage(book, changes, locale);
    }

    /** The HTML that {@link #writeFeedback} writes for one student. */
    public String feedbackPage(Standing standing, boolean showSecret) {
        return renderer.feedbackPage(book, standing, locale, showSecret);
    }

    /**
     * Writes a page for each student, and returns their files in the class's order.
     *
     * @param showSecret whether a failed secret case is shown in full, like a sample, rather than by its number alone
     * @throws dev.juez.files.BadInputException before writing anything, if a page would replace a file that is not a
     *     feedback page
     */
    public List<Path> writeFeedback(Path folder, boolean showSecret) {
        var files = feedbackFiles(folder);
        var pages = new LinkedHashMap<Path, Content>();
        for (int i = 0; i < files.size(); i++) {
            var standing = book.standings().get(i);
            pages.put(
                    files.get(i),
                    out -> Content.of(renderer.feedbackPage(book, standing, locale, showSecret))
                            .writeTo(out));
        }
        AtomicFile.writeAll(folder, pages);
        return files;
    }
}
