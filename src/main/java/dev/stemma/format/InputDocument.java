package dev.stemma.format;

/** A file, and the format that it was recognised as. */
public record InputDocument(InputFile file, String format) {}
