package dev.stemma.format.view;

import java.util.Map;

/** One of a format's own pages, within the snapshot that is being shown. */
public record PageAddress(String name, Map<String, String> parameters) {}
