package dev.stemma.model;

import com.fasterxml.jackson.databind.JsonNode;

/**
 * The mapping under which a snapshot's files were read.
 *
 * @param given whether a user gave it. If not, Stemma would propose it again by itself
 */
public record StoredMapping(JsonNode json, boolean given) {}
