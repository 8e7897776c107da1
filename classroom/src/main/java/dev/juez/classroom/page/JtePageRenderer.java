package dev.juez.classroom.page;

import dev.juez.classroom.Gradebook;
import java.util.Locale;
import java.util.List;
import dev.juez.classroom.Changes;
import java.util.Optional;
import dev.juez.classroom.Standing;
import dev.juez.classroom.PageRenderer;
import java.nio.file.Path;
/** Renders the pages with the jte templates. It is registered in {@code META-INF/services}. */
public final class JtePageRenderer implements PageRenderer {
    @Override
    public String classPage(Gradebook book, Optional<Changes> changes, Locale locale) {
        return new ClassPage(book, changes, new Words(locale)).html();
    }

    @Override
    public String feedbackPage(Gradebook book, Standing standing, Locale locale, boolean showSecret) {
        return new FeedbackPage(book, standing, new Words(locale), showSecret).html();
    }

    @Override
    public List<Path> feedbackFiles(Gradebook book, Path folder) {
        return FeedbackFolder.filesFor(book.course().students(), folder);
    }
}
