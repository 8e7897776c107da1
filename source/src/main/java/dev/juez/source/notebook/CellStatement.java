package dev.juez.source.notebook;

/**
 * A Python statement of a cell, with the lines that continue it.
 *
 * @param outline its text without comments, and without what is inside strings and brackets
 * @param codeEnd the position in the text after its last character that is not a comment
 */
record CellStatement(String text, String outline, int codeEnd) {
    /** Its text without the comment at its end. */
    String code() {
        return text.substring(0, codeEnd);
    }

    /** Its text, changed to print the expression's value. */
    String displayed() {
        return "display(" + code() + ")" + text.substring(codeEnd);
    }

    static CellStatement startingAt(String text, int start) {
        var outline = new StringBuilder();
        int depth = 0;
        int codeEnd = start;
        int at = start;
        while (at < text.length() && (depth > 0 || text.charAt(at) != '\n')) {
            char next = text.charAt(at);
            if (next == '#') {
                at = endOfLine(text, at);
                continue;
            }
            depth -= ")]}".indexOf(next) >= 0 ? 1 : 0;
            if (depth <= 0) {
                outline.append(next);
            }
            depth += "([{".indexOf(next) >= 0 ? 1 : 0;
            at = Math.min(
                    text.length(), next == '"' || next == '\'' ? endOfString(text, at) : at + (next == '\\' ? 2 : 1));
            codeEnd = Character.isWhitespace(next) ? codeEnd : at;
        }
        return new CellStatement(text.substring(start, at), outline.toString().stripTrailing(), codeEnd - start);
    }

    static int endOfLine(String text, int from) {
        int end = text.indexOf('\n', from);
        return end < 0 ? text.length() : end;
    }

    private static int endOfString(String text, int start) {
        var mark = text.substring(start, start + 1);
        var quote = text.startsWith(mark.repeat(3), start) ? mark.repeat(3) : mark;
        int at = start + quote.length();
        while (at < text.length() && !text.startsWith(quote, at)) {
            if (quote.length() == 1 && text.charAt(at) == '\n') {
                return at;
            }
            at += text.charAt(at) == '\\' ? 2 : 1;
        }
        return at + quote.length();
    }
}
