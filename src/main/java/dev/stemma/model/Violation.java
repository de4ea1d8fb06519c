package dev.stemma.model;

import java.util.List;

/** A record's own content breaks a rule, as its format's reader found. */
public record Violation(String rule, Ref record, List<Ref> related, String message) {}
