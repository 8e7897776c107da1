package dev.juez.classroom.download;

import dev.juez.checker.LanguageTable;
import dev.juez.classroom.layout.DownloadedFile;
import dev.juez.classroom.layout.FileAttribution;
import dev.juez.classroom.layout.PlainFolderLayout;
import dev.juez.files.BadInputException;
import dev.juez.files.text.TextFiles;
import dev.juez.source.notebook.Notebook;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeVisitor;

/** Code that did not come as a source file: saved by Notepad or with no extension, renamed by the system, or typed into a form. */
final class MisnamedSource {
    private static final Pattern NUMBER =
            Pattern.compile("-(\\d{1,3}|[0-9a-f]{8}-[0-9a-f-]{27})(?=\\.[^.]+(\\.txt)?$)");
    private static final Pattern UNMARKED =
            Pattern.compile("(?is)(.*/)?(?!readme|leeme|licen[sc]|makefile|dockerfile)[^./]*[^./~]");
    private static final int MOST_GUESSED_BYTES = 256 << 10;

    private MisnamedSource() {}

    /**
     * A file as its author had it.
     *
     * @param text what stands in for its bytes
     */
    record RestoredFile(String path, Optional<String> text, boolean guessed) {}

    static RestoredFile restore(DownloadedFile downloaded, FileAttribution attribution, LanguageTable languages) {
        var path = unnumbered(attribution);
        if (path.matches("(?is).*\\.(json|txt)") && Notebook.startsLikeOne(downloaded.file())) {
            return new RestoredFile(path.replaceFirst("(?i)(\\.ipynb)?\\.\\w+$", ".ipynb"), Optional.empty(), false);
        }
        var bare = path.replaceFirst("(?i)\\.txt$", "");
        if (languages.isCode(bare)) {
            return new RestoredFile(bare, Optional.empty(), false);
        }
        boolean typed = attribution.form() == FileAttribution.Form.TYPED;
        boolean mayBeCode = typed
                || (attribution.form() != FileAttribution.Form.LOOSE
                        && (!bare.equals(path) || UNMARKED.matcher(path).matches())
                        && !PlainFolderLayout.isTeachersFile(downloaded.fileName()));
        if (mayBeCode && downloaded.file().toFile().length() <= MOST_GUESSED_BYTES) {
            try {
                var text = typed ? typedIn(TextFiles.read(downloaded.file())) : TextFiles.read(downloaded.file());
                var extension = languages.extensionFor(text);
                // A binary or a script with no extension is run as it is.
                if (extension.isPresent()
                        && text.indexOf('\0') < 0
                        && (typed || !bare.equals(path) || !text.startsWith("#!"))) {
                    return new RestoredFile(
                            path.replaceFirst("\\.\\w+$", "") + "." + extension.get(), Optional.of(text), true);
                }
            } catch (BadInputException e) {
                // The judge says why it cannot be read.
            }
        }
        return new RestoredFile(path, Optional.empty(), false);
    }

    /** Its path without the number that the system may have added. */
    static String unnumbered(FileAttribution attribution) {
        return attribution.form() == FileAttribution.Form.NUMBERED
                ? NUMBER.matcher(attribution.ownPath()).replaceFirst("")
                : attribution.ownPath();
    }

    /** The lines of a page, with their indentation. */
    private static String typedIn(String html) {
        var page = Jsoup.parse(html).body();
        // Canvas heads it with the assignment's name and the student's.
        page.select("body > h1:first-child").remove();
        var text = new StringBuilder();
        page.traverse(new NodeVisitor() {
            @Override
            public void head(Node node, int depth) {
                if (node instanceof TextNode words) {
                    var whole = words.getWholeText();
                    boolean betweenLines = text.isEmpty() || text.charAt(text.length() - 1) == '\n';
                    text.append(
                            betweenLines && whole.isBlank() && whole.contains("\n")
                                    ? ""
                                    : whole.replace('\u00A0', ' ').replace("\u200B", ""));
                } else if (node.nameIs("br")) {
                    text.append('\n');
                } else {
                    tail(node, depth);
                }
            }

            @Override
            public void tail(Node node, int depth) {
                if (node.normalName().matches("p|div|pre|li|tr|h\\d")
                        && !text.isEmpty()
                        && text.charAt(text.length() - 1) != '\n') {
                    text.append('\n');
                }
            }
        });
        return text.toString();
    }
}
