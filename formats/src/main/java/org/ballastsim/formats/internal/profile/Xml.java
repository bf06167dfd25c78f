package org.ballastsim.formats.internal.profile;

import java.io.Reader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.ballastsim.formats.internal.text.Numbers;

/** Streams an XML document. A DTD is never read, so no entity is followed. */
public final class Xml {
    /** Hears of each element, with the names of those round it, innermost first. */
    public interface Listener {
        void start(String name, UnaryOperator<String> attributes, Deque<String> around);

        void end(String name, String text, Deque<String> around);
    }

    private Xml() {}

    /**
     * Reads a document, and returns what is wrong with it, if anything. It takes text, since Java's parser prints its
     * own errors when it is given bytes.
     */
    public static Optional<String> read(Reader decoded, Listener listener) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        Deque<String> around = new ArrayDeque<>();
        var text = new StringBuilder();
        try {
            XMLStreamReader xml = factory.createXMLStreamReader(decoded);
            while (xml.hasNext()) {
                xml.next();
                if (xml.isStartElement()) {
                    listener.start(
                            xml.getLocalName(),
                            name -> Objects.requireNonNullElse(xml.getAttributeValue(null, name), ""),
                            around);
                    around.push(xml.getLocalName());
                    text.setLength(0);
                } else if (xml.isEndElement()) {
                    listener.end(around.pop(), text.toString().strip(), around);
                } else if (xml.isCharacters()) {
                    text.append(xml.getText());
                }
            }
            return Optional.empty();
        } catch (XMLStreamException broken) {
            return Optional.of(String.valueOf(broken.getMessage()).replaceAll("\\s+", " "));
        }
    }

    static double number(String text) {
        return Numbers.parse(text.strip()).orElse(Region.MISSING);
    }
}
