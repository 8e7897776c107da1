package dev.juez.classroom.layout;

import java.util.List;
import java.util.Set;

/**
 * What a layout is told from.
 *
 * @param name the zip's or the folder's
 * @param repositories the folders that Git was used in
 */
public record Download(String name, List<Piece> pieces, Set<String> repositories) {}
