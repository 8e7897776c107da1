package dev.juez.web.server;

import dev.juez.files.Content;
import dev.juez.files.disk.AtomicFile;
import dev.juez.files.disk.TemporaryFolder;
import dev.juez.problem.Problem;
import dev.juez.web.folder.Assignment;
import dev.juez.web.folder.CurrentGrades;
import dev.juez.web.folder.WorkFolder;
import dev.juez.web.view.PageTextFormatter;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.javalin.http.NotFoundResponse;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** One request of the page, with what its query names. */
record PageRequest(Context http, WorkFolder folder, Locale defaultLocale) {
    /** Empty text for a parameter that is missing. */
    String query(String name) {
        return Objects.requireNonNullElse(http.queryParam(name), "");
    }

    <E extends Enum<E>> E query(String name, Class<E> type) {
        return Stream.of(type.getEnumConstants())
                .filter(constant -> constant.name().equalsIgnoreCase(query(name)))
                .findFirst()
                .orElseThrow(NotFoundResponse::new);
    }

    boolean flag(String name) {
        return query(name).equals("true");
    }

    Locale locale() {
        return List.of("es", "en").contains(query("lang")) ? Locale.forLanguageTag(query("lang")) : defaultLocale;
    }

    PageTextFormatter text() {
        return new PageTextFormatter(folder, locale());
    }

    Assignment assignment() {
        return folder.assignment(query("assignment"));
    }

    /** Loads the problem that the query names for as long as {@code use} takes. */
    void useProblem(Consumer<Problem> use) {
        assignment().useProblem(query("problem"), use);
    }

    CurrentGrades grades() {
        return assignment().grades().current(locale());
    }

    <T> T body(Class<T> type) {
        return http.bodyAsClass(type);
    }

    void reply(Object view) {
        http.json(view);
    }

    /** Sends a file's bytes. They are written out first, so that a fault in making them is still sent as an error. */
    private void send(Content content, String type) {
        try (var temporary = new TemporaryFolder()) {
            var file = temporary.newPath();
            AtomicFile.write(file, content);
            Files.copy(file, http.contentType(type).outputStream());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void sendFault(HttpStatus status, Exception failure) {
        http.status(status).json(text().fault(failure));
    }

    void sendFile(Content content) {
        send(content, "application/octet-stream");
    }

    void sendPage(Content html) {
        send(html, "text/html; charset=utf-8");
    }
}
