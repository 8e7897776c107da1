package dev.juez.classroom;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * Renders the HTML that {@link Pages} writes. This module provides the implementation, which {@code Pages} finds with
 * {@link java.util.ServiceLoader}; programs call {@code Pages}.
 */
public interface PageRenderer {
    /** The instructor's page of the whole class. */
    String classPage(Gradebook book, Optional<Changes> changes, Locale locale);

    /** One student's feedback page. */
    String feedbackPage(Gradebook book, Standing standing, Locale locale, boolean showSecret);

    /** The file in {@code folder} for each student's feedback page, in the order of the class. */
    List<Path> feedbackFiles(Gradebook book, Path folder);
}
