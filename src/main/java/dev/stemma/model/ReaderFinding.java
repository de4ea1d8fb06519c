package dev.stemma.model;

/** A record's own content breaks a rule, as its format's reader found. */
public record ReaderFinding(String rule, Ref record, String message) {}
