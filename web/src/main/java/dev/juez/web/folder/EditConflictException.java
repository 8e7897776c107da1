package dev.juez.web.folder;

/** Another tab or program has changed a value since the page read it. Nothing was written. */
public final class EditConflictException extends RuntimeException {}
