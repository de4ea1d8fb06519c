package dev.stemma.format;

import dev.stemma.model.Kind;
import java.util.List;

/**
 * One sort of file in a family.
 *
 * @param name its public name, in a snapshot's {@code documents} and in rule files
 * @param noun what people call it
 * @param kinds the kinds of record that it states
 */
public record DocumentFormat(String name, String noun, List<Kind> kinds) {}
