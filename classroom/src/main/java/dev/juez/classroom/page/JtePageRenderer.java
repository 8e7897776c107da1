package dev.juez.classroom.page;

import dev.juez.classroom.Changes;
import dev.juez.classroom.Gradebook;
import dev.juez.classroom.PageRenderer;
import dev.juez.classroom.Standing;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Renders the pages with the jte templates. It is registered in {@code META-INF/services}. */
public final class JtePageRenderer implements PageRenderer {
    @Override
    public String classPage(Gradebook book, Optional<Changes> changes, Locale locale) {
        return new ClassPage(book, changes, new PageText(locale)).html();
    }

    @Override
    public String feedbackPage(Gradebook book, Standing standing, Locale locale, boolean showSecret) {
        return new FeedbackPage(book, standing, new PageText(locale), showSecret).html();
    }

    @Override
    public List<Path> feedbackFiles(Gradebook book, Path folder) {
        return FeedbackFileNames.filesFor(book.course().students(), folder);
    }
}
