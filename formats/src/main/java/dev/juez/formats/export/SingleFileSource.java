package dev.juez.formats.export;

import static java.util.Objects.requireNonNull;

import dev.juez.checker.Code;
import dev.juez.files.text.TextFiles;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Joins a checker's source files into one. */
public final class SingleFileSource {
    private static final Pattern CPP = Pattern.compile("(?i).*\\.(cpp|cc|cxx|c\\+\\+|c)");
    private static final Pattern PYTHON = Pattern.compile("(?i)(?!__init__\\.py$).*\\.py3?");
    private static final Pattern INCLUDE = Pattern.compile("(?m)^[ \\t]*#[ \\t]*include[ \\t]*[\"<]([^\">]+)[\">].*");

    private SingleFileSource() {}

    /** The name of a program's only source, if that is in C, C++ or Python. */
    public static Optional<String> onlySource(Code code) {
        var sources = code.files().keySet().stream()
                .filter(name -> isPython(name) || CPP.matcher(name).matches())
                .toList();
        boolean alone = sources.size() == 1
                && (code.main().isEmpty() || code.main().equals(sources.get(0)))
                && Stream.of("build", "run").noneMatch(code.files()::containsKey);
        return alone ? Optional.of(sources.get(0)) : Optional.empty();
    }

    static boolean isPython(String name) {
        return PYTHON.matcher(name).matches();
    }

    /** A source's text, with each of the program's own headers where it is first included. */
    static String withHeadersInlined(Code code, String name) {
        return isPython(name)
                ? TextFiles.read(requireNonNull(code.files().get(name)))
                : inlined(code, name, new HashSet<>());
    }

    private static String inlined(Code code, String name, Set<String> done) {
        if (!done.add(name)) {
            return "";
        }
        var text = TextFiles.read(requireNonNull(code.files().get(name))).replaceAll("(?m)^#pragma once.*", "");
        return INCLUDE.matcher(text).replaceAll(include -> {
            var header = code.files().keySet().stream()
                    .filter(own -> ("/" + own).endsWith("/" + include.group(1).replaceFirst(".*/", "")))
                    .filter(own -> include.group().contains("\"") || own.equals(include.group(1)))
                    .findFirst();
            return Matcher.quoteReplacement(
                    header.map(own -> inlined(code, own, done)).orElse(include.group()));
        });
    }
}
