package dev.juez.problem.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.path.PathNames;
import dev.juez.formats.statement.MarkdownToHtml;
import dev.juez.problem.SheetFormat;
import java.awt.AWTError;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javax.imageio.ImageIO;

/** A sheet's formulas and pictures, each put inside the page itself. */
record SheetMedia(Sheet sheet, SheetFormat format) implements MarkdownToHtml.Media {
    @Override
    public String formula(String latex, boolean display) {
        try {
            var text = TextFormula.html(latex);
            var html = text.isPresent() ? text.get() : DrawnFormula.html(latex, display);
            return "<span class=\"" + (display ? "display" : "formula") + "\">" + html + "</span>";
        } catch (IOException | RuntimeException | StackOverflowError e) {
            throw error(latex, "sheet.bad-formula", latex.strip(), String.valueOf(e.getMessage()));
        } catch (LinkageError | AWTError | InternalError e) {
            throw error(latex, "sheet.no-graphics", String.valueOf(e.getMessage()));
        }
    }

    @Override
    public String picture(String path) {
        if (path.matches("(?i)data:image/(png|jpeg|gif);base64,[\\w+/=]+")) {
            return path;
        }
        try {
            var file = find(path).orElseThrow(() -> error(path, "sheet.no-picture", path));
            var extension = PathNames.extension(file).toLowerCase(Locale.ROOT);
            boolean readable = extension.equals("svg")
                    ? format == SheetFormat.HTML
                    : extension.matches("png|jpe?g|gif") && isPicture(file);
            if (!readable) {
                throw error(path, "sheet.bad-picture", path);
            }
            return "data:image/" + extension.replace("jpg", "jpeg").replace("svg", "svg+xml") + ";base64,"
                    + Base64.getEncoder().encodeToString(Files.readAllBytes(file));
        } catch (IOException e) {
            throw error(path, "sheet.bad-picture", path);
        } catch (IllegalArgumentException e) {
            throw error(path, "sheet.no-picture", path);
        }
    }

    private static boolean isPicture(Path file) throws IOException {
        try (var in = ImageIO.createImageInputStream(file.toFile())) {
            return in != null && ImageIO.getImageReaders(in).hasNext();
        }
    }

    /** Links are followed first, so that none leads out of the problem's folder. */
    private Optional<Path> find(String typed) throws IOException {
        var path = (typed.matches(".*%\\p{XDigit}{2}.*") ? URLDecoder.decode(typed.replace("+", "%2B"), UTF_8) : typed)
                .replace('\\', '/');
        var candidates = new ArrayList<Path>();
        // LaTeX leaves out a picture's extension.
        for (var ending : List.of("", ".png", ".jpg")) {
            candidates.add(sheet.statement().file().resolveSibling(path + ending));
            Optional.ofNullable(sheet.attachments().get(path + ending)).ifPresent(candidates::add);
            candidates.add(sheet.root().resolve(path + ending));
        }
        for (var file : candidates) {
            if (Files.isRegularFile(file)
                    && file.toRealPath().startsWith(sheet.root().toRealPath())) {
                return Optional.of(file);
            }
        }
        return Optional.empty();
    }

    private BadInputException error(String piece, String key, Object... arguments) {
        return new BadInputException(sheet.statement().placeOf(piece), Message.of("problem", key, arguments));
    }
}
