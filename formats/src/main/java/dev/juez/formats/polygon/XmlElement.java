package dev.juez.formats.polygon;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.text.TextFiles;
import java.io.StringReader;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** One element of an XML file, which knows its line. A file with a document type is refused, so nothing else is read. */
record XmlElement(
        String name, Map<String, String> attributes, List<XmlElement> children, StringBuilder body, Place place) {
    static XmlElement read(Path file) {
        var factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        var open = new ArrayDeque<XmlElement>();
        open.push(new XmlElement("", Map.of(), new ArrayList<>(), new StringBuilder(), Place.of(file)));
        try {
            var reader = factory.createXMLStreamReader(
                    new StringReader(TextFiles.read(file).stripLeading()));
            while (reader.hasNext()) {
                switch (reader.next()) {
                    case XMLStreamConstants.START_ELEMENT -> {
                        var element = at(reader, file);
                        open.getFirst().children.add(element);
                        open.push(element);
                    }
                    case XMLStreamConstants.END_ELEMENT -> open.pop();
                    case XMLStreamConstants.CHARACTERS -> open.getFirst().body.append(reader.getText());
                    default -> {}
                }
            }
        } catch (XMLStreamException e) {
            int line = e.getLocation() == null ? 0 : Math.max(0, e.getLocation().getLineNumber());
            throw new BadInputException(new Place(file, line, 0, null), Message.of("formats", "package.bad-xml"));
        }
        return open.getFirst().children.get(0);
    }

    private static XmlElement at(XMLStreamReader reader, Path file) {
        var attributes = new HashMap<String, String>();
        for (int i = 0; i < reader.getAttributeCount(); i++) {
            attributes.put(reader.getAttributeLocalName(i), reader.getAttributeValue(i));
        }
        var place = new Place(file, reader.getLocation().getLineNumber(), 0, null);
        return new XmlElement(reader.getLocalName(), attributes, new ArrayList<>(), new StringBuilder(), place);
    }

    /** The elements at a path beneath it, such as {@code tests/test}. */
    List<XmlElement> all(String path) {
        var found = List.of(this);
        for (var step : path.split("/", -1)) {
            found = found.stream()
                    .flatMap(element -> element.children.stream())
                    .filter(child -> child.name.equals(step))
                    .toList();
        }
        return found;
    }

    Optional<XmlElement> find(String path) {
        return all(path).stream().findFirst();
    }

    XmlElement get(String path) {
        return find(path)
                .orElseThrow(() -> new BadInputException(place, Message.of("files", "yaml.missing-key", path)));
    }

    /** Empty if it has no such attribute. */
    String attribute(String key) {
        return attributes.getOrDefault(key, "").strip();
    }

    String text() {
        return body.toString().strip();
    }

    /** The element's text as a whole number from 1 to {@code most}. */
    long count(long most) {
        if (!text().matches("0*[1-9]\\d{0,17}") || Long.parseLong(text()) > most) {
            throw new BadInputException(place, Message.of("files", "yaml.expected-integer", text(), 1, most));
        }
        return Long.parseLong(text());
    }

    /** The value of the {@code points} attribute, if there is one. */
    Optional<BigDecimal> points() {
        var typed = attribute("points");
        if (!typed.matches("|\\d{1,12}(\\.\\d{0,20})?([eE]-?\\d)?")) {
            throw new BadInputException(place, Message.of("formats", "judging.amount", typed));
        }
        return Optional.of(typed).filter(text -> !text.isEmpty()).map(BigDecimal::new);
    }
}
