package dev.juez.reference;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;

/** Reads an input's tokens. Much cheaper to set up than a Scanner, which matters for thousands of tiny inputs. */
final class InputTokens {
    private final String text;
    private int end;

    InputTokens(InputStream in) throws IOException {
        text = new String(in.readAllBytes(), ISO_8859_1);
    }

    int nextInt() throws IOException {
        int start = advance();
        try {
            return Integer.parseInt(text, start, end, 10);
        } catch (NumberFormatException e) {
            throw new IOException("no 32-bit integer at byte " + start, e);
        }
    }

    /** The first character of the next token. */
    char nextLetter() throws IOException {
        return text.charAt(advance());
    }

    /** Moves past the next token and returns where it starts. */
    private int advance() throws EOFException {
        while (end < text.length() && text.charAt(end) <= ' ') {
            end++;
        }
        if (end == text.length()) {
            throw new EOFException("the input ends early");
        }
        int start = end;
        while (end < text.length() && text.charAt(end) > ' ') {
            end++;
        }
        return start;
    }
}
