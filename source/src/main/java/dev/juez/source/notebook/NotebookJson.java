package dev.juez.source.notebook;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads the code cells of a notebook in nbformat 3 or 4. */
final class NotebookJson {
    private static final JsonMapper JSON = new JsonMapper(JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Notebook.MAX_BYTES)
                    .build())
            .build());

    private NotebookJson() {}

    static List<String> codeCells(String json) throws NotebookException {
        JsonNode top;
        try {
            top = JSON.readTree(json);
        } catch (JsonProcessingException e) {
            throw new NotebookException("notebook-broken", "");
        }
        var cells = top.has("worksheets") ? top.at("/worksheets/0/cells") : top.path("cells");
        if (!cells.isArray()) {
            throw new NotebookException("notebook-broken", "");
        }
        var language = languageOf(top);
        if (!language.toLowerCase(Locale.ROOT).contains("python")) {
            throw new NotebookException("notebook-language", language);
        }
        var code = new ArrayList<String>();
        for (var cell : cells) {
            if (cell.path("cell_type").asText().equals("code")) {
                var source = cell.has("source") ? cell.path("source") : cell.path("input");
                var text = new StringBuilder(source.asText(""));
                source.forEach(line -> text.append(line.asText("")));
                code.add(text.toString().replaceAll("\r\n?", "\n"));
            }
        }
        if (code.stream().allMatch(String::isBlank)) {
            throw new NotebookException("notebook-empty", "");
        }
        return code;
    }

    private static String languageOf(JsonNode top) {
        return Stream.of(
                        "/metadata/kernelspec/language",
                        "/metadata/language_info/name",
                        "/metadata/language",
                        "/worksheets/0/cells/0/language")
                .map(pointer -> top.at(pointer).asText(""))
                .filter(name -> !name.isEmpty())
                .findFirst()
                // Colab names only the kernel, and a Python kernel may have any name.
                .or(() -> Optional.of(top.at("/metadata/kernelspec/name").asText(""))
                        .filter(name -> name.matches("ir|julia.*|java|xcpp.*")))
                .orElse("python");
    }
}
