package dev.juez.classroom.layout;

import java.util.List;
import java.util.Set;

/**
 * The unpacked files of a zip or a folder, from which its layout is detected.
 *
 * @param name the name of the zip or the folder
 * @param repositories the folders that are Git repositories
 */
public record Download(String name, List<DownloadedFile> downloadedFiles, Set<String> repositories) {}
